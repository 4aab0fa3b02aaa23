// The light map: projected on the ground from above, and baked once at load. Its channels are
// distances to edges and weights, not colours, so that a threshold gives sharp edges from coarse
// texels. shaders/light_map.frag lists them.
#pragma once
#include "render/frame.h"
#include "render/gl/shaders.h"
#include "render/land/terrain_shading.h"

namespace render {

class PropPass;

// The sun's view: a parallel projection that just holds the box from `low` to `high`.
glm::dmat4 SunProjection(Vec3 towardSun, Vec3 low, Vec3 high);

class LightMap {
 public:
  LightMap(Shaders& shaders, const TerrainShading& shading, std::span<const campaign::Prop> props,
           PropPass& casters, const Preset& preset);

  // From 0 in the shadow of a hill or a prop to 1 in full sun, for a point on or near the ground.
  double Sunlight(Vec3 point) const;

  // The four channels, each from 0 to 1: sun, material, tone and brightness.
  glm::vec4 At(Vec2 place) const;
  const Texture& Map() const { return map_; }

 private:
  void Bake(Shaders& shaders, PropPass& casters, bool anyProps);
  void DarkenUnder(const campaign::Prop& prop, double radius);

  const TerrainShading& shading_;
  Texture map_;
  std::vector<glm::vec<4, std::uint8_t>> texels_;  // a copy, for grass and bodies
};

}  // namespace render
