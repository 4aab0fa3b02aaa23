#include "render/figures/simplify.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace render {

namespace {

struct Collapse {
  float cost;
  int from, to;

  auto operator<=>(const Collapse&) const = default;  // NOLINT(modernize-use-nullptr)
};

// The area that is lost or turned over, and the volume that is swept, as an area too. Volume alone
// would give up thin limbs first, and they are what makes a silhouette.
float CollapseCost(const std::vector<glm::vec3>& vertices,
                   const std::vector<const media::Model::Triangle*>& fan, int from, int to) {
  float lost = 0, flipped = 0, swept = 0;
  for (const media::Model::Triangle* triangle : fan) {
    std::array<int, 3> corners = triangle->vertex;
    const glm::vec3 before = AreaVector(vertices, corners);
    std::ranges::replace(corners, from, to);
    const glm::vec3 after = AreaVector(vertices, corners);
    lost += glm::length(before) - glm::length(after);
    if (glm::dot(before, after) < 0) flipped += glm::length(after);
    swept += std::abs(glm::dot(before, vertices[to] - vertices[from]));
  }
  return std::abs(lost) + flipped + std::cbrt(swept * swept) / 2;
}

bool IsCollapsed(const media::Model::Triangle& triangle) {
  const std::array<int, 3>& v = triangle.vertex;
  return v[0] == v[1] || v[1] == v[2] || v[2] == v[0];
}

}  // namespace

glm::vec3 AreaVector(const std::vector<glm::vec3>& vertices, const std::array<int, 3>& corners) {
  const glm::vec3 first = vertices[corners[0]];
  return glm::cross(vertices[corners[1]] - first, vertices[corners[2]] - first);
}

std::vector<media::Model::Triangle> Simplify(const media::Model& model,
                                             std::vector<media::Model::Triangle> triangles,
                                             std::size_t budget, std::array<int, 2> keyframes) {
  constexpr std::size_t costliestNeighbourhood = 32;  // a damaged file can join all to one vertex
  std::erase_if(triangles, IsCollapsed);
  while (triangles.size() > budget) {
    std::vector<std::vector<const media::Model::Triangle*>> fans(model.frames[0].size());
    for (const media::Model::Triangle& triangle : triangles) {
      for (const int vertex : triangle.vertex) {
        if (fans[vertex].size() < costliestNeighbourhood) fans[vertex].push_back(&triangle);
      }
    }
    std::vector<Collapse> collapses;
    for (const media::Model::Triangle& triangle : triangles) {
      for (int k = 0; k < 3; ++k) {
        const int from = triangle.vertex[k], to = triangle.vertex[(k + 1) % 3];
        collapses.push_back({CollapseCost(model.frames[keyframes[0]], fans[from], from, to) +
                                 CollapseCost(model.frames[keyframes[1]], fans[from], from, to),
                             from, to});
      }
    }

    // Each round takes the cheapest few. A collapse makes its neighbours' costs stale.
    std::sort(collapses.begin(), collapses.end());
    collapses.resize(std::min(collapses.size() / 8 + 1, triangles.size() - budget));
    std::vector<int> target(fans.size(), -1);
    std::vector<bool> stale(fans.size());
    for (const Collapse& collapse : collapses) {
      if (stale[collapse.from] || stale[collapse.to]) continue;
      target[collapse.from] = collapse.to;
      stale[collapse.to] = true;
      for (const media::Model::Triangle* triangle : fans[collapse.from]) {
        for (const int vertex : triangle->vertex) stale[vertex] = true;
      }
    }
    for (media::Model::Triangle& triangle : triangles) {
      for (int& vertex : triangle.vertex) vertex = target[vertex] < 0 ? vertex : target[vertex];
    }
    std::erase_if(triangles, IsCollapsed);
  }
  return triangles;
}

}  // namespace render
