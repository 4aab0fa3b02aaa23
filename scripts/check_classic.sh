#!/usr/bin/env bash
# The classic program stands alone: it is short, and one line builds it from its own folders.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
need classic
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cd "$root"
cp -R --parents src/{base,engine,game,classic} shaders/classic assets/classic assets/land/valley.png \
  assets/models/{stalker,rifle}.{md2,png} "$copy"
cd "$copy"

lines=$(cat src/{base,engine,game,classic}/* shaders/classic/* | grep -cvE '^\s*(//.*)?$')
[ "$lines" -le 1900 ] || fail "the classic program has $lines lines of code, and may have 1900"

g++ -std=c++20 -O2 -ffp-contract=off -Isrc -I/usr/include/stb src/{base,engine,game,classic}/*.cpp -o classic -lglut -lGLEW -lGL 2>messages ||
  fail "the classic program does not build alone: $(cat messages)"
[ ! -s messages ] || fail "the classic program builds with warnings: $(cat messages)"

# It never ends by itself, so it has found its files if it is still there to be stopped.
status=0
with_display timeout 15 ./classic || status=$?
[ $status = 124 ] || fail "the classic program ended with status $status"
echo "The classic program has $lines lines of code, and builds and runs alone"
