#!/usr/bin/env bash
# ./run debug [ARGS]: an unoptimised build in a debugger, stopped at the top of the first tick.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need game debug
configure build/debug -DCMAKE_BUILD_TYPE=Debug -DBLINDSIDE_TESTS=OFF
build build/debug blindside

if [ $# = 0 ]; then
  if has_display; then set -- play classic; else set -- simulate classic; fi
fi
program=$root/build/debug/blindside
if command -v gdb >/dev/null; then
  # Stepping stays in our own code, and out of the standard library's and GLM's.
  exec gdb -q -ex 'skip -rfu ^(std|glm|__gnu_cxx)::' -ex 'tbreak World::Tick' -ex run \
    --args "$program" "$@"
elif command -v lldb >/dev/null; then
  exec lldb -o 'breakpoint set --one-shot true --name World::Tick' -o run -- "$program" "$@"
fi
fail "please install gdb or lldb"
