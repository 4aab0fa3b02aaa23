#!/usr/bin/env bash
# check_web.sh [PATTERN]: builds the site, and runs its tests in Chromium, or those whose names match.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"
need web_test
need_node_packages
build_game
bash scripts/web.sh --build
with_display node --test-reporter=spec --test-name-pattern="${1:-.}" tests/web/all.js
