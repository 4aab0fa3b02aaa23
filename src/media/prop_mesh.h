// The mesh of a tree, a rock or a landmark, coloured at its vertices.
#pragma once
#include <cstdint>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

namespace media {

struct PropMesh {
  struct Vertex {
    glm::vec3 position, normal;
    glm::vec<4, std::uint8_t> colour;  // alpha falls as the vertex glows
  };

  std::vector<Vertex> vertices;
  std::vector<unsigned> indices;
};

}  // namespace media
