#include "formats/asset_library.h"

#include "formats/images/image_file.h"
#include "formats/models/body.h"
#include "formats/models/ply.h"
#include "formats/wav.h"
#include "io/failure.h"
#include "io/files.h"

namespace formats {

namespace {

constexpr std::array landNames = {"valley", "dunes", "glacier"};

class AssetLibrary final : public media::Library {
 public:
  explicit AssetLibrary(std::filesystem::path assets) : assets_(std::move(assets)) {}

  media::Image GetImage(const io::FilePath& file) const override {
    return ReadImage(io::Resolve(file, assets_));
  }

  media::LoadedBody GetBody(const media::Appearance& appearance, media::Fit fit) const override {
    return LoadBody(appearance, assets_, {}, fit);
  }

  std::vector<media::PropMesh> GetProp(media::PropSet set, std::string_view name) const override {
    std::vector<media::PropMesh> levels;
    for (;;) {
      const std::filesystem::path file =
          assets_ / "props" / landNames[static_cast<std::size_t>(set)] /
          (std::string(name) + '_' + std::to_string(levels.size()) + ".ply");
      if (!levels.empty() && !std::filesystem::exists(file)) return levels;
      levels.push_back(ReadPropMesh(file));
    }
  }

  std::map<std::string, media::Sound> GetSounds() const override {
    std::map<std::string, media::Sound> sounds;
    for (const std::filesystem::path& file : io::FilesIn(assets_ / "sounds")) {
      if (io::Extension(file) != ".wav") continue;
      sounds[io::ToUtf8(file.stem())] = DecodeWav(io::ReadFile(file), io::ToUtf8(file));
    }
    if (sounds.empty()) throw io::Failure(io::ToUtf8(assets_ / "sounds") + ": holds no sounds");
    return sounds;
  }

  media::Theme GetTheme(media::PropSet land) const override {
    const auto layer = [&](const std::string& ending) {
      const std::filesystem::path file =
          assets_ / "music" / (landNames[static_cast<std::size_t>(land)] + ending);
      return DecodeWav(io::ReadFile(file), io::ToUtf8(file));
    };
    return {layer("_calm.wav"), layer("_hunt.wav"), layer("_danger.wav")};
  }

  std::string GetShader(const std::string& name) const override {
    const std::filesystem::path file = assets_ / ".." / "shaders" / io::ToPath(name);
    if (!std::filesystem::exists(file))
      throw io::Failure("shaders/" + name + ": the file is missing");
    return io::ReadFile(file);
  }

 private:
  std::filesystem::path assets_;
};

}  // namespace

std::shared_ptr<const media::Library> OpenAssets(std::filesystem::path assets) {
  return std::make_shared<AssetLibrary>(std::move(assets));
}

}  // namespace formats
