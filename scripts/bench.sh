#!/usr/bin/env bash
# ./run bench [--quick] [--json] [--gpu]: builds the benchmarks and their peers, and runs them all.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"

on_screen=(with_display)
for option in "$@"; do
  case $option in
    --quick | --json) ;;
    --gpu)
      has_display || fail "--gpu draws on your own display, and there is none"
      on_screen=(env)
      ;;
    *)
      say "run: bench takes --quick, --json and --gpu, not '$option'"
      exit 2
      ;;
  esac
done
[ "$(uname)" = Linux ] || fail "the benchmarks run on Linux only"

need game core_test bench
configure build
build build bench_drawing bench_irrlicht bench_playing bench_collision

status=0
"${on_screen[@]}" build/bench_drawing "$@" || status=1
build/bench_playing "$@" || status=1
build/bench_collision "$@" || status=1
say "The pictures that were compared are in $root/build/bench."
exit $status
