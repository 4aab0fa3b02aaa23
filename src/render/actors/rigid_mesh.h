// A model that does not morph: the first keyframe of an MD2 file, in metres, with flat faces.
#pragma once
#include "render/figures/simplify.h"

namespace render {

struct RigidVertex {
  glm::vec3 position, normal;
  glm::vec2 uv;
};

// Three for each triangle.
inline std::vector<RigidVertex> RigidVertices(const media::Model& model) {
  constexpr float unitsPerMetre = 32;
  const std::vector<glm::vec3>& frame = model.frames[0];
  std::vector<RigidVertex> vertices;
  for (const media::Model::Triangle& triangle : model.triangles) {
    const Vec3 normal = Unit(Vec3(AreaVector(frame, triangle.vertex)));
    for (int k = 0; k < 3; ++k) {
      vertices.push_back({frame[triangle.vertex[k]] / unitsPerMetre, normal, triangle.uv[k]});
    }
  }
  return vertices;
}

}  // namespace render
