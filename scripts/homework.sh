#!/usr/bin/env bash
# ./run homework DIR: writes the students' copy of the project, with three functions left blank.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

if [ $# != 1 ] || [ -z "$1" ] || [[ $1 == -* ]]; then
  say "usage: ./run homework DIR"
  exit 2
fi
if [ -e "$1" ] || [ -L "$1" ]; then
  [ -d "$1" ] || fail "$1 is not a folder"
  held=$(ls -A "$1/") || fail "$1 cannot be read"
  [ -z "$held" ] || fail "$1 is not empty; name a new folder or an empty one"
fi

# The copy is made elsewhere first, so that a failure leaves nothing half done.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
for name in .ci .clang-format .clang-tidy .gitattributes .gitignore CMakeLists.txt \
  CMakePresets.json LICENSE README.md assets cmake docs run run.ps1 scripts shaders src tests \
  vcpkg.json; do
  [ ! -e "$root/$name" ] || cp -pR "$root/$name" "$copy/"
done
rm -rf "$copy/tests/homework" # its wrong solutions are each one step from a right one
cp "$root/docs/homework.md" "$copy/HOMEWORK.md"

# blank FILE FUNCTION TASK PARAMETERS RESULT
blank() {
  awk -v name=" $2(" -v task="$3" -v parameters="$4" -v result="$5" '
    inside && /^}/ { inside = 0; ++blanked }
    !inside { print }
    !inside && /^[a-z].*\{\r?$/ && index($0, name) {
      inside = 1
      print "  // HOMEWORK.md, task " task ". Replace the two lines below."
      print "  " parameters ";"
      print "  return " result ";"
    }
    END { exit blanked != 1 }' "$copy/$1" >"$copy/blanked" || fail "$1: there is no $2 to blank"
  mv "$copy/blanked" "$copy/$1"
}
blank src/engine/height_field.cpp HeightField::Height 1 '(void)x, (void)y' 0
blank src/engine/collision.cpp SweepSpheres 2 '(void)one, (void)other, (void)dt' std::nullopt
blank src/engine/height_field.cpp HeightField::Intersect 3 '(void)ray' std::nullopt

if ! mkdir -p "$1" 2>/dev/null || [ ! -w "$1" ]; then fail "$1: cannot write there"; fi
cp -R "$copy/." "$1/"
say "The students' copy is in $1. Its task sheet is HOMEWORK.md."
