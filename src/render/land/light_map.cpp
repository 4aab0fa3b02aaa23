#include "render/land/light_map.h"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "render/land/prop_pass.h"

namespace render {

namespace {

constexpr double tallestCaster = 60;
constexpr double contactShade = 44;  // of 255, right under a prop

glm::ivec2 MapSize(const TerrainShading& shading, const Preset& preset) {
  const int largest = preset.quality == Quality::Low ? 1536 : 2048;
  return glm::min(glm::ivec2(2.0 * shading.zone / preset.texel), largest);
}

}  // namespace

glm::dmat4 SunProjection(Vec3 towardSun, Vec3 low, Vec3 high) {
  const glm::dmat4 turn = glm::lookAt(towardSun, Vec3(0), upward);
  const Vec3 centre = turn * Vec4((low + high) / 2.0, 1);
  Vec3 half(0);
  for (int axis = 0; axis < 3; ++axis)
    half += glm::abs(Vec3(turn[axis])) * (high - low)[axis] / 2.0;
  const Vec3 from = centre - half, to = centre + half;
  return glm::ortho(from.x, to.x, from.y, to.y, -to.z, -from.z) * turn;
}

LightMap::LightMap(Shaders& shaders, const TerrainShading& shading,
                   std::span<const campaign::Prop> props, PropPass& casters, const Preset& preset)
    : shading_(shading), map_(MapSize(shading, preset), GL_RGBA8) {
  Bake(shaders, casters, !props.empty());
  map_.Bind(0);
  for (const campaign::Prop& prop : props) {
    if (prop.kind == campaign::PropKind::Ring || prop.kind == campaign::PropKind::Ribs)
      continue;  // open underneath
    DarkenUnder(prop, 1.6 * casters.Radius(prop));
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, map_.Size().x, map_.Size().y, GL_RGBA, GL_UNSIGNED_BYTE,
                  texels_.data());
  map_.Mipmap(preset.MipFilter(), preset.anisotropy);
  map_.Bias(preset.GroundBias());
}

void LightMap::Bake(Shaders& shaders, PropPass& casters, bool anyProps) {
  const Vec2 zone = shading_.zone;
  const glm::ivec2 size = map_.Size();
  const glm::dmat4 toSun =
      SunProjection(shading_.towardSun, {-zone, shading_.lowland - tallestCaster / 4},
                    {zone, shading_.highland + tallestCaster / 2});

  // The props' depths, as the sun sees them. A low sun stretches its rows, so there are more.
  const Texture depths(glm::ivec2(anyProps ? std::max(size.x, size.y) * 3 / 2 : 1),
                       GL_DEPTH_COMPONENT16);
  depths.Set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  const RenderTarget sunView(nullptr, &depths);
  sunView.Bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  casters.DrawCasters(toSun, 2 * zone.x / size.x);
  glDisable(GL_DEPTH_TEST);

  const Texture grid(shading_.count, GL_RGBA32F, shading_.samples.data());
  const RenderTarget target(&map_, nullptr);
  target.Bind();
  const Program& program = shaders.Load("screen.vert", "light_map.frag").Use();
  program.Set("terrainGrid", grid, 0).Set("propDepths", depths, 1).Set("toSun", toSun);
  program.Set("zone", zone).Set("water", shading_.water);
  program.Set("gridOrigin", shading_.origin - shading_.spacing / 2.0);
  program.Set("gridSize", Vec2(shading_.count) * shading_.spacing);
  program.Set("slopeReach", glm::max(shading_.spacing, glm::min(shading_.cell / 2.0, zone / 16.0)));
  program.DrawScreen();
  texels_.resize(size.x * size.y);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, texels_.data());
}

void LightMap::DarkenUnder(const campaign::Prop& prop, double radius) {
  const Vec2 size = map_.Size(), texel = 2.0 * shading_.zone / size;
  const Vec2 centre = (prop.position + shading_.zone) / texel - 0.5, reach = radius / texel;
  const glm::ivec2 from(glm::clamp(centre - reach + 1.0, Vec2(0), size));
  const glm::ivec2 to(glm::clamp(centre + reach + 1.0, Vec2(0), size));
  for (int y = from.y; y < to.y; ++y) {
    for (int x = from.x; x < to.x; ++x) {
      const double open = glm::smoothstep(0.3, 1.0, glm::length((Vec2(x, y) - centre) / reach));
      std::uint8_t& brightness = texels_[y * map_.Size().x + x].a;
      brightness -= static_cast<std::uint8_t>(contactShade * (1 - open) * brightness / 200);
    }
  }
}

glm::vec4 LightMap::At(Vec2 place) const {
  const glm::ivec2 size = map_.Size();
  const Vec2 grid = glm::clamp((place / shading_.zone + 1.0) / 2.0 * Vec2(size) - 0.5, Vec2(0),
                               Vec2(size) - 1.001);
  const glm::vec2 t = glm::fract(grid);
  const int first = static_cast<int>(grid.y) * size.x + static_cast<int>(grid.x);
  const auto at = [&](int offset) { return glm::vec4(texels_[first + offset]); };
  return glm::mix(glm::mix(at(0), at(1), t.x), glm::mix(at(size.x), at(size.x + 1), t.x), t.y) /
         255.0F;
}

// Where a hill shades the ground, what counts is whether the point stands clear of that shadow.
// Elsewhere the map tells of props, over a stride or two so that a running body does not flicker.
double LightMap::Sunlight(Vec3 point) const {
  const TerrainShading::Sample under = shading_.At(point);
  double open = 0;
  for (const Vec2 offset : {Vec2(0.7, 0.2), Vec2(-0.2, 0.7), Vec2(-0.7, -0.2), Vec2(0.2, -0.7)}) {
    open += glm::smoothstep(0.2F, 0.7F, At(Vec2(point) + offset).r) / 4;
  }
  const double hillShade = glm::smoothstep(-0.2F, 0.0F, under.shadowTop - under.height);
  return glm::mix(open, glm::smoothstep(0.0, 1.0, point.z - under.shadowTop), hillShade);
}

}  // namespace render
