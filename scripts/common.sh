# shellcheck shell=bash
# What the scripts share. Their messages go to standard error and they leave standard input alone,
# because both streams belong to the game. macOS has bash 3.2: use nothing newer.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck disable=SC2034
game=$root/build/blindside
jobs=$(getconf _NPROCESSORS_ONLN)
# shellcheck source=scripts/packages.sh
. "$root/scripts/packages.sh"

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || {
    say "$output"
    return 1
  }
}

# configure DIR [CMAKE_OPTION...]: DIR is relative to the project's root, or absolute.
configure() {
  local dir=$1
  [[ $dir == /* ]] || dir=$root/$dir
  shift
  if ! made_here "$dir"; then
    rm -rf "$dir/CMakeCache.txt" "$dir/CMakeFiles"
    # Compiling a folder's files together parses the libraries' headers once for all of them.
    set -- -DCMAKE_UNITY_BUILD=ON "$@"
    if command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
    if [ -n "$toolchain" ]; then set -- "-DCMAKE_TOOLCHAIN_FILE=$toolchain" "$@"; fi
  fi
  [ -z "${BLINDSIDE_WERROR:-}" ] || set -- "-DBLINDSIDE_WERROR=$BLINDSIDE_WERROR" "$@"
  quietly cmake -S "$root" -B "$dir" "$@"
}

# Whether a build folder is ready for use. One that was moved with its checkout is not.
made_here() {
  [ -f "$1/cmake_install.cmake" ] &&
    [ "$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$1/CMakeCache.txt")" -ef "$root" ]
}

# build DIR TARGET...
build() {
  local dir=$1
  [[ $dir == /* ]] || dir=$root/$dir
  shift
  made_here "$dir" || configure "$dir"
  cmake --build "$dir" --parallel "$jobs" --target "$@" </dev/null 2>&1 |
    sed -e '/^ninja: no work to do/d' -e '/Re-checking globbed directories/d' >&2
  return "${PIPESTATUS[0]}"
}

build_game() {
  need game
  [ -e "$game" ] || say "Building Blindside; the first time takes a few minutes."
  build build blindside
}

# Many have a Node.js from elsewhere, with which Debian's npm cannot be installed.
need_node() { command -v npm >/dev/null || need node; }

# The page's linters and its test driver, from package-lock.json.
need_node_packages() {
  need_node
  [ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] ||
    quietly npm ci --prefix "$root" --ignore-scripts
}

has_display() { [ "$(uname)" = Darwin ] || [ -n "${DISPLAY:-}" ]; }

# with_display COMMAND...: runs it on a virtual display of its own.
with_display() {
  need display
  bash "$root/scripts/isolated.sh" --display "$@"
}
