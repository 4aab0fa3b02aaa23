// A keyframed mesh, as an MD2 file holds it.
#pragma once
#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

// What a body can be seen doing. Each plays one of its model's clips.
enum class Action { Stand, Run, Attack, Pain, Salute, Death };
inline constexpr int actionCount = 6;

// A run of keyframes.
struct Clip {
  std::string name;
  int first = 0, count = 1;
};

struct Model {
  // Corners go anticlockwise, seen from outside.
  struct Triangle {
    std::array<int, 3> vertex;
    std::array<glm::vec2, 3> uv;  // (0, 0) is the skin's top left corner
  };

  std::vector<std::vector<glm::vec3>> frames;  // frames[keyframe][vertex]
  std::vector<Triangle> triangles;
  std::vector<Clip> clips;
  std::vector<std::string> skinNames;
};
