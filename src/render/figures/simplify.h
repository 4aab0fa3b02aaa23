// Simpler meshes for distant figures. Only vertices of the original are used, so every level of
// detail plays the same keyframes.
#pragma once
#include <vector>

#include "media/model.h"

namespace render {

// Collapses edges until at most `budget` triangles are left. Those go first that change the surface
// least in the two keyframes named.
std::vector<media::Model::Triangle> Simplify(const media::Model& model,
                                             std::vector<media::Model::Triangle> triangles,
                                             std::size_t budget, std::array<int, 2> keyframes);

// At right angles to the triangle, and twice as long as its area.
glm::vec3 AreaVector(const std::vector<glm::vec3>& vertices, const std::array<int, 3>& corners);

}  // namespace render
