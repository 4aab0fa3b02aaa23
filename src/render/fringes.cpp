#include "render/fringes.h"

#include "render/gl/shaders.h"

namespace render {

void Fringes::Add(int side, Vec3 colour, double opacity) {
  Vec4& tint = tints_[side > 0 ? 1 : 0];
  tint = glm::mix(tint, Vec4(colour, 1), opacity);
}

void Fringes::Draw(const Program& program, const Viewport& viewport) const {
  const double width = 0.21 * std::min(1.0 * viewport.height / viewport.width, 0.75);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  for (const int side : {-1, 1}) {
    const Vec4 tint = tints_[side > 0 ? 1 : 0];
    // An unlit one is a pixel wide, so that the first wound finds its shader ready.
    const double inner = 1 - 2 * (tint.a > 0 ? width : 1.0 / viewport.width);
    program.Use().Set("span", Vec2(side, side * inner)).Set("tint", tint).DrawScreen();
  }
  glDisable(GL_BLEND);
}

}  // namespace render
