# shellcheck shell=bash
# `need PURPOSE...` installs what a purpose lacks: from apt on Debian and Ubuntu, and elsewhere the
# libraries from vcpkg. There it only names the missing tools.

# Debian's packages for a purpose. "a|b" takes the first that the release has.
packages_for() {
  case $1 in
    core) echo g++ cmake ninja-build libglm-dev ;;
    classic) packages_for core && echo freeglut3-dev libglew-dev libgl1-mesa-dri libstb-dev ;;
    game)
      packages_for core
      echo pkg-config freeglut3-dev libglew-dev libgl1-mesa-dri libx11-dev libxi-dev libstb-dev \
        libimgui-dev libtomlplusplus-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev \
        libopenal-dev libsdl2-dev libtiff-dev zlib1g-dev libtinygltf-dev fonts-dejavu-core
      ;;
    core_test) packages_for core && echo 'libcatch2-dev|catch2' ;;
    shader_test) packages_for core_test && echo freeglut3-dev libglew-dev libgl1-mesa-dri ;;
    python) echo python3 ;;
    test) packages_for core_test && echo assimp-utils ;;
    display) echo xvfb libgl1-mesa-dri ;;
    window_test) packages_for display && echo xdotool openbox x11-utils x11-xkb-utils libxtst-dev ;;
    debug) echo gdb ;;
    bench) echo libirrlicht-dev libbullet-dev ;;
    fuzz | clang) echo clang libclang-rt-dev ;;
    libcxx) echo clang-19 libc++-19-dev libc++abi-19-dev ;; # libc++ has the ranges only from 16 on
    lint) echo git clang-format clang-tidy shellcheck glslang-tools desktop-file-utils flake8 mypy ;;
    windows) echo g++-mingw-w64-x86-64-posix dpkg-dev ;;
    web) echo dpkg-dev imagemagick opus-tools ;;
    web_test) packages_for display && echo chromium ;;
    node) echo nodejs npm ;;
    wine) echo wine wine64 ;;
    package) echo dpkg-dev file ;;
    bare) echo git debootstrap ;;
    *) fail "scripts/packages.sh has no list named '$1'" ;;
  esac
}

# The programs that a purpose needs on a system without apt.
tools_for() {
  case $1 in
    core | core_test | shader_test | classic | game | test)
      echo c++ cmake git curl zip unzip tar pkg-config
      [ "$(uname)" = Darwin ] || echo make autoconf automake libtoolize # for ALSA
      ;;
    display) [ "$(uname)" = Darwin ] || echo Xvfb ;;
    window_test) echo Xvfb xdotool openbox xprop setxkbmap ;;
    lint) echo clang-format clang-tidy shellcheck glslangValidator flake8 mypy ;;
    python) echo python3 ;;
    fuzz | clang | libcxx) echo clang++ ;;
  esac
}

# The system's libraries that vcpkg's builds take for granted, by their names in pkg-config.
headers_for() {
  [ "$(uname)" != Darwin ] || return 0
  case $1 in
    core | core_test | shader_test | classic | game | test) echo gl glu x11 xi xrandr xxf86vm ;;
    window_test) echo xtst ;;
  esac
}

# The command that installs all that the game's build needs, where we know it.
install_line() {
  if command -v dnf >/dev/null; then
    echo sudo dnf install gcc-c++ cmake git curl zip unzip tar pkgconf-pkg-config make autoconf \
      automake libtool mesa-lib{GL,GLU}-devel libX{11,i,randr,xf86vm}-devel
  elif command -v pacman >/dev/null; then
    echo sudo pacman -S --needed base-devel cmake git curl zip unzip tar mesa glu libx{11,i,randr,xf86vm}
  elif command -v brew >/dev/null; then
    echo brew install cmake pkg-config
  fi
}

toolchain=

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "run: $*"
  exit 1
}

has_apt() { [ -f /etc/debian_version ] && command -v apt-get >/dev/null; }

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    fail "there is no sudo here; as root, run: $*"
  fi
}

is_installed() {
  # shellcheck disable=SC2086
  [[ $(dpkg-query -W -f '${Status}\n' ${1//|/ } 2>/dev/null) == *"ok installed"* ]]
}

is_available() { [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]; }

first_available() {
  local name
  for name in ${1//|/ }; do
    if is_available "$name"; then break; fi
  done
  echo "$name"
}

need_from_apt() {
  local purpose list package missing=() chosen=()
  for purpose in "$@"; do
    list=$(packages_for "$purpose") || exit 1
    for package in $list; do
      is_installed "$package" || [[ " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing with apt: ${missing[*]//|/ or }"
  [ "$(id -u)" = 0 ] || command -v sudo >/dev/null ||
    fail "there is no sudo here; install these packages as root, then run this again"
  # One broken third-party source fails the update, yet leaves the lists that we need.
  as_root apt-get update -qq >&2 </dev/null || true
  for package in "${missing[@]}"; do chosen+=("$(first_available "$package")"); done
  for package in "${chosen[@]}"; do
    is_available "$package" ||
      fail "apt has no $package; it needs a network, and Debian 12, Ubuntu 24.04 or later (see docs/building.md)"
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=120 "${chosen[@]}" >&2 </dev/null ||
    fail "apt could not install: ${chosen[*]}"
}

# CMake then builds the libraries that vcpkg.json lists.
need_from_vcpkg() {
  local purpose tool library line absent=
  for purpose in "$@"; do
    for tool in $(tools_for "$purpose"); do
      command -v "$tool" >/dev/null || absent="$absent $tool"
    done
    for library in $(headers_for "$purpose"); do
      pkg-config --exists "$library" 2>/dev/null || absent="$absent $library-headers"
    done
  done
  if [ -n "$absent" ]; then
    line=$(install_line)
    [ -z "$line" ] || say "This installs what the game's build needs: $line"
    fail "please install these, then run this again:$absent"
  fi
  local vcpkg=${VCPKG_ROOT:-$(dirname "${BASH_SOURCE[0]}")/../.cache/vcpkg}
  if [ ! -x "$vcpkg/vcpkg" ]; then
    say "Installing vcpkg in $vcpkg, for the libraries in vcpkg.json"
    [ -d "$vcpkg" ] || git clone --depth 1 https://github.com/microsoft/vcpkg "$vcpkg" >&2
    "$vcpkg/bootstrap-vcpkg.sh" -disableMetrics >&2 </dev/null
  fi
  # shellcheck disable=SC2034
  toolchain=$(cd "$vcpkg" && pwd)/scripts/buildsystems/vcpkg.cmake
}

need() {
  if has_apt; then need_from_apt "$@"; else need_from_vcpkg "$@"; fi
}
