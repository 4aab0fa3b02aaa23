#include "formats/models/skin.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "formats/images/image_file.h"
#include "formats/models/inner_path.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/text.h"

namespace formats {

namespace fs = std::filesystem;

namespace {

// In lower case.
std::string Stem(const fs::path& file) {
  const std::string name = io::LowerName(file);
  return name.substr(0, name.rfind('.'));
}

std::intmax_t LargestFirst(const fs::path& file) {
  std::error_code error;
  return -static_cast<std::intmax_t>(fs::file_size(file, error));
}

// Player models come with a portrait for each skin, such as "grunt_i.pcx".
bool IsIcon(const std::string& stem) {
  return stem.ends_with("_i") || stem.starts_with("i_") || stem.starts_with("icon") ||
         stem.ends_with("icon") || stem.starts_with("thumb") || stem.starts_with("._");
}

// How sure a guess is, for a picture that nothing names. Lower is likelier.
int SkinRank(const fs::path& picture, const fs::path& modelFile,
             const std::vector<fs::path>& files) {
  const std::string stem = Stem(picture);
  const auto has = [&](std::string_view part) { return stem.find(part) != std::string::npos; };
  const auto lies = [&](const std::string& wanted, bool isModel) {
    return std::ranges::any_of(files, [&](const fs::path& file) {
      return (io::Extension(file) == ".md2") == isModel && Stem(file) == wanted;
    });
  };
  if (has("preview") || has("screen") || has("shot") || has("_norm") || has("bump") || has("_glow"))
    return 4;
  if (lies(stem, true) || has("weapon") || stem.starts_with("w_")) return 3;  // another model's
  if (has("skin") || has(Stem(modelFile)) || lies(stem + "_i", false)) {
    return stem.starts_with("ctf_") ? 1 : 0;  // team colours come second
  }
  return 2;
}

// The pictures that have this name but for its case and extension, the exact one first.
std::vector<fs::path> Namesakes(const fs::path& wanted) {
  std::vector<fs::path> files = io::FilesIn(wanted.parent_path());
  std::erase_if(
      files, [&](const fs::path& file) { return !IsPicture(file) || Stem(file) != Stem(wanted); });
  std::ranges::stable_sort(files, {}, [&](const fs::path& file) {
    return std::pair(io::LowerName(file) != io::LowerName(wanted), LargestFirst(file));
  });
  return files;
}

// The likeliest first.
std::vector<fs::path> Guesses(const fs::path& modelFile) {
  const std::vector<fs::path> files = io::FilesIn(modelFile.parent_path());
  std::vector<std::tuple<int, std::intmax_t, fs::path>> ranked;
  for (const fs::path& file : files) {
    if (IsPicture(file) && !IsIcon(Stem(file)))
      ranked.emplace_back(SkinRank(file, modelFile, files), LargestFirst(file), file);
  }
  std::ranges::sort(ranked);
  std::vector<fs::path> guesses = Namesakes(modelFile.parent_path() / "skin");
  for (const auto& [rank, size, file] : ranked) guesses.push_back(file);
  return guesses;
}

}  // namespace

std::optional<Skin> FindSkin(const media::Model& model, const fs::path& modelFile,
                             const io::Feedback& feedback, const fs::path& heightMap) {
  std::set<fs::path> tried;
  const auto firstReadable = [&](const std::vector<fs::path>& files) -> std::optional<Skin> {
    for (const fs::path& file : files) {
      if (!tried.insert(file).second || io::SameFile(file, heightMap)) continue;
      try {
        return Skin{file, ReadImage(file)};
      } catch (const io::Failure& failure) {
        feedback.notice(std::string(failure.what()) + "; it is not used as a skin");
      }
    }
    return std::nullopt;
  };
  for (const std::string& name : model.skinNames) {
    for (const fs::path& place : PlacesOf(name, modelFile)) {
      if (auto skin = firstReadable(Namesakes(place))) return skin;
    }
  }
  if (auto skin = firstReadable(Namesakes(modelFile))) return skin;

  const bool namesOne = !model.skinNames.empty() && !model.skinNames[0].empty();
  std::string cause = io::ToUtf8(modelFile) + ": ";
  cause +=
      namesOne ? "no skin " + io::Quoted(model.skinNames[0]) + " can be read" : "names no skin";
  std::optional<Skin> skin = firstReadable(Guesses(modelFile));
  if (!skin) {
    feedback.notice(cause + ", so it is drawn plain; put its picture beside it");
  } else if (namesOne || Stem(skin->file) != "skin") {
    feedback.notice(cause + ", so " + io::Quoted(io::ToUtf8(skin->file.filename())) +
                    " is a guess; a level's `skin` key chooses another");
  }
  return skin;
}

}  // namespace formats
