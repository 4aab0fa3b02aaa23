#include "render/figures/glow.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace render {

namespace {

Vec4 BallAround(const std::vector<glm::vec3>& vertices, const std::set<int>& members) {
  Vec3 centre(0);
  for (const int i : members) centre += Vec3(vertices[i]) / static_cast<double>(members.size());
  double radius = 0;
  for (const int i : members) radius = std::max(radius, glm::distance(centre, Vec3(vertices[i])));
  return {centre, radius};
}

}  // namespace

glm::vec4 SkinAt(const media::Image& skin, glm::vec2 uv) {
  const glm::ivec2 size(skin.width, skin.height);
  const glm::ivec2 at = glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(size)), size - 1);
  const std::uint8_t* texel = &skin.rgba[4 * (at.y * skin.width + at.x)];
  return glm::vec4(texel[0], texel[1], texel[2], texel[3]) / 255.0F;
}

std::vector<Halo> FindHalos(const media::LoadedBody& body) {
  constexpr float fullGlow = 0.95F;
  constexpr std::size_t mostHalos = 8;
  std::vector<int> parent(body.model.frames[0].size());  // a forest, with a tree for each patch
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](int vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  std::map<int, Vec3> colours;  // of the vertices that glow
  for (const media::Model::Triangle& triangle : body.model.triangles) {
    const glm::vec4 texel =
        SkinAt(body.skin, (triangle.uv[0] + triangle.uv[1] + triangle.uv[2]) / 3.0F);
    if (texel.a < fullGlow) continue;
    for (const int vertex : triangle.vertex) {
      parent[root(vertex)] = root(triangle.vertex[0]);
      colours[vertex] = texel;
    }
  }
  std::map<int, std::set<int>> patches;
  for (const auto& [vertex, colour] : colours) patches[root(vertex)].insert(vertex);

  std::vector<Halo> halos;
  for (const auto& [first, members] : patches) {
    if (halos.size() == mostHalos) break;
    Halo& halo = halos.emplace_back(Halo{{}, colours[first]});
    for (const auto& frame : body.model.frames) halo.balls.push_back(BallAround(frame, members));
  }
  return halos;
}

}  // namespace render
