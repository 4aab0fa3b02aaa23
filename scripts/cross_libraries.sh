#!/usr/bin/env bash
# cross_libraries.sh DIR: gathers what a cross-build needs from Debian: the sources of the
# compiled libraries, and a copy of the header-only ones, because /usr/include would break it.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
dir=$1
# A copy of this script marks the folder as complete, so a change of the list gathers it anew.
script=$root/scripts/cross_libraries.sh
if cmp -s "$script" "$dir/complete"; then exit 0; fi
rm -rf "$dir"
mkdir -p "$dir"/{include,licences,apt/sources,apt/lists/partial}
cd "$dir"

cp -RL /usr/include/{glm,stb,toml++,CLI,nlohmann,AL,utf8,utf8.h,tiny_gltf.h} include
for package in libglm-dev libstb-dev libtomlplusplus-dev libcli11-dev nlohmann-json3-dev \
  libutfcpp-dev libsdl2-dev libglew-dev libimgui-dev libglut-dev libtiff-dev libtinygltf-dev zlib1g-dev; do
  cp "/usr/share/doc/$package/copyright" "licences/${package%-dev}.txt"
done

# The machine's own archive, as a private list of sources: its apt is left as it is.
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
  'Created-By: Packages' "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" |
  sort -u >apt/sources/sources.list
apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$PWD/apt/sources"
  -o "Dir::State::lists=$PWD/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
say "Fetching the sources of freeglut, GLEW, Dear ImGui, SDL, libtiff, zlib and Catch2"
quietly "${apt[@]}" update
quietly "${apt[@]}" source freeglut glew imgui libsdl2 tiff zlib catch2
for name in freeglut glew imgui libsdl2 tiff zlib catch2; do mv "$name"-*/ "$name"; done
rm -rf apt ./*.tar.* ./*.dsc
cp "$script" complete
