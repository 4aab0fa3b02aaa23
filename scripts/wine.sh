#!/usr/bin/env bash
# wine.sh COMMAND...: runs a command that uses Wine, with a Windows of its own in build/wine.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
need wine

# The overrides keep Wine from offering to download .NET and a browser, and from making menus.
export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill || true; wineserver --wait' EXIT
[ -f "$WINEPREFIX/system.reg" ] || wineboot --init >/dev/null 2>&1
"$@"
