#include "render/view.h"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace render {

View::View(const Camera& from, Viewport into)
    : camera(from),
      viewport(into),
      worldToEye(glm::lookAt(from.eye, from.lookAt, from.up)),
      projection(glm::perspective(glm::radians(from.fieldOfView),
                                  static_cast<double>(into.width) / std::max(into.height, 1),
                                  nearPlane, farPlane)),
      viewProjection(projection * worldToEye) {
  // A point is inside if -w <= x, y <= w in clip space, so each side is a sum of two rows.
  const glm::dmat4 rows = glm::transpose(viewProjection);
  sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
  for (Vec4& side : sides_) side /= glm::length(Vec3(side));
}

bool View::Sees(Vec3 low, Vec3 high) const {
  const Vec3 centre = (low + high) / 2.0, half = (high - low) / 2.0;
  return std::ranges::all_of(sides_, [&](Vec4 side) {
    return glm::dot(side, Vec4(centre, 1)) >= -glm::dot(glm::abs(Vec3(side)), half);
  });
}

bool View::Sees(Vec3 centre, double radius) const {
  return std::ranges::all_of(sides_,
                             [&](Vec4 side) { return glm::dot(side, Vec4(centre, 1)) >= -radius; });
}

}  // namespace render
