#include "lecture/scenes.h"

#include "io/files.h"
#include "lecture/lessons/overlay.h"
#include "lecture/shortcuts.h"
#include "level/level_file.h"

namespace lecture {

std::vector<std::string> ShippedScenes(const std::filesystem::path& assets) {
  std::vector<std::string> files;
  for (const std::string name :
       {"loop", "camera", "height", "terrain", "sky", "morph", "fsm", "ballistics", "tunnelling",
        "billboards", "gl", "pipeline", "texture", "curves", "bones"}) {
    files.push_back(io::ToUtf8(assets / "scenes" / (name + ".toml")));
  }
  return files;
}

std::vector<std::string> CourseOf(const std::string& name, const std::filesystem::path& assets) {
  const std::filesystem::path folder = io::ToPath(name);
  std::error_code ignored;
  if (!is_directory(folder, ignored) || level::FindLevel(name, assets)) return {};
  std::vector<std::string> files = level::LevelNames(folder);
  std::ranges::stable_sort(files, {}, [](const std::string& file) {
    const bool numbered = file[0] >= '0' && file[0] <= '9';
    return numbered ? std::strtoull(file.c_str(), nullptr, 10) : ~0ULL;
  });
  const std::size_t most = 2 * Shortcut::scenes.size();
  if (files.empty() || files.size() > most) {
    io::FailIn(folder, "a lecture takes 1 to " + std::to_string(most) +
                           " scenes, and this folder has " + std::to_string(files.size()) +
                           " .toml files");
  }
  for (std::string& file : files) file = io::ToUtf8(folder / io::ToPath(file.append(".toml")));
  return files;
}

std::string ListScenes(const std::filesystem::path& assets, std::vector<std::string> course) {
  if (course.empty()) course = ShippedScenes(assets);
  constexpr std::size_t column = 12;
  std::string list;
  for (const std::string& file : course) {
    const level::Definition level = level::LoadLevel(file, assets);
    std::string name = io::ToUtf8(io::ToPath(file).stem());
    name.resize(std::max(name.size() + 1, column), ' ');
    list += name + level.description + '\n';
  }
  return list;
}

bool DrawsClassic(const level::Scene& scene) {
  return scene.classic || std::ranges::any_of(OverlayKinds(), [&](const OverlayKind& kind) {
           return kind.classic && std::ranges::count(scene.overlays, kind.name) > 0;
         });
}

void CheckScene(const level::Scene& scene, const SourceBook& book, const std::string& file) {
  const std::string place = file + ": scene.";
  for (const std::string& name : scene.overlays) Named(OverlayKinds(), name, place + "overlays: ");
  for (const std::string& name : scene.sliders)
    Named(campaign::tunables, name, place + "sliders: ");
  for (const std::string& name : scene.code) {
    if (book.Find(name)) continue;
    throw io::Failure(place + "code: there is no function " + io::Quoted(name) + "; " +
                      io::Suggestion(name, book.Names()));
  }
  if (DrawsClassic(scene) && std::ranges::count(scene.overlays, "terrain") > 0)
    throw io::Failure(
        place + "overlays: only the full renderer draws \"terrain\", and this scene is classic");
  const std::string lines = scene.caption.substr(0, scene.caption.find_last_not_of('\n') + 1);
  if (std::ranges::count(lines, '\n') > 1)
    throw io::Failure(place + "caption: there is room for two lines");
}

}  // namespace lecture
