#include "render/frame.h"

#include <algorithm>
#include <cmath>

#include "render/land/horizon.h"

namespace render {

namespace {

constexpr int mostLights = 4;
constexpr double clockPeriod = 3600;  // the shaders' clock wraps before a float grows coarse

// The std140 layout of the block.
struct Block {
  glm::mat4 viewProjection;
  glm::vec3 eye;
  float seconds;
  glm::vec3 right;
  float focalLength;
  glm::vec3 up;
  float lowland;
  std::array<glm::vec4, mostLights> lights;
  glm::vec4 brightness;
};

}  // namespace

bool Frame::Sees(Vec3 low, Vec3 high) const {
  return culling.Sees(low, high) && (horizon == nullptr || !horizon->Hides(low, high));
}

void FrameUniforms::Upload(const View& view, double seconds, std::vector<Light> lights) const {
  const BillBoard::Axes axes = BillBoard::Facing(view.camera);
  Block block{view.viewProjection,
              view.camera.eye,
              static_cast<float>(std::fmod(seconds, clockPeriod)),
              axes.right,
              static_cast<float>(view.FocalLength()),
              axes.up,
              static_cast<float>(lowland_),
              {},
              glm::vec4(0)};
  block.lights.fill({0, 0, 0, 1});

  std::erase_if(lights, [&](const Light& light) {
    return light.reach <= 0 || !view.Sees(light.position, light.reach);
  });
  std::ranges::sort(lights, std::greater{}, [&](const Light& light) {
    return light.brightness * light.reach / (glm::distance(light.position, view.camera.eye) + 1);
  });
  for (int i = 0; i < mostLights && i < std::ssize(lights); ++i) {
    block.lights[i] = Vec4(lights[i].position, 1 / lights[i].reach);
    block.brightness[i] = static_cast<float>(lights[i].brightness);
  }
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace render
