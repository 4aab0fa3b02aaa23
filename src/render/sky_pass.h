// The sky: a textured dome that moves with the camera, drawn last and only where nothing else is.
#pragma once
#include "render/frame.h"
#include "render/shaders.h"

class SkyPass {
 public:
  // Paints the dome's texture: the look's gradient, its sun, and its clouds over them.
  SkyPass(Shaders& shaders, const Look& look, const Preset& preset,
          const std::filesystem::path& assets);

  void Draw(const Frame& frame);

 private:
  Shaders& shaders_;
  const Program& program_;
  Texture panorama_;
  Mesh dome_{Mesh::Layout{{3}, {2}}};
  int segments_ = 0;
};
