#!/usr/bin/env bash
# Validates every shader with glslang, the reference compiler, which is stricter than a driver.
# The game completes its shaders as it loads them, so Mesa is asked to write down what it was given.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"
need lint
build_game

dump=$root/build/shader-dump
rm -rf "$dump" && mkdir "$dump"
draw() { MESA_SHADER_DUMP_PATH=$dump with_display "$game" screenshot "$@" --size 320x240 --out "$dump/frame.png"; }
for quality in low medium high; do draw valley --quality $quality; done
printf 'enemy = [{ position = [3, 0] }]\nscene.overlays = ["camera"]\n' >"$dump/depth.toml"
draw --scene "$dump/depth.toml"
draw journey --ticks 2

for shader in "$dump"/*.glsl; do
  case ${shader##*/} in
    VS_*) quietly glslangValidator -S vert "$shader" ;;
    FS_*) quietly glslangValidator -S frag "$shader" ;;
  esac
done

# The classic program's are whole as they stand.
for shader in shaders/classic/*.frag; do quietly glslangValidator -l shaders/classic/mesh.vert "$shader"; done

# Each file starts with a comment of its own, which shows that it was among them.
for file in shaders/*.*; do
  grep -qF -e "$(head -n 1 "$file")" "$dump"/*.glsl || fail "$file was never compiled; draw something that uses it in $0"
done
echo "glslang accepts all $(find shaders -type f | wc -l) shader files, in $(find "$dump" -name '*.glsl' | wc -l) variants"
