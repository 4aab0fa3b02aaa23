#include "formats/models/skin.h"

#include <algorithm>
#include <tuple>

#include "formats/images/image_file.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/text.h"

namespace formats {

namespace fs = std::filesystem;

namespace {

std::string Stem(const std::string& name) { return name.substr(0, name.rfind('.')); }
std::string LowerName(const fs::path& file) { return io::Lower(io::ToUtf8(file.filename())); }

// Player models come with a portrait for each skin, such as "grunt_i.pcx".
bool IsIcon(const std::string& stem) {
  return stem.ends_with("_i") || stem.starts_with("i_") || stem.starts_with("icon") ||
         stem.ends_with("icon") || stem.starts_with("thumb") || stem.starts_with("._");
}

// How sure a guess is, for a picture that nothing names. Lower is likelier.
int SkinRank(const fs::path& picture, const fs::path& modelFile,
             const std::vector<fs::path>& files) {
  const std::string stem = Stem(LowerName(picture));
  const auto has = [&](std::string_view part) { return stem.find(part) != std::string::npos; };
  const auto lies = [&](const std::string& wanted, bool isModel) {
    return std::ranges::any_of(files, [&](const fs::path& file) {
      return (io::Extension(file) == ".md2") == isModel && Stem(LowerName(file)) == wanted;
    });
  };
  if (has("preview") || has("screen") || has("shot") || has("_norm") || has("bump") || has("_glow"))
    return 4;
  if (lies(stem, true) || has("weapon") || stem.starts_with("w_")) return 3;  // another model's
  if (has("skin") || has(Stem(LowerName(modelFile))) || lies(stem + "_i", false)) {
    return stem.starts_with("ctf_") ? 1 : 0;  // team colours come second
  }
  return 2;
}

}  // namespace

std::optional<Skin> FindSkin(const media::Model& model, const fs::path& modelFile,
                             const io::Feedback& feedback) {
  std::vector<std::string> wanted;
  for (const std::string& name : model.skinNames) {
    wanted.push_back(io::Lower(name.substr(name.find_last_of("/\\:") + 1)));
  }
  wanted.insert(wanted.end(), {LowerName(modelFile), "skin"});

  // Sorted by the name that they match, and then by the extension, the doubt and the larger size.
  std::vector<std::tuple<std::ptrdiff_t, int, std::intmax_t, fs::path>> candidates;
  const std::vector<fs::path> files = io::FilesIn(modelFile.parent_path());
  for (const fs::path& file : files) {
    const std::string name = LowerName(file);
    const auto match = std::ranges::find(wanted, Stem(name), Stem);
    if (!IsPicture(file) || (match == wanted.end() && IsIcon(Stem(name)))) continue;
    const int skinRank = match == wanted.end() ? SkinRank(file, modelFile, files) : *match != name;
    std::error_code error;
    const auto size = static_cast<std::intmax_t>(fs::file_size(file, error));
    candidates.emplace_back(match - wanted.begin(), skinRank, -size, file);
  }
  std::ranges::sort(candidates);
  for (const auto& [rank, skinRank, size, file] : candidates) {
    try {
      return Skin{file, ReadImage(file)};
    } catch (const io::Failure& failure) {
      feedback.notice(std::string(failure.what()) + "; it is not used as a skin");
    }
  }
  return std::nullopt;
}

}  // namespace formats
