// The ground near the player, as a quadtree of chunks. Every chunk has the same number of quads, so
// far ones are coarse. As a chunk nears the distance at which its parent takes over, geomorphing
// moves its vertices onto the parent's triangles: neighbours meet without cracks, and nothing pops.
#pragma once
#include <map>

#include "render/land/terrain_chunk.h"

namespace render {

class TerrainPass {
 public:
  // Level 0 is the finest. Each level's chunks are twice as wide as the last one's.
  struct Address {
    int level, x, y;

    auto operator<=>(const Address&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  // A quarter of a chunk: what is culled and drawn.
  struct Piece {
    const Mesh* mesh;
    TerrainChunk::Run run;
    int level;
    double distance;
    bool wet, dry;  // whether any of it lies under water, and any above
  };

  TerrainPass(Shaders& shaders, const TerrainShading& shading, const LightMap& lightMap,
              const Preset& preset, const media::Library& library);

  // What the culling view sees, nearest first. It is good until the next EvictChunks.
  std::vector<Piece> Select(const Frame& frame);

  // Close ground shows the detail map. What stands on it may be drawn before the distant ground.
  enum class Reach { Close, Distant };
  void DrawGround(const Frame& frame, std::span<const Piece> pieces, Reach reach) const;

  // `reflection` is the scene as the water reflects it, if the preset has reflections.
  void DrawWater(const Frame& frame, std::span<const Piece> pieces,
                 const Texture* reflection) const;

  // Frees the chunks that have long been out of sight. Call it once a frame.
  void EvictChunks();

 private:
  TerrainChunk& ChunkAt(Address address);
  void Visit(const Frame& frame, Address address, Vec3 focus, std::vector<Piece>& pieces);
  void Draw(const Frame& frame, const Program& program, std::span<const Piece> pieces,
            bool edges = false) const;
  void DrawLesson(const Frame& frame, std::span<const Piece> pieces, double detailRange) const;
  Vec3 Focus(const Frame& frame) const;
  double Range(const Frame& frame, int level) const;

  const TerrainShading& shading_;
  const LightMap& lightMap_;
  Shaders& shaders_;
  std::array<const Program*, 4> ground_;  // close and then distant; of each, plain and then not
  const Program& water_;
  Texture detailMap_;
  Texture packedDetail_{{1024, 512}, GL_RGBA8};  // as shaders/packed_detail.glsl reads it
  Vec2 quad_, origin_;                           // of the finest level
  int rootLevel_;
  bool simplified_;
  std::map<Address, TerrainChunk> chunks_;
  long frames_ = 0;
};

}  // namespace render
