// What shines on a model. A grey NAME_glow.png beside NAME.md2 marks it on the skin; a model with
// no such file simply has no glow.
#pragma once
#include "formats/models/body.h"

namespace render {

// A connected patch of triangles that glow fully, such as an eye.
struct Halo {
  std::vector<Vec4> balls;  // its centre and radius in each keyframe
  Vec3 colour{0};
};

// As LoadBody, with the glow in the skin's alpha.
formats::LoadedBody LoadGlowingBody(const media::Appearance& appearance,
                                    const std::filesystem::path& assets, formats::Fit fit);

std::vector<Halo> FindHalos(const formats::LoadedBody& body);

// The texel under `uv`, from 0 to 1. The skin repeats.
glm::vec4 SkinAt(const media::Image& skin, glm::vec2 uv);

}  // namespace render
