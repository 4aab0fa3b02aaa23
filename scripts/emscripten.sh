# shellcheck shell=bash
# `need_emscripten` puts em++ on the PATH: the user's own, or else conda-forge's, in .cache.

need_emscripten() {
  command -v em++ >/dev/null && return
  local home
  home=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)/.cache/emscripten
  if [ ! -e "$home/complete" ]; then
    command -v micromamba >/dev/null ||
      fail "the browser's build needs Emscripten 4 on the PATH (https://emscripten.org), or micromamba to fetch it"
    say "Installing Emscripten from conda-forge in $home; it takes 2 GB"
    rm -rf "$home"
    # The binaryen that this Emscripten asks for cannot optimise its output, so another stands beside it.
    quietly micromamba create -y -p "$home/compiler" --override-channels -c conda-forge emscripten=4.0.9
    quietly micromamba create -y -p "$home/binaryen" --override-channels -c conda-forge binaryen=121
    touch "$home/complete"
  fi
  export PATH=$home/compiler/bin:$PATH EM_BINARYEN_ROOT=$home/binaryen
}
