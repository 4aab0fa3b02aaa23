#include "formats/models/body.h"

#include <algorithm>
#include <limits>
#include <span>

#include "formats/images/image_file.h"
#include "formats/models/atlas.h"
#include "formats/models/clips.h"
#include "formats/models/gltf/gltf.h"
#include "formats/models/md2.h"
#include "formats/models/skin.h"
#include "io/failure.h"
#include "io/files.h"

namespace formats {

namespace fs = std::filesystem;

namespace {

// A model longer than this many times its height, such as a gun or a car, is fitted by its length.
constexpr double longestBody = 2.5;

// Measured on the first frame of standing, and only on the vertices that `measured` use.
void Stand(media::Model& model, std::span<const media::Model::Triangle> measured, int frame,
           double turn, const fs::path& file) {
  Vec3 low{std::numeric_limits<double>::max()}, high = -low;
  for (const media::Model::Triangle& triangle : measured) {
    for (const int vertex : triangle.vertex) {
      low = glm::min(low, Vec3(model.frames[frame][vertex]));
      high = glm::max(high, Vec3(model.frames[frame][vertex]));
    }
  }
  const Vec3 size = high - low, feet{Vec2(low + high) / 2.0, low.z};
  const double unit = std::max(size.z, std::max(size.x, size.y) / longestBody);
  constexpr double smallestModel = 1e-9;
  if (unit < smallestModel) io::FailIn(file, "has no size: all its vertices lie at one point");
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

// Gathers a body's triangles and materials, and at last gives it its one skin.
class BodyLoader {
 public:
  BodyLoader(const media::Appearance& appearance, const fs::path& assets,
             const io::Feedback& feedback)
      : appearance_(appearance),
        assets_(assets),
        feedback_(feedback),
        file_(io::Resolve(appearance.model, assets)) {}

  media::LoadedBody Load(media::Fit fit) {
    const bool gltf = IsGltf(file_);
    gltf ? LoadGltf(fit) : LoadMd2();
    if (!body_.hasDeathClip) body_.clips[static_cast<int>(Action::Death)].count = 1;
    if (fit == media::Fit::Standing) {
      const std::vector<media::Model::Triangle> unarmed = body_.model.triangles;
      if (!gltf) AddWeapon();
      Stand(body_.model, unarmed, Standing(), appearance_.turn, file_);
    }
    gltf || materials_.size() > 1 ? PaintSkin(body_, materials_, paints_) : KeepSkin(materials_[0]);
    return std::move(body_);
  }

 private:
  int Standing() const { return body_.ClipFor(Action::Stand).first; }

  void Choose(const std::vector<Clip>& clips) {
    if (body_.model.triangles.empty())
      io::FailIn(file_, "has no triangles, so there would be nothing to see");
    body_.clips = ChooseClips(clips, appearance_.clips, io::ToUtf8(file_));
    const bool named = !appearance_.clips[static_cast<int>(Action::Death)].empty();
    body_.hasDeathClip = named || UsualClip(clips, Action::Death);
  }

  SharedImage Picture(const fs::path& file) {
    body_.sources.push_back(file);
    return std::make_shared<media::Image>(ReadImage(file));
  }

  // The level's choice, or null.
  SharedImage NamedSkin() {
    return appearance_.skin.text.empty() ? nullptr
                                         : Picture(io::Resolve(appearance_.skin, assets_));
  }

  SharedImage GlowMask(fs::path model) {
    const auto found = io::FindFile(model.replace_extension() += "_glow.png");
    return found ? Picture(*found) : nullptr;
  }

  void AddMd2Material(const media::Model& model, const fs::path& file, SharedImage image) {
    const fs::path heightMap = io::ToPath(appearance_.heightMap.text);
    if (auto skin = image ? std::nullopt : FindSkin(model, file, feedback_, heightMap)) {
      image = std::make_shared<media::Image>(std::move(skin->image));
      body_.sources.push_back(skin->file);
    }
    const bool cutOut = image && ShowsThrough(*image);
    materials_.push_back({.image = image,
                          .glow = GlowMask(file),
                          .colour = image ? glm::vec4(1) : plainColour,
                          .cutoff = cutOut ? 0.5F : 0});
    paints_.resize(paints_.size() + model.triangles.size(), {.material = materials_.size() - 1});
  }

  void LoadMd2() {
    body_.model = ReadMd2(file_);
    Choose(body_.model.clips);
    TurnRightSideOut(body_.model, Standing());
    AddMd2Material(body_.model, file_, NamedSkin());
  }

  // A player's weapon is a model of its own, with the same frames but for those of dying.
  void AddWeapon() {
    const std::string name = io::LowerName(file_);
    media::Model& model = body_.model;
    const bool player = name == "tris.md2" || model.frames.size() >= shortestStandardModel;
    const auto file = io::FindFile(file_.parent_path() / "weapon.md2");
    if (!file || !player || name == "weapon.md2" || name.starts_with("w_")) return;
    try {
      body_.sources.push_back(*file);
      media::Model weapon = ReadMd2(*file);
      if (weapon.triangles.empty()) return;
      if (weapon.frames.size() < std::min<std::size_t>(model.frames.size(), shortestStandardModel))
        io::FailIn(*file, "has fewer frames than its player");
      TurnRightSideOut(weapon, 0);
      AddMd2Material(weapon, *file, nullptr);
      for (media::Model::Triangle triangle : weapon.triangles) {
        for (int& vertex : triangle.vertex) vertex += static_cast<int>(model.frames[0].size());
        model.triangles.push_back(triangle);
      }
      const std::vector<glm::vec3> gone(weapon.frames[0].size(), weapon.frames.back()[0]);
      weapon.frames.resize(model.frames.size(), gone);
      for (std::size_t i = 0; i < model.frames.size(); ++i)
        model.frames[i].insert(model.frames[i].end(), weapon.frames[i].begin(),
                               weapon.frames[i].end());
    } catch (const io::Failure& failure) {
      feedback_.notice(std::string(failure.what()) + "; the player is drawn without it");
    }
  }

  void LoadGltf(media::Fit fit) {
    const SharedImage skin = NamedSkin(), glow = GlowMask(file_);
    GltfModel gltf = ReadGltf(file_, skin ? io::Feedback() : feedback_);
    body_.sources.insert(body_.sources.end(), gltf.sources.begin(), gltf.sources.end());
    body_.model.triangles = std::move(gltf.triangles);
    const std::vector<Clip> clips = gltf.rig.Clips();
    Choose(clips);
    const auto standing = std::ranges::find(clips, Standing(), &Clip::first) - clips.begin();
    gltf.rig.Bake(body_, fit == media::Fit::Standing ? Upright(gltf.rig, standing, feedback_)
                                                     : glm::dmat3(1));
    paints_ = std::move(gltf.paints);
    materials_ = std::move(gltf.materials);
    const float cutoff = skin && ShowsThrough(*skin) ? 0.5F : 0;
    for (Material& material : materials_) {
      if (skin) material = {.image = skin, .cutoff = cutoff};
      material.glow = glow;
    }
  }

  // One MD2's skin needs no atlas.
  void KeepSkin(const Material& material) {
    const glm::u8vec4 plain = glm::round(plainColour * 255.0F);
    media::Image& skin = body_.skin;
    skin = material.image ? *material.image : media::Image{1, 1, {plain.r, plain.g, plain.b, 0}};
    if (material.cutoff > 0) body_.cutOut = skin;
    const media::Image unlit{1, 1, {0, 0, 0, 0}}, &mask = material.glow ? *material.glow : unlit;
    for (int y = 0; y < skin.height; ++y) {
      for (int x = 0; x < skin.width; ++x) {
        const int texel = y * mask.height / skin.height * mask.width + x * mask.width / skin.width;
        skin.rgba[4 * (y * skin.width + x) + 3] = mask.rgba[4 * texel];
      }
    }
  }

  const media::Appearance& appearance_;
  const fs::path& assets_;
  const io::Feedback& feedback_;
  fs::path file_;
  media::LoadedBody body_;
  std::vector<Material> materials_;
  std::vector<Paint> paints_;
};

}  // namespace

media::LoadedBody LoadBody(const media::Appearance& appearance, const fs::path& assets,
                           const io::Feedback& feedback, media::Fit fit) {
  return BodyLoader(appearance, assets, feedback).Load(fit);
}

}  // namespace formats
