// Grass around the camera: tufts of one-triangle blades, sown a square at a time as they come into
// sight. The nth tuft of a square shrinks away at a distance that falls as 1 / sqrt(n), so about as
// many cover each pixel near and far, and a square needs only its first few when it is distant.
#pragma once
#include <map>

#include "base/random.h"
#include "render/land/light_map.h"

namespace render {

class GrassPass {
 public:
  GrassPass(Shaders& shaders, const TerrainShading& shading, const LightMap& lightMap);

  void Draw(const Frame& frame);

 private:
  struct Vertex {
    glm::vec4 root;    // and the distance at which the tuft is gone
    glm::vec4 offset;  // from the root: in the world, and across the screen in blade widths
    glm::vec<4, std::uint8_t> colour;  // albedo, and how sunlit it is
  };

  struct Square {
    Mesh mesh{{{4}, {4}, {4, GL_UNSIGNED_BYTE}}};
    Vec3 low{campaign::farthest}, high{-campaign::farthest};
    std::vector<int> ends;  // the number of vertices in the first n + 1 tufts
  };

  void Sow(Square& square, glm::ivec2 address, int tufts, const Preset& preset) const;
  void AddTuft(std::vector<Vertex>& vertices, Vec2 place, double range, int blades,
               Random random) const;

  const TerrainShading& shading_;
  const LightMap& lightMap_;
  const Program& program_;
  std::map<std::pair<int, int>, Square> squares_;
};

}  // namespace render
