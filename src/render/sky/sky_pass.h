// The sky: a textured dome that moves with the camera. It is drawn first, and needs no depth test.
#pragma once
#include "render/frame.h"
#include "render/gl/shaders.h"

namespace render {

struct DomeVertex {
  glm::vec3 direction;
  glm::vec2 uv;
};

class SkyPass {
 public:
  // Bakes the dome's texture: the look's gradient, its sun, and its clouds over them.
  SkyPass(Shaders& shaders, const media::Look& look, const Preset& preset,
          const media::Library& library);

  // If the frame has a horizon, it leaves out what the land will cover.
  void Draw(const Frame& frame);

 private:
  Shaders& shaders_;
  const Program& program_;
  Texture panorama_;
  std::vector<DomeVertex> whole_;
  Mesh dome_{Mesh::Layout{{3}, {2}}};
  int segments_ = 0;
};

}  // namespace render
