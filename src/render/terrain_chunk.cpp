#include "render/terrain_chunk.h"

#include <algorithm>
#include <cmath>

namespace {

constexpr int quarterQuads = TerrainChunk::quads / 2, chunkSide = TerrainChunk::quads + 1;

// As shaders/chunk.glsl reads it.
struct GroundVertex {
  glm::vec3 own, onParent, atLast;
};

bool OnBorder(glm::ivec2 at) { return at.x % quarterQuads == 0 || at.y % quarterQuads == 0; }

std::vector<GroundVertex> GroundVertices(const Relief& relief, Vec2 origin, Vec2 first, Vec2 step) {
  std::vector<GroundVertex> vertices;
  for (int index = 0; index < chunkSide * chunkSide; ++index) {
    const glm::ivec2 at(index % chunkSide, index / chunkSide);
    const Vec2 place = glm::min(origin + (first + Vec2(at)) * step, relief.zone);
    vertices.push_back({Vec3(place, relief.Height(place))});
  }
  // The parent has the even vertices. An odd one lies half way along one of the parent's edges.
  for (int index = 0; GroundVertex & vertex : vertices) {
    const glm::ivec2 at(index % chunkSide, index / chunkSide);
    const int toEven = at.x % 2 + at.y % 2 * chunkSide;
    vertex.onParent = (vertices[index - toEven].own + vertices[index + toEven].own) / 2.0F;
    // In the middle of a coarser neighbour's edge it would leave pinholes, so it ends on a corner.
    vertex.atLast = OnBorder(at) ? vertices[index - toEven].own : vertex.onParent;
    ++index;
  }
  return vertices;
}

// Open ground, all in the sun or all in the shade, whose tone runs evenly from corner to corner.
bool IsPlain(const LandLight& light, Vec2 southWest, Vec2 northEast) {
  constexpr int probes = 4;
  constexpr float uneven = 0.04F, shadowEdge = 0.2F, openGround = 0.12F;
  const auto at = [&](Vec2 share) { return light.Fields(glm::mix(southWest, northEast, share)); };
  const glm::vec4 sw = at({0, 0}), se = at({1, 0}), nw = at({0, 1}), ne = at({1, 1});
  for (int probe = 0; probe < probes * probes; ++probe) {
    const glm::vec2 t = glm::vec2(probe % probes, probe / probes) / (probes - 1.0F);
    const glm::vec4 field = at(t);
    const glm::vec4 error = abs(field - mix(mix(sw, se, t.x), mix(nw, ne, t.x), t.y));
    if ((sw.r > 0.5F ? field.r - 0.5F : 0.5F - field.r) < shadowEdge) return false;
    if (std::abs(field.g - 0.5F) > openGround || std::max(error.b, error.a) > uneven) return false;
  }
  return true;
}

// Each square of four quads becomes a fan from its innermost corner. It keeps only the vertices on
// its corners and on the quarter's border, which must still meet the neighbour's.
void AddSparseQuarter(glm::ivec2 corner, std::vector<GLuint>& indices) {
  const glm::ivec2 rim[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}};
  constexpr int squares = quarterQuads / 2;
  for (int n = 0; n < squares * squares; ++n) {
    const glm::ivec2 square(n % squares, n / squares);
    const auto hub = std::ranges::find(rim, 2 - 2 * (square / (squares / 2))) - rim;
    std::vector<GLuint> fan;
    for (int k = 0; k < 8; ++k) {
      const glm::ivec2 at = corner + 2 * square + rim[(hub + k) % 8];
      if (k % 2 == 0 || OnBorder(at)) fan.push_back(at.y * chunkSide + at.x);
    }
    for (std::size_t k = 2; k < fan.size(); ++k) {
      indices.insert(indices.end(), {fan[0], fan[k - 1], fan[k]});
    }
  }
}

}  // namespace

TerrainChunk::TerrainChunk(const Relief& relief, const LandLight* light, Vec2 origin, Vec2 first,
                           Vec2 step) {
  constexpr double lowestSnow = 70;  // below the snow line
  const std::vector<GroundVertex> vertices = GroundVertices(relief, origin, first, step);
  std::vector<GLuint> indices;
  const auto since = [&](int start) { return static_cast<int>(indices.size()) - start; };
  for (int n = 0; Quarter & quarter : quarters) {
    const glm::ivec2 corner = Corner(n++) * quarterQuads;
    quarter.whole.first = since(0);
    std::vector<GLuint> edgy;
    for (int quad = 0; quad < quarterQuads * quarterQuads; ++quad) {
      const int sw = (corner.y + quad / quarterQuads) * chunkSide + corner.x + quad % quarterQuads;
      const int ne = sw + chunkSide + 1;
      const bool plain = light != nullptr &&
                         vertices[sw].own.z < relief.look.snowLine - lowestSnow &&
                         IsPlain(*light, vertices[sw].own, vertices[ne].own);
      // Every diagonal runs north-east, so four quads can lie flat on a parent's one.
      for (const int index : {sw, sw + 1, ne, sw, ne, ne - 1}) {
        (plain ? indices : edgy).push_back(index);
        const Vec3 own = vertices[index].own;
        quarter.low = glm::min(quarter.low, own);
        quarter.high = glm::max(quarter.high, own);
        quarter.roughness =
            std::max(quarter.roughness, std::abs(own.z - vertices[index].onParent.z));
      }
    }
    quarter.whole.plain = since(quarter.whole.first);
    indices.insert(indices.end(), edgy.begin(), edgy.end());
    quarter.whole.count = since(quarter.whole.first);

    quarter.sparse.first = since(0);
    AddSparseQuarter(corner, indices);
    quarter.sparse.count = since(quarter.sparse.first);
    quarter.sparse.plain = edgy.empty() ? quarter.sparse.count : 0;
  }
  mesh.SetVertices(vertices);
  mesh.SetIndices(indices);
}
