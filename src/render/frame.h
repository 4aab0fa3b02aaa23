// What every pass is told about the frame in hand.
#pragma once
#include <vector>

#include "render/gl/gl.h"
#include "render/preset.h"

namespace render {

class Horizon;
class LiveShadows;

struct Frame {
  View view;
  View culling;  // what is culled against and chooses levels of detail: `view`, unless frozen
  const Preset& preset;
  const DebugView& debug;
  Stats& stats;
  double seconds;
  const LiveShadows* liveShadows = nullptr;  // if the preset has them
  Horizon* horizon = nullptr;                // of the culling view, if hills may hide things

  // False only if the culling view can see no part of the box.
  bool Sees(Vec3 low, Vec3 high) const;
};

// The flash of an explosion.
struct Light {
  Vec3 position;
  double reach, brightness;
};

// Fills the uniform block `Frame` of shaders/common.glsl.
class FrameUniforms {
 public:
  // The haze is thickest at `lowland`, a z.
  explicit FrameUniforms(double lowland) : lowland_(lowland) {}

  // Keeps the few lights that matter most to this camera.
  void Upload(const View& view, double seconds = 0, std::vector<Light> lights = {}) const;

 private:
  GlName buffer_{GlName::Kind::Buffer};
  double lowland_;
};

}  // namespace render
