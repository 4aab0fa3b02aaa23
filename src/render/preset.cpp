#include "render/preset.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string_view>

namespace render {

namespace {

// clang-format off
//                                      samples    shadows      chunks    texel     LOD      lush
//                                         anisotropy    reflect     detail    facets    grass
constexpr Preset low   {Quality::Low,    1,  1, false, false, 2.2,  32, 0.4, 160, 0.5, 26, 4.5};
constexpr Preset medium{Quality::Medium, 4,  4, false, true,  3.2,  70, 0.3, 256, 1,     42, 8};
constexpr Preset high  {Quality::High,   4, 16, true,  true,  4.5, 120, 0.25, 320, 1.6, 64, 12};
// clang-format on

bool Mentions(std::string_view name, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return name.find(word) != std::string_view::npos; });
}

}  // namespace

Preset Preset::At(double share) const {
  Preset coarser = *this;
  coarser.detailRange *= std::sqrt(share);
  coarser.grassShare *= share;
  coarser.propShare *= std::pow(share, 0.75);
  return coarser;
}

Preset ChoosePreset(Quality quality, const char* rendererName) {
  const std::string_view name = rendererName ? rendererName : "";
  const bool software =
      Mentions(name, {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"});
  const bool weak = software || Mentions(name, {"SVGA3D", "virgl", "Parallels", "V3D"});
  const bool integrated =
      Mentions(name, {"Intel", "Mali", "Adreno", "Vega", "Radeon Graphics", "Radeon(TM) Graphics"});
  if (quality == Quality::Auto) {
    quality = weak ? Quality::Low : integrated ? Quality::Medium : Quality::High;
  }
  Preset preset = quality == Quality::Low ? low : quality == Quality::Medium ? medium : high;
  preset.software = software;
  if (weak) preset.anisotropy = 1;  // there it would cost seconds a frame
  return preset;
}

}  // namespace render
