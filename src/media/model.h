// A keyframed mesh, as an MD2 file holds it.
#pragma once
#include <array>
#include <string>
#include <vector>

#include "base/maths.h"
#include "engine/keyframes.h"

namespace media {

inline constexpr int actionCount = 9;

struct Model {
  // Corners go anticlockwise, seen from outside.
  struct Triangle {
    std::array<int, 3> vertex;
    std::array<glm::vec2, 3> uv;  // (0, 0) is the skin's top left corner
    bool twoSided = false;
  };

  std::vector<std::vector<glm::vec3>> frames;  // frames[keyframe][vertex]
  std::vector<Triangle> triangles;
  std::vector<Clip> clips;
  std::vector<std::string> skinNames;
};

}  // namespace media
