#!/usr/bin/env bash
# ./run web [--build]: builds the site in build/web, and serves it on 127.0.0.1.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=scripts/emscripten.sh
. "$root/scripts/emscripten.sh"
cd "$root"

[ $# = 0 ] || [ "$*" = --build ] || fail "web takes --build, or nothing"
has_apt || fail "the browser's build needs Debian or Ubuntu; docs/web.md says how GitHub can build it for you"
need game web
need_node
libraries=$root/build/cross-libraries
bash scripts/cross_libraries.sh "$libraries"
need_emscripten
[ -e build/wasm/blindside.wasm ] || say "Building Blindside for the browser; the first time takes several minutes."
configure build/wasm --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
  -DBLINDSIDE_CROSS_LIBRARIES="$libraries" -DCMAKE_BUILD_TYPE=MinSizeRel
build build/wasm blindside
node scripts/site/build.js build/wasm build/web
[ $# = 1 ] || exec node scripts/site/serve.js build/web
