#include "level/named_files.h"

#include <set>

#include "formats/models/body.h"
#include "io/files.h"

namespace level {

void ForEachNamedFile(Definition& level,
                      const std::function<void(std::string_view, io::FilePath&)>& visit) {
  const auto named = [&](std::string_view key, io::FilePath& file) {
    if (!file.text.empty()) visit(key, file);
  };
  named("heightmap", level.terrain.heightmap);
  named("clouds", level.look.clouds);
  named("detail", level.look.detail);
  for (media::Appearance* appearance : level.Appearances()) {
    named("model", appearance->model);
    named("skin", appearance->skin);
  }
  for (auto& [name, weapon] : level.weapons) named("model", weapon.model);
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
  for (media::Appearance* each : level.Appearances()) tryOut(keepOff(*each), media::Fit::Standing);
  for (auto& [name, weapon] : level.weapons)
    tryOut({.model = weapon.model, .heightMap = keepOff(weapon).heightMap}, media::Fit::AsMade);
}

}  // namespace level
