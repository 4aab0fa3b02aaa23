#include "level/named_files.h"

#include <set>

#include "formats/models/body.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/text.h"
#include "level/schema.h"

namespace formats {

// Walks a schema as a reader or a writer does, and stops only at paths.
struct PathWalker {
  void operator()(std::string_view key, io::FilePath& file) {
    if (!file.text.empty()) visit(key, file);
  }
  template <class T>
  void operator()(std::string_view key, std::vector<T>& list) {
    for (T& item : list) (*this)(key, item);
  }
  template <class T>
  void operator()(std::string_view key, std::map<std::string, T>& named) {
    for (auto& [name, item] : named) (*this)(key, item);
  }
  template <class T>
  void operator()(std::string_view /*key*/, T& value) {
    if constexpr (requires { Keys(*this, value); }) Keys(*this, value);
  }
  void operator()(std::string_view /*key*/, auto& /*number*/, double /*low*/, double /*high*/) {}
  void operator()(std::string_view /*key*/, auto& /*choice*/, io::Choices /*choices*/) {}

  const std::function<void(std::string_view, io::FilePath&)>& visit;
};

}  // namespace formats

namespace level {

void ForEachNamedFile(Definition& level,
                      const std::function<void(std::string_view, io::FilePath&)>& visit) {
  formats::PathWalker{visit}("level", level);
}

void ListInputs(Definition& level, const std::filesystem::path& assets,
                const io::Feedback& feedback) {
  std::set<std::string> listed;
  ForEachNamedFile(level, [&](std::string_view key, const io::FilePath& named) {
    if (!listed.insert(named.text).second) return;
    const std::filesystem::path file = io::Resolve(named, assets);
    level.inputs.push_back(file);
    if (key != "model") return;
    const std::string stem = io::ToUtf8(file.parent_path() / file.stem());
    for (const char* end : {".png", "_glow.png"}) {
      if (const auto picture = io::FindFile(io::ToPath(stem + end)))
        level.inputs.push_back(*picture);
    }
  });

  std::vector<media::Appearance> tried;
  const auto tryOut = [&](const media::Appearance& appearance, media::Fit fit) {
    if (io::IsShipped(appearance.model) && io::IsShipped(appearance.skin)) return;
    if (std::ranges::count(tried, appearance) > 0) return;
    tried.push_back(appearance);
    const media::LoadedBody body = formats::LoadBody(appearance, assets, feedback, fit);
    level.inputs.insert(level.inputs.end(), body.sources.begin(), body.sources.end());
  };
  const auto keepOff = [&](auto& art) {
    if (!io::IsShipped(level.terrain.heightmap)) art.heightMap = level.terrain.heightmap;
    return art;
  };
  for (auto& [name, kind] : level.kinds) tryOut(keepOff(kind.appearance), media::Fit::Standing);
  tryOut(keepOff(level.pickup.appearance), media::Fit::Standing);
  for (auto& [name, weapon] : level.weapons)
    tryOut({.model = weapon.model, .heightMap = keepOff(weapon).heightMap}, media::Fit::AsMade);
}

std::string HostOf(std::string path) {
  std::ranges::replace(path, '\\', '/');
  path = io::Lower(path);
  // Windows: //host/share, and the same through a device path, such as //?/UNC/host/share.
  const bool device = path.starts_with("//?/") || path.starts_with("//./") ||
                      path.starts_with(
                          "/?"
                          "?/");
  if (device && path.size() > 5 && path[5] == ':' && path.find("..") == std::string::npos)
    return "";
  if (device && path.substr(4).starts_with("unc/") && path.find("..") == std::string::npos) {
    return HostOf('/' + path.substr(7));
  }
  if (device) return path;  // any other device may lead anywhere
  const auto nameAt = [&](std::size_t at) {
    at = std::min(path.find_first_not_of('/', at), path.size());
    return path.substr(at, path.find('/', at) - at);
  };
  if (path.starts_with("//")) return nameAt(2);

  // Unix: the folders in which an automounter makes any host appear that is asked for.
  std::filesystem::path walked;
  for (const std::filesystem::path& part : io::ToPath(path)) {
    const std::string folder = io::ToUtf8(walked), name = io::ToUtf8(part);
    const bool automounted =
        folder == "/net" || folder == "/afs" || folder == "/smb" || folder == "/network/servers";
    if (automounted && name != "." && name != "..") {
      const std::string normal = io::ToUtf8(io::ToPath(path).lexically_normal());
      return normal.starts_with(io::ToUtf8(walked / part / "")) ? name : path;
    }
    walked = (walked / part).lexically_normal();
    if (!walked.has_filename()) walked = walked.parent_path();
  }
  return "";
}

}  // namespace level
