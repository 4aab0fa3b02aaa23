#include "formats/models/inner_path.h"

#include <algorithm>

#include "io/encoding.h"
#include "io/files.h"
#include "io/text.h"

namespace formats {

namespace fs = std::filesystem;

std::vector<fs::path> PlacesOf(std::string path, const fs::path& modelFile) {
  constexpr std::size_t longestPath = 512;
  if (path.size() > longestPath || path.find('\0') != std::string::npos) return {};
  const bool absolute = path.find_first_of("/\\") == 0 || path.find(':') != std::string::npos;
  std::ranges::replace(path, '\\', '/');
  std::ranges::replace(path, ':', '/');
  const fs::path whole = io::ToPath(io::ValidUtf8(path)).lexically_normal().relative_path();

  std::error_code error;
  const fs::path own = modelFile.parent_path();
  std::vector<fs::path> places;
  const auto add = [&](const fs::path& root, const fs::path& tail) {
    const auto folder = tail.has_parent_path() ? io::FindFile(root / tail.parent_path()) : root;
    if (!folder) return;
    // A link to a folder could lead anywhere.
    const fs::path way =
        fs::relative(fs::absolute(*folder / ".", error), fs::absolute(root / ".", error), error);
    if (!tail.has_parent_path() || (!way.empty() && *way.begin() != ".."))
      places.push_back(*folder / tail.filename());
  };

  // A path from its author's computer fits ours only in its last parts, so each tail is tried.
  for (auto part = whole.begin(); part != whole.end(); ++part) {
    if (*part == ".." || part->empty()) continue;
    fs::path rest;
    for (auto next = std::next(part); next != whole.end(); ++next) rest /= *next;
    add(own, rest.empty() ? *part : *part / rest);

    // An absolute path may well name "home", so there only the folders of Quake's tree count.
    const std::string name = io::Lower(io::ToUtf8(*part));
    const bool leads =
        (part == whole.begin() && !absolute) || name == "models" || name == "players";
    fs::path above = fs::absolute(modelFile, error).lexically_normal().parent_path();
    for (; leads && !rest.empty() && above.has_relative_path(); above = above.parent_path()) {
      if (io::LowerName(above) == name)
        add(own.is_absolute() ? above : fs::proximate(above, error), rest);
    }
  }
  return places;
}

}  // namespace formats
