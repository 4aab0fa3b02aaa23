// Many materials made into the one skin that the renderer draws with: a texture atlas.
#pragma once
#include <memory>

#include "media/loaded_body.h"

namespace formats {

using SharedImage = std::shared_ptr<const media::Image>;

inline const glm::vec4 plainColour = glm::vec4(150, 140, 128, 255) / 255.0F;

enum class Wrap { Repeat, Clamp, Mirror };

// It shows the brighter of image × colour and emission × emitted. A null image is white.
struct Material {
  SharedImage image, emission, glow;
  glm::vec4 colour{1};
  glm::vec3 emitted{0};
  float cutoff = 0;  // an alpha below this is a hole
  std::array<Wrap, 2> wrap{};
  bool blocky = false;  // its texels are meant to show as squares
};

// Of one triangle.
struct Paint {
  std::size_t material = 0;
  std::array<glm::vec4, 3> tints{glm::vec4(1), glm::vec4(1), glm::vec4(1)};
};

// Whether it has both clear and solid texels. An alpha that hides everything is not meant to.
bool ShowsThrough(const media::Image& image);

// Makes the body's `skin` and `cutOut`, and moves its texture coordinates to match.
void PaintSkin(media::LoadedBody& body, const std::vector<Material>& materials,
               const std::vector<Paint>& paints);

}  // namespace formats
