#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: fuzzes the file readers, all at once, under ASan and UBSan.
# With no SECONDS it is the short pass of CI: fresh seeds, a fixed random seed and a fixed count.
# An input that breaks a reader is left in build/fuzz; once mended, it belongs in
# tests/fuzz/corpus/TARGET, where the unit tests try it.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"
need game fuzz

seconds=${1:-}
targets=(md2 gltf pcx bmp heights asc tiff level replay)
[ $# -le 1 ] || targets=("${@:2}")
out=build/fuzz
mkdir -p $out

# The readers and what they call, as one unit: the slow headers are parsed once.
sources=(tests/fuzz/fuzzer.cpp)
while IFS= read -r file; do sources+=("$file"); done < <(
  find src/{base,engine,game,campaign,io,formats,level,replay} -name '*.cpp' | sort
)
if [ ! -x $out/fuzzer ] || [ -n "$(find src tests/fuzz -type f -newer $out/fuzzer)" ]; then
  say "Building the fuzzer"
  printf '#include "%s"\n' "${sources[@]}" >$out/unit.cpp
  read -ra libraries < <(pkg-config --cflags --libs stb tomlplusplus libtiff-4 zlib tinygltf)
  clang++ -std=c++20 -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -I. -Isrc -Itests \
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    $out/unit.cpp "${libraries[@]}" -o $out/fuzzer
fi

fuzz() {
  local corpus=$out/corpus/$1 length=(-max_total_time="$seconds")
  if [ -z "$seconds" ]; then
    corpus=$out/short/$1 length=(-seed=1 -runs=3000)
    rm -rf "$corpus"
  fi
  mkdir -p "$corpus"
  [ ! -d "tests/fuzz/corpus/$1" ] || cp "tests/fuzz/corpus/$1"/* "$corpus"
  TIMEFORMAT='%0R s, %0U s of user CPU time'
  if { time $out/fuzzer --target="$1" --seeds="$corpus" "${length[@]}" -max_len=16384 -timeout=600 \
    -artifact_prefix="$out/$1-" "$corpus"; } >"$out/$1.log" 2>&1; then
    say "$1: $(awk '/^Done/ { print $2 }' "$out/$1.log") runs in $(tail -n 1 "$out/$1.log")"
  else
    tail -n 40 "$out/$1.log" >&2
    return 1
  fi
}

running=()
for target in "${targets[@]}"; do
  fuzz "$target" &
  running+=($!)
done
status=0
for job in "${running[@]}"; do wait "$job" || status=1; done
exit $status
