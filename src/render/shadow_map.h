// The figures' shadows on the high preset: a shadow map of the ground ahead as the sun sees it,
// drawn anew each frame. Ground and grass look it up through shaders/shadow_map.glsl.
#pragma once
#include "render/gl/shaders.h"

namespace render {

class ShadowMap {
 public:
  ShadowMap();

  // Binds and clears the map, and gives the view that casters must be drawn with.
  View Begin(const View& view, Vec3 towardSun);

  // Binds the map for a program that is in use.
  void Bind(const Program& program) const;

 private:
  Texture depths_;
  RenderTarget target_{nullptr, &depths_};
  glm::dmat4 toSun_{1};
};

}  // namespace render
