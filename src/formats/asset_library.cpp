#include "formats/asset_library.h"

#include "formats/images/image_file.h"
#include "formats/models/body.h"
#include "formats/models/ply.h"
#include "formats/wav.h"
#include "io/failure.h"
#include "io/files.h"

namespace formats {

namespace fs = std::filesystem;

namespace {

std::string LandName(media::PropSet land) {
  return std::string(media::propSetNames.begin()[static_cast<int>(land)]);
}

media::Sound ReadWav(const fs::path& file) {
  return DecodeWav(io::ReadFile(file), io::ToUtf8(file));
}

class AssetLibrary final : public media::Library {
 public:
  explicit AssetLibrary(fs::path assets) : assets_(std::move(assets)) {}

  media::Image GetImage(const io::FilePath& file) const override {
    return ReadImage(io::Resolve(file, assets_));
  }

  media::LoadedBody GetBody(const media::Appearance& appearance, media::Fit fit) const override {
    return LoadBody(appearance, assets_, {}, fit);
  }

  std::vector<media::PropMesh> GetProp(media::PropSet set, std::string_view name) const override {
    const fs::path folder = assets_ / "props" / LandName(set);
    for (std::vector<media::PropMesh> levels;;) {
      const fs::path file =
          folder / (std::string(name) + '_' + std::to_string(levels.size()) + ".ply");
      if (!levels.empty() && !fs::exists(file)) return levels;
      levels.push_back(ReadPropMesh(file));
    }
  }

  std::map<std::string, media::Sound> GetSounds() const override {
    std::map<std::string, media::Sound> sounds;
    for (const fs::path& file : io::FilesIn(assets_ / "sounds")) {
      if (io::Extension(file) == ".wav") sounds[io::ToUtf8(file.stem())] = ReadWav(file);
    }
    if (sounds.empty()) io::FailIn(assets_ / "sounds", "holds no sounds");
    return sounds;
  }

  media::Theme GetTheme(media::PropSet land) const override {
    const auto layer = [&](const std::string& ending) {
      return ReadWav(assets_ / "music" / (LandName(land) + ending));
    };
    return {layer("_calm.wav"), layer("_hunt.wav"), layer("_danger.wav")};
  }

  std::string GetShader(const std::string& name) const override {
    const fs::path file = assets_ / ".." / "shaders" / io::ToPath(name);
    if (!fs::exists(file)) throw io::Failure("shaders/" + name + ": the file is missing");
    return io::ReadFile(file);
  }

 private:
  fs::path assets_;
};

}  // namespace

std::shared_ptr<const media::Library> OpenAssets(fs::path assets) {
  return std::make_shared<AssetLibrary>(std::move(assets));
}

}  // namespace formats
