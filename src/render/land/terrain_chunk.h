// A square of the ground's mesh, 16 quads a side. It is culled and drawn by quarters.
#pragma once
#include "render/land/light_map.h"

namespace render {

struct TerrainChunk {
  static constexpr int quads = 16;

  // A run of the mesh's indices. The first `plain` of them may be shaded per vertex.
  struct Run {
    int first = 0, count = 0, plain = 0;
  };

  struct Quarter {
    Vec3 low{campaign::farthest}, high{-campaign::farthest};
    Run whole, sparse;  // the same surface; the second has one quad for four that lie flat
  };

  // Vertex (i, j) lies at origin + (first + (i, j)) * step. Only with a `lightMap` is the chunk
  // simplified: it flattens the smallest bumps, and has plain quads. The `finest` keeps them plain
  // at all costs.
  TerrainChunk(const TerrainShading& shading, const LightMap* lightMap, Vec2 origin, Vec2 first,
               Vec2 step, bool finest);

  static glm::ivec2 Corner(int quarter) { return {quarter % 2, quarter / 2}; }

  Mesh mesh{Mesh::Layout{{3}, {3}, {3}}};
  std::array<Quarter, 4> quarters;
  long lastSeen = 0;
};

}  // namespace render
