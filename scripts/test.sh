#!/usr/bin/env bash
# ./run test [TAG]: builds and runs the suites that hold the tag, or all of them.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"

# The tags that the test cases under a folder carry, one a line.
tags_in() {
  grep -rhoE --include='*.cpp' --exclude-dir=homework '"(\[\.\])?(\[[a-z][a-z0-9_-]*\])+"\)' "$@" | grep -oE '[a-z][a-z0-9_-]*' | sort -u
}

tag=${1:-}
tag=${tag//[][]/}
suites=()
for suite in core shader unit window; do
  [ -d tests/$suite ] || continue # a students' copy has only those of its assignment
  if [ -z "$tag" ] || grep -qxF -e "$tag" <<<"$(tags_in tests/$suite)"; then suites+=("$suite"); fi
done
if [ $# -gt 1 ] || [ ${#suites[@]} = 0 ]; then
  say "run: no test has the tag '$*'. The tags are: $(tags_in tests | xargs)"
  exit 2
fi

if [[ ${suites[*]} != *unit* && ${suites[*]} != *window* ]]; then
  # The homework's tests need few of the game's libraries, so they have a build of their own.
  dir=build/core
  need "${suites[@]/%/_test}"
  configure $dir -DBLINDSIDE_GAME=OFF
else
  dir=build
  need game test
  if [ "${suites[*]: -1}" = window ]; then
    if [ "$(uname)" = Linux ]; then
      need window_test
    else
      say "The window tests drive X11, and are left out on this system."
      unset "suites[$((${#suites[@]} - 1))]"
    fi
  fi
  configure $dir
fi
build $dir "${suites[@]/%/_tests}"

# The number before a word in the line that Catch2 ends with.
count() { sed -nE "s/^(test cases:|All tests passed).* ([0-9]+) $1.*/\2/p" $dir/tests.log | grep . || echo 0; }

passed=0
failed=0
skipped=0
for suite in "${suites[@]}"; do
  say "== $suite tests"
  command=("$dir/${suite}_tests")
  if [ "$suite" = window ] || { [ "$suite" = shader ] && [ "$(uname)" = Linux ]; }; then
    need display
    command=(--display "${command[@]}")
  fi
  filter=${tag:+[$tag]}
  if [ "$suite" = unit ] && [ "${tag:-samples}" = samples ]; then
    if [ -n "${BLINDSIDE_SAMPLES:-}" ]; then
      filter=${filter:-"~[.],[samples]"}
    else
      say "Skipped: the test of third-party files, because BLINDSIDE_SAMPLES names no folder."
      skipped=1
      [ -z "$tag" ] || continue
    fi
  fi
  [ -z "$filter" ] || command+=("$filter")
  status=0
  bash scripts/isolated.sh "${command[@]}" </dev/null | tee $dir/tests.log || status=$?
  passed=$((passed + $(count passed) + $(count 'test case')))
  failures=$(count failed)
  # A crash leaves no summary.
  [ $status = 0 ] || [ "$failures" != 0 ] || failures=1
  failed=$((failed + failures))
done
echo "$passed passed, $failed failed, $skipped skipped"
[ $failed = 0 ] && [ $((passed + skipped)) != 0 ]
