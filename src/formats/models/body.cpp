#include "formats/models/body.h"

#include <algorithm>
#include <limits>

#include "formats/images/image_file.h"
#include "formats/models/clips.h"
#include "formats/models/md2.h"
#include "formats/models/skin.h"
#include "io/failure.h"
#include "io/files.h"

namespace formats {

namespace {

// A model longer than this many times its height, such as a gun or a car, is fitted by its length.
constexpr double longestBody = 2.5;

// Measured on the first frame of standing, and only on the vertices that triangles use.
void Stand(media::Model& model, int frame, double turn, const std::string& file) {
  Vec3 low{std::numeric_limits<double>::max()}, high = -low;
  for (const media::Model::Triangle& triangle : model.triangles) {
    for (const int vertex : triangle.vertex) {
      low = glm::min(low, Vec3(model.frames[frame][vertex]));
      high = glm::max(high, Vec3(model.frames[frame][vertex]));
    }
  }
  const Vec3 size = high - low, feet{Vec2(low + high) / 2.0, low.z};
  const double unit = std::max(size.z, std::max(size.x, size.y) / longestBody);
  constexpr double smallestModel = 1e-9;
  if (unit < smallestModel)
    throw io::Failure(file + ": has no size: all its vertices lie at one point");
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
void TurnRightSideOut(media::Model& model, int frame) {
  const std::vector<glm::vec3>& vertices = model.frames[frame];
  Vec3 centre{0};
  for (const media::Model::Triangle& triangle : model.triangles)
    centre += vertices[triangle.vertex[0]];
  centre /= static_cast<double>(model.triangles.size());
  double volume = 0, unsignedVolume = 0;
  for (const media::Model::Triangle& triangle : model.triangles) {
    const auto corner = [&](int i) { return Vec3(vertices[triangle.vertex[i]]) - centre; };
    const double cone = glm::dot(corner(0), glm::cross(corner(1), corner(2)));
    volume += cone;
    unsignedVolume += std::abs(cone);
  }
  constexpr double clearShare = 0.1;
  if (volume >= -clearShare * unsignedVolume) return;
  for (media::Model::Triangle& triangle : model.triangles) {
    std::swap(triangle.vertex[0], triangle.vertex[2]);
    std::swap(triangle.uv[0], triangle.uv[2]);
  }
}

}  // namespace

media::LoadedBody LoadBody(const media::Appearance& appearance, const std::filesystem::path& assets,
                           const io::Feedback& feedback, media::Fit fit) {
  const std::filesystem::path file = io::Resolve(appearance.model, assets);
  const std::string name = io::ToUtf8(file);
  media::LoadedBody body{ReadMd2(file)};
  if (body.model.triangles.empty()) {
    throw io::Failure(name + ": has no triangles, so there would be nothing to see");
  }
  body.clips = ChooseClips(body.model.clips, appearance.clips, name);
  body.hasDeathClip = !appearance.clips.death.empty() || UsualClip(body.model.clips, Action::Death);
  if (!body.hasDeathClip) body.clips[static_cast<int>(Action::Death)].count = 1;
  const int standing = body.ClipFor(Action::Stand).first;
  if (fit == media::Fit::Standing) Stand(body.model, standing, appearance.turn, name);
  TurnRightSideOut(body.model, standing);

  if (!appearance.skin.text.empty()) {
    body.skin = ReadImage(io::Resolve(appearance.skin, assets));
  } else if (std::optional<Skin> skin = FindSkin(body.model, file, feedback)) {
    body.skin = std::move(skin->image);
  } else {
    feedback.notice(name + ": no skin lies beside it, so it is drawn plain");
    body.skin = {1, 1, {150, 140, 128, 255}};
  }
  return body;
}

media::LoadedBody LoadGlowingBody(const media::Appearance& appearance,
                                  const std::filesystem::path& assets, media::Fit fit) {
  media::LoadedBody body = LoadBody(appearance, assets, {}, fit);
  std::filesystem::path maskFile = io::Resolve(appearance.model, assets).replace_extension();
  const auto found = io::FindFile(maskFile += "_glow.png");
  const media::Image mask = found ? ReadImage(*found) : media::Image{1, 1, {0, 0, 0, 0}};
  media::Image& skin = body.skin;
  for (int y = 0; y < skin.height; ++y) {
    for (int x = 0; x < skin.width; ++x) {
      const int texel = y * mask.height / skin.height * mask.width + x * mask.width / skin.width;
      skin.rgba[4 * (y * skin.width + x) + 3] = mask.rgba[4 * texel];
    }
  }
  return body;
}

}  // namespace formats
