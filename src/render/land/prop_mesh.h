// A prop's mesh, read from the binary PLY files that the forge writes.
#pragma once
#include <cstdint>
#include <filesystem>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

namespace render {

struct PropMesh {
  struct Vertex {
    glm::vec3 position, normal;
    glm::vec<4, std::uint8_t> colour;  // alpha falls as the vertex glows
  };

  std::vector<Vertex> vertices;
  std::vector<unsigned> indices;
};

// Throws Failure for a file with any other layout than the forge's.
PropMesh ReadPropMesh(const std::filesystem::path& file);

}  // namespace render
