// The land beyond the zone, out to the horizon: rings of flat facets, each with one baked colour.
// Facets grow with distance, so that all are about as large on the screen, and they never change.
#pragma once
#include "render/frame.h"
#include "render/gl/shaders.h"
#include "render/land/terrain_shading.h"

namespace render {

class BackdropPass {
 public:
  BackdropPass(Shaders& shaders, const TerrainShading& shading, const Preset& preset);

  void Draw(const Frame& frame) const;

 private:
  // A run of triangles that is culled as one.
  struct Patch {
    int first, count;
    Vec3 low{campaign::farthest}, high{-campaign::farthest};
  };

  const Program& program_;
  Mesh mesh_{{{3}, {4, GL_UNSIGNED_BYTE}}};
  std::vector<Patch> patches_;  // the inner ones first
};

}  // namespace render
