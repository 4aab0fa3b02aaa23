#include "replay/own_files.h"

#include <deque>
#include <set>

#include "formats/images/image_file.h"
#include "formats/models/body.h"
#include "formats/models/md2.h"
#include "formats/models/skin.h"
#include "io/encoding.h"
#include "io/failure.h"
#include "io/file_limits.h"
#include "io/files.h"
#include "io/text.h"
#include "level/named_files.h"

namespace replay {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view ownMark = "own/";  // then the checksum, a slash and the name
constexpr int deepestSearch = 4, mostEntriesSearched = 20000;

// FNV-1a over its bytes; 0 if it cannot be read.
std::string FileChecksum(const fs::path& file) {
  std::uint64_t hash = 0xcbf29ce484222325;
  try {
    for (const unsigned char byte : io::ReadFile(file, io::largestImageFile)) {
      hash = (hash ^ byte) * 0x100000001b3;
    }
  } catch (const io::Failure&) {
    return io::Hex(0);
  }
  return io::Hex(hash);
}

// Breadth first, so that the nearest folders are searched however large the others are.
std::optional<fs::path> Search(const fs::path& start, const fs::path& name,
                               const fs::path& checksum) {
  std::deque<std::pair<fs::path, int>> folders = {{start, 0}};
  std::error_code error;
  for (int entries = 0; !folders.empty() && entries < mostEntriesSearched; folders.pop_front()) {
    const auto& [folder, depth] = folders.front();
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
      ++entries;
      const fs::path& path = entry->path();
      const std::string own = io::ValidUtf8(io::ToUtf8(path.filename()));
      if (own == io::ToUtf8(name) && FileChecksum(path) == checksum) return path;
      if (depth < deepestSearch && !own.starts_with('.') && !entry->is_symlink(error) &&
          entry->is_directory(error)) {
        folders.emplace_back(path, depth + 1);
      }
    }
  }
  return std::nullopt;
}

// Turns the replay's name for a file into a path here, or says why it cannot.
std::string Locate(io::FilePath& file, const fs::path& replay, const fs::path& assets) {
  std::error_code error;
  if (file.text.starts_with(ownMark)) {
    const fs::path named = io::ToPath(file.text);
    for (const fs::path& start :
         {fs::absolute(replay, error).parent_path(), fs::current_path(error)}) {
      if (const auto found = Search(start, named.filename(), named.parent_path().filename())) {
        file = {io::ToUtf8(*found)};
        return "";
      }
    }
    return io::Quoted(io::ToUtf8(named.filename())) +
           ", which the game was played with, is not beside the replay";
  }
  const bool remote =
      !io::HostOf(file.text).empty() ||
      io::HostOf(io::ToUtf8(io::Resolve(file, assets))) != io::HostOf(io::ToUtf8(assets));
  return remote && !io::IsShipped(file)
             ? io::Quoted(file.text) + ": a replay may not name a file on the network"
             : "";
}

// A replay does not name the user's height map. So that it is no more taken for a skin than in the
// game itself, it is known by its looks: a guess that is a grey picture of the map's size.
io::FilePath MapBeside(const fs::path& model, const level::Land& terrain) {
  if (!terrain.heightmap.text.empty() || io::Extension(model) != ".md2") return {};
  try {
    bool guessed = false;
    const auto skin = formats::FindSkin(formats::ReadMd2(model), model,
                                        {[&](const std::string&) { guessed = true; }});
    if (!skin || !guessed) return {};
    const auto& [width, height, rgba] = skin->image;
    bool alike = width == terrain.samples->width && height == terrain.samples->height;
    for (std::size_t i = 0; alike && i < rgba.size(); i += 4) alike = rgba[i] == rgba[i + 2];
    return {alike ? io::ToUtf8(skin->file) : ""};
  } catch (const io::Failure&) {
    return {};  // loading the model says what is wrong with it
  }
}

}  // namespace

void HideFolders(level::Definition& level) {
  if (!io::IsShipped(level.terrain.heightmap)) level.terrain.heightmap = {};  // it is embedded
  std::map<std::string, std::string> hidden;
  level::ForEachNamedFile(level, [&](std::string_view /*key*/, io::FilePath& file) {
    if (io::IsShipped(file)) return;
    const fs::path path = io::ToPath(file.text);
    std::string& name = hidden[file.text];
    if (name.empty())
      name = std::string(ownMark) + FileChecksum(path) + '/' + io::ToUtf8(path.filename());
    file = {name};
  });
}

void FindOwnFiles(level::Definition& level, const fs::path& replay, const fs::path& assets,
                  const io::Feedback& feedback) {
  std::map<std::string, std::string> found, faults;  // by the name in the replay
  level::ForEachNamedFile(level, [&](std::string_view key, io::FilePath& file) {
    if (key == "heightmap") return;  // the replay's first line brings the samples
    const auto [entry, first] = found.try_emplace(file.text);
    if (first) {
      const std::string fault = Locate(file, replay, assets);
      if (!fault.empty()) faults[file.text] = fault;
      entry->second = file.text;
    }
    file.text = entry->second;
  });

  const auto shipped = [&](const io::FilePath& file) {
    return file.text.empty() || (io::IsShipped(file) && io::FindFile(io::Resolve(file, assets)));
  };

  // Whether these files can be used; if not, the user is told once.
  std::set<std::string> reported;
  const auto usable = [&](std::initializer_list<io::FilePath> files, auto load) {
    try {
      for (const io::FilePath& file : files) {
        if (faults.contains(file.text)) throw io::Failure(faults[file.text]);
      }
      if (!std::ranges::all_of(files, shipped)) load();
      return true;
    } catch (const io::Failure& failure) {
      if (reported.insert(failure.what()).second) {
        feedback.notice(std::string(failure.what()) + "; the replay shows a shipped one instead");
      }
      return false;
    }
  };

  std::vector<media::Appearance> loaded;
  const auto mend = [&](media::Appearance& appearance, const std::string& name,
                        const io::FilePath& usual) {
    if (appearance.model == usual && appearance.skin.text.empty()) return;
    if (!io::IsShipped(appearance.model) && !faults.contains(appearance.model.text))
      appearance.heightMap = MapBeside(io::ToPath(appearance.model.text), level.terrain);
    const auto load = [&] {
      if (std::ranges::count(loaded, appearance) > 0) return;
      formats::LoadBody(appearance, assets, feedback);
      loaded.push_back(appearance);
    };
    if (usable({appearance.model, appearance.skin}, load)) return;
    const io::FilePath namesake{"models/" + name + ".md2"};
    appearance = {.model = shipped(namesake) ? namesake : usual};
  };
  for (auto& [name, kind] : level.kinds)
    mend(kind.appearance, name, level::KindTable().appearance.model);
  mend(level.pickup.appearance, "health", level::PickupTable().appearance.model);
  for (auto& [name, weapon] : level.weapons) {
    media::Appearance held{.model = weapon.model};
    mend(held, name, {"models/rifle.md2"});
    weapon.model = held.model;
    weapon.heightMap = held.heightMap;
  }
  for (const auto picture : {&media::Look::clouds, &media::Look::detail}) {
    io::FilePath& file = level.look.*picture;
    const io::FilePath usual = media::Look().*picture;
    if (file != usual && !usable({file}, [&] { formats::ReadImage(io::Resolve(file, assets)); }))
      file = usual;
  }
}

}  // namespace replay
