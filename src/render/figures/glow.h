// What shines on a model, as the alpha of its skin marks it.
#pragma once
#include "media/loaded_body.h"

namespace render {

// A connected patch of triangles that glow fully, such as an eye.
struct Halo {
  std::vector<Vec4> balls;  // its centre and radius in each keyframe
  Vec3 colour{0};
};

std::vector<Halo> FindHalos(const media::LoadedBody& body);

// The texel under `uv`, from 0 to 1. The skin repeats.
glm::vec4 SkinAt(const media::Image& skin, glm::vec2 uv);

}  // namespace render
