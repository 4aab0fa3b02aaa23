#include "io/body.h"

#include <algorithm>
#include <limits>

#include "base/failure.h"
#include "io/clips.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/md2.h"
#include "io/skin.h"
#include "io/text.h"

namespace {

// A model longer than this many times its height, such as a gun or a car, is fitted by its length.
constexpr double longestBody = 2.5;

Clip NamedClip(const Model& model, const std::string& name, const std::string& file) {
  std::vector<std::string> names;
  for (const Clip& clip : model.clips) {
    if (clip.name == Lower(name)) return clip;
    names.push_back(clip.name);
  }
  throw Failure(file + ": has no clip " + Quoted(name) + "; " + Suggestion(name, names));
}

// An action with no clip of its own stands; with no clip for that, the first will do.
void ChooseClips(Body& body, const Appearance::Clips& named, const std::string& file) {
  const std::array names{named.stand, named.run,    named.attack,
                         named.pain,  named.salute, named.death};
  Clip fallback = body.model.clips.front();
  for (int i = 0; i < actionCount; ++i) {
    const auto action = static_cast<Action>(i);
    const Clip* usual = UsualClip(body.model.clips, action);
    body.clips[i] = !names[i].empty() ? NamedClip(body.model, names[i], file)
                    : usual           ? *usual
                                      : fallback;
    if (action == Action::Stand) fallback = body.clips[i];
    if (action == Action::Death) body.hasDeathClip = usual || !names[i].empty();
  }
  if (!body.hasDeathClip) body.clips[static_cast<int>(Action::Death)].count = 1;
}

// Measured on the first frame of standing, and only on the vertices that triangles use.
void Stand(Model& model, int frame, double turn, const std::string& file) {
  Vec3 low{std::numeric_limits<double>::max()}, high = -low;
  for (const Model::Triangle& triangle : model.triangles) {
    for (const int vertex : triangle.vertex) {
      low = glm::min(low, Vec3(model.frames[frame][vertex]));
      high = glm::max(high, Vec3(model.frames[frame][vertex]));
    }
  }
  const Vec3 size = high - low, feet{Vec2(low + high) / 2.0, low.z};
  const double unit = std::max(size.z, std::max(size.x, size.y) / longestBody);
  constexpr double smallestModel = 1e-9;
  if (unit < smallestModel)
    throw Failure(file + ": has no size: all its vertices lie at one point");
  const Vec2 x = Heading(turn), y{-x.y, x.x};
  for (std::vector<glm::vec3>& vertices : model.frames) {
    for (glm::vec3& vertex : vertices) {
      const Vec3 fitted = (Vec3(vertex) - feet) / unit;
      vertex = Vec3(fitted.x * x + fitted.y * y, fitted.z);
    }
  }
}

// Some exporters mirror a model, which turns it inside out. Then the volume that its faces enclose
// is negative. An open sheet encloses next to none, and is left alone.
void TurnRightSideOut(Model& model, int frame) {
  const std::vector<glm::vec3>& vertices = model.frames[frame];
  Vec3 centre{0};
  for (const Model::Triangle& triangle : model.triangles) centre += vertices[triangle.vertex[0]];
  centre /= static_cast<double>(model.triangles.size());
  double volume = 0, unsignedVolume = 0;
  for (const Model::Triangle& triangle : model.triangles) {
    const auto corner = [&](int i) { return Vec3(vertices[triangle.vertex[i]]) - centre; };
    const double cone = glm::dot(corner(0), glm::cross(corner(1), corner(2)));
    volume += cone;
    unsignedVolume += std::abs(cone);
  }
  constexpr double clearShare = 0.1;
  if (volume >= -clearShare * unsignedVolume) return;
  for (Model::Triangle& triangle : model.triangles) {
    std::swap(triangle.vertex[0], triangle.vertex[2]);
    std::swap(triangle.uv[0], triangle.uv[2]);
  }
}

}  // namespace

Body LoadBody(const Appearance& appearance, const std::filesystem::path& assets,
              const Feedback& feedback, Fit fit) {
  const std::filesystem::path file = Resolve(appearance.model, assets);
  const std::string name = ToUtf8(file);
  Body body{ReadMd2(file)};
  if (body.model.triangles.empty()) {
    throw Failure(name + ": has no triangles, so there would be nothing to see");
  }
  ChooseClips(body, appearance.clips, name);
  const int standing = body.ClipFor(Action::Stand).first;
  if (fit == Fit::Standing) Stand(body.model, standing, appearance.turn, name);
  TurnRightSideOut(body.model, standing);

  if (!appearance.skin.text.empty()) {
    body.skin = ReadImage(Resolve(appearance.skin, assets));
  } else if (std::optional<Skin> skin = FindSkin(body.model, file, feedback)) {
    body.skin = std::move(skin->image);
  } else {
    feedback.notice(name + ": no skin lies beside it, so it is drawn plain");
    body.skin = {1, 1, {150, 140, 128, 255}};
  }
  return body;
}
