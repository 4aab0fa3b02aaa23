#!/usr/bin/env bash
# ./run package: this system's release archives in build/packages and, on Debian, Windows' too.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

need package
build_game
build build classic
quietly cpack --config "$root/build/CPackConfig.cmake"
if has_apt; then
  bash "$root/scripts/windows.sh"
  quietly cpack --config "$root/build/windows/CPackConfig.cmake"
fi
rm -rf "$root/build/packages/_CPack_Packages"
printf '%s\n' "$root"/build/packages/*
