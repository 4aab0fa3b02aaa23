#!/usr/bin/env bash
# same_bits.sh [BUILD...]: plays the pinned replay in each build, by default all of them, and fails
# unless every one ends with the hash that the replay recorded.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"
replay=tests/replays/won.jsonl

# small_build NAME COMPILER FLAGS
small_build() {
  configure "build/bits-$1" -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$2" -DCMAKE_CXX_FLAGS="$3"
  build "build/bits-$1" replay_hash
  player=("build/bits-$1/replay_hash" "$replay" assets)
}

prepare() {
  case $1 in
    release) build_game && player=("$game" simulate --replay "$replay") ;;
    O0 | O2) small_build "$1" g++ "-$1" ;;
    native) small_build "$1" g++ "-O3 -march=native" ;;
    libc++)
      need libcxx
      # The system's compiled toml++ speaks libstdc++, so this build takes it from its headers.
      mkdir -p build && printf '#undef TOML_HEADER_ONLY\n#undef TOML_SHARED_LIB\n' >build/own_toml.h
      small_build "$1" "$(command -v clang++-19 || echo clang++)" "-O2 -stdlib=libc++ -include '$root/build/own_toml.h'"
      ;;
    windows)
      bash scripts/windows.sh
      player=(bash scripts/wine.sh wine build/windows/blindside.exe simulate --replay "$replay")
      ;;
    *) fail "there is no build named '$1'" ;;
  esac
}

last_hash() { grep -oE '"hash": ?"[0-9a-f]{16}"' | tail -n 1 | cut -d '"' -f 4; }

need game test
[ $# != 0 ] || set -- release O0 O2 native libc++ windows
recorded=$(last_hash <$replay)
echo "$recorded recorded"
status=0
for name in "$@"; do
  prepare "$name"
  hash=$("${player[@]}" | last_hash) || hash=failed
  echo "$hash $name"
  [ "$hash" = "$recorded" ] || status=1
done
exit $status
