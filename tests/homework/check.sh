#!/usr/bin/env bash
# Proves that the homework's tests have teeth. In a students' copy they must fail as it comes, pass
# with a right attempt, and fail with each mistake in attempts.h. It takes one build.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
need core_test

attempts=$root/tests/homework/attempts.h
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
copy="$scratch/students' copy"

"$root/run" homework "$copy"
! "$root/run" homework "$copy" 2>/dev/null || fail "homework wrote into a folder that is not empty"
quietly cmake -S "$copy" -B "$copy/build" -DBLINDSIDE_GAME=OFF -DCMAKE_BUILD_TYPE=Debug \
  -DCMAKE_CXX_FLAGS_DEBUG= -DCMAKE_UNITY_BUILD=ON
build_tests() { quietly cmake --build "$copy/build" --parallel "$jobs" --target core_tests; }

# must_fail TAG WHAT: by a check that shows its values. A crash would teach nothing.
must_fail() {
  if "$copy/build/core_tests" "[$1]" --abort >"$scratch/log" 2>&1; then fail "the $1 tests accept $2"; fi
  if ! grep -q 'with expansion' "$scratch/log" || grep -q 'fatal error' "$scratch/log"; then
    fail "the $1 tests do not say what is wrong with $2"
  fi
  echo "caught by [$1]: $2"
}

build_tests
must_fail height "the blank functions"
must_fail collision "the blank functions"

for file in "$copy"/src/engine/{height_field,collision}.cpp; do
  {
    echo "#include \"$attempts\""
    sed -e 's/(void)x, (void)y;/return AttemptHeight(*this, x, y);/' \
      -e 's/(void)one, (void)other, (void)dt;/return AttemptSweep(one, other, dt);/' \
      -e 's/(void)ray;/return AttemptRay(*this, pyramid_, ray);/' "$file"
  } >"$scratch/filled"
  mv "$scratch/filled" "$file"
done
build_tests
MISTAKE='' quietly "$copy/build/core_tests" || fail "the tests refuse a right solution"

caught=0
while IFS= read -r mistake; do
  MISTAKE=$mistake must_fail "${mistake%%:*}" "${mistake#*: }"
  caught=$((caught + 1))
done < <(sed -n 's/.*Mistake("\([^"]*\)").*/\1/p' "$attempts")
[ $caught -ge 10 ] || fail "only $caught wrong solutions were tried"
echo "The tests pass a right solution, and fail each of $caught wrong ones."
