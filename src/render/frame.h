// What every pass is told about the frame in hand.
#pragma once
#include <functional>
#include <vector>

#include "render/gl/gl.h"
#include "render/preset.h"

namespace render {

class Horizon;
class ShadowMap;

struct Frame {
  View view;
  View culling;  // what is culled against and chooses levels of detail: `view`, unless frozen
  const Preset& preset;
  const DebugView& debug;
  Stats& stats;
  double seconds;
  const ShadowMap* shadowMap = nullptr;  // if the preset has one
  Horizon* horizon = nullptr;            // of the culling view, if hills may hide things

  // False only if the culling view can see no part of the box.
  bool Sees(Vec3 low, Vec3 high) const;
};

// How much of the sun reaches a point, from 0 to 1.
using Sunlight = std::function<double(Vec3)>;

// The flash of an explosion.
struct Light {
  Vec3 position;
  double reach, brightness;
};

// Fills the uniform block `Frame` of shaders/common.glsl.
class FrameUniforms {
 public:
  // The haze is thickest at `lowland`, a z. The block is filled at once, because to draw with an
  // unbacked block is undefined, even for a shader that reads nothing from it.
  explicit FrameUniforms(double lowland) : lowland_(lowland) { Upload({}); }

  // Keeps the few lights that matter most to this camera.
  void Upload(const View& view, double seconds = 0, std::vector<Light> lights = {}) const;

 private:
  GlName buffer_{GlName::Kind::Buffer};
  double lowland_;
};

}  // namespace render
