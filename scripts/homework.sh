#!/usr/bin/env bash
# ./run homework DIR [--only NAME]: writes the students' copy of the project for one assignment.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

command -v python3 >/dev/null || need python
exec python3 -B "$root/scripts/course/homework.py" "$@"
