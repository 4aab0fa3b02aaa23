#include "render/shadow_map.h"

#include "render/land/light_map.h"

namespace render {

namespace {

constexpr int shadowTexels = 2048;
constexpr Vec3 shadowReach{38, 38, 12};  // half the box that the map covers
constexpr double shadowLead = 30;        // its centre lies this far ahead of the eye

}  // namespace

ShadowMap::ShadowMap() : depths_(glm::ivec2(shadowTexels), GL_DEPTH_COMPONENT16) {
  depths_.Set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

View ShadowMap::Begin(const View& view, Vec3 towardSun) {
  const Camera& camera = view.camera;
  const Vec3 centre = camera.eye + shadowLead * Unit(camera.lookAt - camera.eye) * Vec3(1, 1, 0.3);
  toSun_ = SunProjection(towardSun, centre - shadowReach, centre + shadowReach);
  for (int axis = 0; axis < 2; ++axis) {  // it moves by whole texels, so that edges do not crawl
    toSun_[3][axis] = glm::round(toSun_[3][axis] * shadowTexels / 2) * 2 / shadowTexels;
  }
  target_.Bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  View fromSun = view;
  fromSun.viewProjection = toSun_;
  return fromSun;
}

void ShadowMap::Bind(const Program& program) const {
  program.Set("shadowMap", depths_, 2).Set("shadowMatrix", toSun_);
}

}  // namespace render
