#!/usr/bin/env bash
# ./run windows [TARGET...]: cross-builds for Windows into build/windows, by default both programs.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

has_apt || fail "the cross-build needs Debian or Ubuntu; on Windows itself, use run.ps1"
need game windows
libraries=$root/build/cross-libraries
bash "$root/scripts/cross_libraries.sh" "$libraries"
configure build/windows --toolchain "$root/cmake/mingw.cmake" -DBLINDSIDE_CROSS_LIBRARIES="$libraries"
[ $# -gt 0 ] || set -- blindside classic
build build/windows "$@"
say "Built in $root/build/windows"
