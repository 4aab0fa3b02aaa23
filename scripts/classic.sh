#!/usr/bin/env bash
# ./run classic: builds build/classic, apart from the full game's build, and starts it.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need classic
made_here "$root/build/classic-only" ||
  configure build/classic-only -DBLINDSIDE_CLASSIC_ONLY=ON -DCLASSIC_FOLDER="$root/build"
build build/classic-only classic
has_display || fail "build/classic is built, but there is no display to start it on"
exec "$root/build/classic" "$@"
