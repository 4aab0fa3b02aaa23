#!/usr/bin/env bash
# Compiles the game for arm64 macOS with zig, which must be on the PATH. It is a compile check, not
# a run. zig has none of Apple's frameworks, so os_cocoa.cpp is left out and GLUT is freeglut's.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"
command -v zig >/dev/null || fail "please install zig"
need game windows
from=build/cross-libraries
bash scripts/cross_libraries.sh "$root/$from"

out=build/macos
rm -rf $out && mkdir -p $out/OpenGL
touch $out/OpenGL/gl{,u}.h # freeglut asks for them, and GLEW has declared it all
# Apple's GLUT is the standard one, with none of freeglut's extensions and one of its own.
mkdir -p $out/apple/GLUT
printf '#include <GL/freeglut_std.h>\n#define GLUT_3_2_CORE_PROFILE 2048\n' >$out/apple/GLUT/glut.h
cp "/usr/include/$(dpkg-architecture -qDEB_HOST_MULTIARCH)"/tiff{conf,vers}.h $out # libtiff's build writes these
for folder in src/*/; do
  find "$folder" -name '*.cpp' ! -name 'os_*' -printf '#include "%p"\n' | sort >"$out/$(basename "$folder").cpp"
done
cp src/platform/os/os_{macos,posix}.cpp $out

flags=(-target aarch64-macos.13.3 -std=c++20 -O0 -g0 -Wall -Wextra -Werror -Wno-missing-field-initializers
  -Wno-nullability-completeness -DGLEW_NO_GLU -DBLINDSIDE_VERSION='"0"' -I. -Isrc -I"$out")
for folder in include include/{AL,stb} {glew,freeglut,libsdl2}/include imgui imgui/backends tiff/libtiff zlib; do flags+=(-isystem "$from/$folder"); done
zig c++ "${flags[@]}" -isystem $out/apple -c $out/classic.cpp -o $out/classic.o
rm $out/classic.cpp
printf '%s\n' $out/*.cpp | xargs -P "$jobs" -I{} zig c++ "${flags[@]}" -c {} -o {}.o
echo "Compiled for arm64 macOS: classic.cpp $(cd $out && echo *.cpp)"
