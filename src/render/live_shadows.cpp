#include "render/live_shadows.h"

#include "render/land/light_map.h"

namespace render {

namespace {

constexpr int liveTexels = 2048;
constexpr Vec3 liveReach{38, 38, 12};  // half the box that the map covers
constexpr double liveLead = 30;        // its centre lies this far ahead of the eye

}  // namespace

LiveShadows::LiveShadows() : depths_(glm::ivec2(liveTexels), GL_DEPTH_COMPONENT16) {
  depths_.Set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

View LiveShadows::Begin(const View& view, Vec3 towardSun) {
  const Camera& camera = view.camera;
  const Vec3 centre = camera.eye + liveLead * Unit(camera.lookAt - camera.eye) * Vec3(1, 1, 0.3);
  toSun_ = SunProjection(towardSun, centre - liveReach, centre + liveReach);
  for (int axis = 0; axis < 2; ++axis) {  // it moves by whole texels, so that edges do not crawl
    toSun_[3][axis] = glm::round(toSun_[3][axis] * liveTexels / 2) * 2 / liveTexels;
  }
  target_.Bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  View fromSun = view;
  fromSun.viewProjection = toSun_;
  return fromSun;
}

void LiveShadows::Bind(const Program& program) const {
  program.Set("liveDepths", depths_, 2).Set("liveToSun", toSun_);
}

}  // namespace render
