#!/usr/bin/env bash
# check.sh [UNITTEST_OPTION...]: tests the students' copies, the assignments' tests and the marker.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
need python game shader_test display

PYTHONPATH=$root/scripts/course exec python3 -B -m unittest discover --verbose \
  --start-directory "$root/tests/homework" --pattern '*_test.py' "$@"
