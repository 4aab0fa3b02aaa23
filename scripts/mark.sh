#!/usr/bin/env bash
# ./run mark FOLDER --only NAME --csv FILE: marks the students' copies. See docs/marking.md.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

[ "$(uname)" = Linux ] || fail "marking needs Linux, whose limits it puts on the students' code"
# The marker calls the compiler itself, and so takes the system's libraries, never vcpkg's.
if has_apt; then
  need python core_test
  if [[ " $* " == *[\ =]animation\ * ]]; then need shader_test display; fi
fi
exec python3 -B "$root/scripts/course/mark.py" "$@"
