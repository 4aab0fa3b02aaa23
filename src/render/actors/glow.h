// What shines on a model. A grey NAME_glow.png beside NAME.md2 marks it on the skin; a model with
// no such file simply has no glow.
#pragma once
#include "formats/models/body.h"

// A connected patch of triangles that glow fully, such as an eye.
struct Halo {
  std::vector<Vec4> balls;  // its centre and radius in each keyframe
  Vec3 colour{0};
};

// As LoadBody, with the glow in the skin's alpha.
LoadedBody LoadGlowingBody(const Appearance& appearance, const std::filesystem::path& assets,
                           Fit fit);

std::vector<Halo> FindHalos(const LoadedBody& body);

// The texel under `uv`, from 0 to 1. The skin repeats.
glm::vec4 SkinAt(const Image& skin, glm::vec2 uv);
