// glTF has y up and the face toward +z, but not every exporter is told so.
#include "formats/models/gltf/rig.h"
#include "io/text.h"

namespace formats {

namespace {

// A character stands on its origin. One that has y = 0 through its middle, and ends at z = 0,
// is lying down. Gives the sign of z that its head has, or 0.
double LiesAlongZ(const std::vector<glm::vec3>& vertices) {
  glm::vec3 low = vertices[0], high = low;
  for (const glm::vec3& vertex : vertices) {
    low = min(low, vertex);
    high = max(high, vertex);
  }
  const glm::vec3 size = high - low;
  if (std::min(-low.y, high.y) < 0.1 * size.y || size.z <= 0.3 * size.y) return 0;
  return std::abs(low.z) < 0.03 * size.z ? 1 : std::abs(high.z) < 0.03 * size.z ? -1 : 0;
}

// From the middle of the nodes that `from` names to that of those that `to` names; or nothing.
// A name of one letter is an ending, as in "arm.L".
Vec3 Between(const Rig& rig, const std::vector<Mat4>& joints, std::string_view from,
             std::string_view to) {
  const auto middle = [&](std::string_view word) {
    Vec4 sum(0);
    for (const Rig::Node& node : rig.nodes) {
      const std::string name = io::Lower(node.name);
      const bool ends = name.size() > 2 && name.ends_with(word) && name.end()[-2] < 'a';
      if (word.size() == 1 ? ends : name.find(word) != std::string::npos)
        sum += joints[node.index][3];
    }
    return sum;
  };
  const Vec4 a = middle(from), b = middle(to);
  return a.w > 0 && b.w > 0 ? Vec3(b / b.w - a / a.w) : Vec3(0);
}

}  // namespace

glm::dmat3 Upright(const Rig& rig, std::size_t animation, const io::Feedback& feedback) {
  const double head = LiesAlongZ(rig.Posed(animation, 0));
  const glm::dmat3 raise =
      head == 0 ? glm::dmat3(1) : glm::dmat3({1, 0, 0}, {0, 0, -head}, {0, head, 0});
  const auto notice = [&](const char* words) { feedback.notice(rig.file + ": " + words); };
  if (head != 0)
    notice(
        "seems to lie down, so it is stood up; export it with +Y up, and its feet at the origin");

  // Left and right are sometimes misnamed, so toes or a tail must agree with them.
  const std::vector<Mat4> joints = rig.JointMatrices(rig.PoseAt(animation, 0));
  const auto way = [&](std::string_view from, std::string_view to) {
    return raise * Between(rig, joints, from, to);
  };
  const Vec3 up(0, 1, 0), front = cross(way("right", "left") + way("r", "l"), up);
  const Vec3 ahead = way("foot", "toe") + way("tail", "head");
  const double clearly = 0.8 * length(front);
  for (const Vec3 facing : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, -1)}) {
    if (dot(front, facing) <= clearly || dot(ahead, facing) <= 0.8 * std::hypot(ahead.x, ahead.z))
      continue;
    notice("its bones do not face +z, so it is turned; a level's `turn` key turns it further");
    return transpose(glm::dmat3(cross(up, facing), up, facing)) * raise;
  }
  return raise;
}

}  // namespace formats
