#include "render/land/terrain_chunk.h"

#include <algorithm>
#include <cmath>

namespace render {

namespace {

constexpr int quarterQuads = TerrainChunk::quads / 2, chunkSide = TerrainChunk::quads + 1;

// As shaders/chunk.glsl reads it.
struct GroundVertex {
  glm::vec3 own, onParent, atLast;
};

using Points = std::array<glm::vec3, std::size_t{chunkSide} * chunkSide>;

int IndexOf(glm::ivec2 at) { return at.y * chunkSide + at.x; }

// Of the vertices `stride` apart, the parent has the even ones. An odd one lies half way along one
// of the parent's edges: this is the way, in indices, to that edge's ends.
int ToEven(glm::ivec2 at, int stride) { return IndexOf(at / stride % 2 * stride); }

// Moves the odd vertices onto the parent's triangles, if they are within `tolerance` of them.
Points Flattened(Points points, int stride, double tolerance) {
  for (int y = 0; y < chunkSide; y += stride) {
    for (int x = 0; x < chunkSide; x += stride) {
      const int index = IndexOf({x, y}), toEven = ToEven({x, y}, stride);
      const glm::vec3 middle = (points[index - toEven] + points[index + toEven]) / 2.0F;
      if (glm::distance(points[index], middle) <= tolerance) points[index] = middle;
    }
  }
  return points;
}

// The parent is flattened just as this chunk is, so that a vertex morphs to where that is drawn.
std::vector<GroundVertex> GroundVertices(const Points& land, double tolerance) {
  const Points own = Flattened(land, 1, tolerance);
  const Points onParent = Flattened(Flattened(land, 2, 2 * tolerance), 1, campaign::farthest);
  std::vector<GroundVertex> vertices;
  for (int index = 0; index < chunkSide * chunkSide; ++index) {
    const glm::ivec2 at(index % chunkSide, index / chunkSide);
    // In the middle of a coarser neighbour's edge it would leave pinholes, so it ends on a corner.
    const bool onBorder = at.x % quarterQuads == 0 || at.y % quarterQuads == 0;
    vertices.push_back(
        {own[index], onParent[index], onParent[index - (onBorder ? ToEven(at, 1) : 0)]});
  }
  return vertices;
}

// Open ground, all in the sun or all in the shade, whose tone runs evenly from corner to corner.
bool IsPlain(const LightMap& lightMap, Vec2 southWest, Vec2 northEast) {
  constexpr int probes = 4;
  constexpr float uneven = 0.04F, shadowEdge = 0.2F, openGround = 0.12F;
  const auto at = [&](Vec2 share) { return lightMap.At(glm::mix(southWest, northEast, share)); };
  const glm::vec4 sw = at({0, 0}), se = at({1, 0}), nw = at({0, 1}), ne = at({1, 1});
  for (int probe = 0; probe < probes * probes; ++probe) {
    const glm::vec2 t = glm::vec2(probe % probes, probe / probes) / (probes - 1.0F);
    const glm::vec4 baked = at(t);
    const glm::vec4 error = abs(baked - mix(mix(sw, se, t.x), mix(nw, ne, t.x), t.y));
    if ((sw.r > 0.5F ? baked.r - 0.5F : 0.5F - baked.r) < shadowEdge) return false;
    if (std::abs(baked.g - 0.5F) > openGround || std::max(error.b, error.a) > uneven) return false;
  }
  return true;
}

// Four quads, which are one of the parent's.
struct Square {
  std::array<bool, 4> quadIsPlain{};
  bool plain = false, merged = false;
};

constexpr int quarterSquares = quarterQuads / 2;
using Squares = std::array<Square, std::size_t{quarterSquares} * quarterSquares>;

glm::ivec2 SquareAt(int n) { return {n % quarterSquares, n / quarterSquares}; }

Square Survey(const TerrainShading& shading, const LightMap& lightMap,
              std::span<const GroundVertex> vertices, glm::ivec2 corner, bool finest) {
  constexpr double lowestSnow = 70;  // below the snow line
  const auto own = [&](glm::ivec2 offset) { return vertices[IndexOf(corner + offset)].own; };
  Square square;
  for (int n = 0; n < 4; ++n) {
    const glm::ivec2 quad = TerrainChunk::Corner(n);
    square.quadIsPlain[n] = own(quad).z < shading.look.snowLine - lowestSnow &&
                            IsPlain(lightMap, own(quad), own(quad + 1));
  }
  const auto plainQuads = std::ranges::count(square.quadIsPlain, true);
  square.plain = plainQuads == 4 && IsPlain(lightMap, own({0, 0}), own({2, 2}));
  square.merged = !finest || square.plain || plainQuads == 0;
  for (const glm::ivec2 odd : {glm::ivec2(1, 0), {0, 1}, {1, 1}, {2, 1}, {1, 2}}) {
    square.merged = square.merged && own(odd) == (own(odd - odd % 2) + own(odd + odd % 2)) / 2.0F;
  }
  return square;
}

// Every diagonal runs north-east, so four quads can lie flat on a parent's one. A merged square
// keeps the middle of a side where it may meet finer triangles, as on the quarter's border.
TerrainChunk::Run AddQuarter(const Squares& squares, glm::ivec2 corner, bool merging,
                             std::vector<GLuint>& indices) {
  const auto merged = [&](glm::ivec2 at) {
    return merging && at == glm::clamp(at, 0, quarterSquares - 1) &&
           squares[at.y * quarterSquares + at.x].merged;
  };
  const int first = static_cast<int>(indices.size());
  std::vector<GLuint> edgy;
  for (int n = 0; const Square& square : squares) {
    const glm::ivec2 at = SquareAt(n++), centre = corner + 2 * at + 1;
    const auto add = [&](bool plain, glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
      for (const glm::ivec2 to : {a, b, c})
        (plain ? indices : edgy).push_back(IndexOf(centre + to));
    };
    for (int quad = 0; quad < 4 && !merged(at); ++quad) {
      const glm::ivec2 ne = TerrainChunk::Corner(quad);
      add(square.quadIsPlain[quad], ne - 1, {ne.x, ne.y - 1}, ne);
      add(square.quadIsPlain[quad], ne - 1, ne, {ne.x - 1, ne.y});
    }
    // The south-east half, and then its opposite.
    for (int way = 1; way >= -1 && merged(at); way -= 2) {
      const glm::ivec2 south(0, -way), east(way, 0), tip = south + east;
      const glm::ivec2 left = merged(at + south) ? south - east : south;
      const glm::ivec2 right = merged(at + east) ? east - south : east;
      add(square.plain, left, tip, right);
      if (left == south) add(square.plain, south - east, left, right);
      if (right == east) add(square.plain, south - east, right, east - south);
    }
  }
  const int plain = static_cast<int>(indices.size()) - first;
  indices.insert(indices.end(), edgy.begin(), edgy.end());
  return {first, plain + static_cast<int>(edgy.size()), plain};
}

}  // namespace

TerrainChunk::TerrainChunk(const TerrainShading& shading, const LightMap* lightMap, Vec2 origin,
                           Vec2 first, Vec2 step, bool finest) {
  constexpr double unseenBump = 0.035;  // of a quad's width: about a pixel, on low at 720 rows
  Points land;
  for (int index = 0; index < chunkSide * chunkSide; ++index) {
    const Vec2 at(index % chunkSide, index / chunkSide);
    const Vec2 place = glm::min(origin + (first + at) * step, shading.zone);
    land[index] = Vec3(place, shading.Height(place));
  }
  const std::vector<GroundVertex> vertices =
      GroundVertices(land, lightMap ? unseenBump * step.x : 0);
  std::vector<GLuint> indices;
  for (int n = 0; Quarter & quarter : quarters) {
    const glm::ivec2 corner = Corner(n++) * quarterQuads;
    Squares squares;
    for (int k = 0; lightMap != nullptr && k < std::ssize(squares); ++k) {
      squares[k] = Survey(shading, *lightMap, vertices, corner + 2 * SquareAt(k), finest);
    }
    quarter.whole = AddQuarter(squares, corner, false, indices);
    for (const GLuint index : std::span(indices).subspan(quarter.whole.first)) {
      const GroundVertex& vertex = vertices[index];
      quarter.low = glm::min(quarter.low, Vec3(glm::min(vertex.own, vertex.onParent)));
      quarter.high = glm::max(quarter.high, Vec3(glm::max(vertex.own, vertex.onParent)));
    }
    quarter.sparse = lightMap ? AddQuarter(squares, corner, true, indices) : quarter.whole;
  }
  mesh.SetVertices(vertices);
  mesh.SetIndices(indices);
}

}  // namespace render
