#include "level/level_file.h"

#include <algorithm>
#include <set>

#include "formats/documents/key_reader.h"
#include "formats/models/body.h"
#include "io/encoding.h"
#include "io/failure.h"
#include "io/file_limits.h"
#include "io/files.h"
#include "io/text.h"
#include "level/land_samples.h"
#include "level/level_checks.h"
#include "level/named_files.h"
#include "level/schema.h"

namespace level {

namespace fs = std::filesystem;
using formats::Node;

namespace {

std::optional<fs::path> FirstFile(std::initializer_list<fs::path> places) {
  for (const fs::path& place : places) {
    std::error_code error;
    std::optional<fs::path> file = io::FindFile(place);
    if (file && !fs::is_directory(*file, error)) return file;
  }
  return std::nullopt;
}

fs::path Canonical(const fs::path& path) {
  std::error_code error;
  const fs::path canonical = fs::weakly_canonical(path, error);
  return error ? path : canonical;
}

// Links are not followed, so that a model's skin is sought where its user put it.
io::FilePath Absolute(const fs::path& file) {
  std::error_code error;
  return {io::ToUtf8(Canonical(fs::absolute(file, error).parent_path()) / file.filename())};
}

// Opening a file on another computer tells that computer who is asking, so a level from somebody
// else must not be able to. A level that itself lies on a share may name files on that host.
void CheckHost(const Node& place, std::string text) {
  std::ranges::replace(text, '\\', '/');
  std::error_code error;
  const std::string holder = io::ToUtf8(fs::absolute(io::ToPath(*place.file), error));
  const std::string folder = holder.substr(0, holder.rfind('/') + 1);
  const std::string host = io::HostOf(text.starts_with('/') ? text : folder + text);
  if (host.empty() || host == io::HostOf(holder)) return;
  place.Fail(io::Quoted(text) + " is on another computer; copy the file beside the level");
}

// A path is relative to the file that holds it, or else names a shipped file.
io::FilePath LocateFile(const Node& path, const fs::path& assets) {
  std::string text = path.text;
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
    path.Fail(R"(between double quotes a backslash starts a code such as \t or \n: )"
              R"(write a path with forward slashes, as "maps/hills.png", or in single quotes)");
  }
  std::ranges::replace(text, '\\', '/');
  CheckHost(path, text);
  const fs::path beside = io::ToPath(*path.file).parent_path() / io::ToPath(text);
  const fs::path inAssets = assets / io::ToPath(text);
  const bool local = io::HostOf(io::ToUtf8(inAssets)) == io::HostOf(io::ToUtf8(assets / ""));
  const std::optional<fs::path> file = FirstFile({beside, local ? inAssets : beside});
  if (!file)
    path.Fail(io::ToUtf8(beside) + (io::FindFile(beside) ? " is a folder" : ": no such file"));

  const io::FilePath absolute = Absolute(*file);
  const std::string shipped = io::ToUtf8(Canonical(assets) / "");
  return absolute.text.starts_with(shipped) ? io::FilePath{absolute.text.substr(shipped.size())}
                                            : absolute;
}

// A level's files, each once, and after those that it includes.
class LevelSources {
 public:
  LevelSources(const Node& own, const fs::path& assets) : levels_(assets / "levels") {
    // What some of its files say decides which others belong to it, so it is gathered twice.
    Add(own);
    Ai ai = Ai::Classic;
    for (const Node& tree : trees) formats::KeyReader{tree}("ai", ai, aiNames);
    hasWaves_ = Last("wave") != nullptr;

    trees.clear();
    files.clear();
    if (ai == Ai::Hunter) Add(formats::ReadToml(levels_ / "parts/campaign.toml"));
    Add(own);
  }

  // The value that the last file with this key gives it, or null.
  const Node* Last(std::string_view key) const {
    for (auto tree = trees.rbegin(); tree != trees.rend(); ++tree) {
      if (const Node* value = tree->Find(key)) return value;
    }
    return nullptr;
  }

  // The lands that the last `onward` names.
  std::vector<fs::path> Onward() const {
    std::vector<std::string> names;
    for (const Node& tree : trees) formats::KeyReader{tree}("onward", names);
    std::vector<fs::path> lands(names.size());
    for (std::size_t n = 0; n < names.size(); ++n) lands[n] = Included(names[n], *Last("onward"));
    return lands;
  }

  std::vector<Node> trees;
  std::vector<fs::path> files;  // of the trees

 private:
  void Add(Node tree) {
    open_.push_back(Canonical(io::ToPath(*tree.file)));
    formats::KeyReader reader(tree);
    for (const std::string_view key : {"include", "include_unless_waves"}) {
      std::vector<std::string> names;
      reader(key, names);
      if (hasWaves_ && key != "include") continue;
      for (const std::string& name : names) {
        // To read a part again would undo what was set since it was first read.
        const fs::path part = Included(name, *reader.Take(key));
        if (std::ranges::count(files, Canonical(part)) == 0) Add(formats::ReadToml(part));
      }
    }
    files.push_back(open_.back());
    open_.pop_back();
    trees.push_back(std::move(tree));
  }

  // A user's valley.toml may include "valley": that means the shipped one.
  fs::path Included(const std::string& name, const Node& place) const {
    const fs::path file = io::ToPath(io::Lower(name).ends_with(".toml") ? name : name + ".toml");
    if (trees.size() + open_.size() >= io::mostLevelFiles) {
      place.Fail("a level may be made of " + io::NumberText(io::mostLevelFiles) + " files at most");
    }
    CheckHost(place, name);
    bool circular = false;
    for (const fs::path& folder :
         {io::ToPath(*place.file).parent_path(), levels_ / "parts", levels_}) {
      if (io::HostOf(io::ToUtf8(folder / file)) != io::HostOf(io::ToUtf8(folder / "")) &&
          !file.is_absolute())
        continue;
      const std::optional<fs::path> found = FirstFile({folder / file});
      if (found && std::ranges::count(open_, Canonical(*found)) == 0) return *found;
      circular |= found.has_value();
    }
    if (circular) place.Fail("including " + io::Quoted(name) + " goes round in a circle");
    std::vector<std::string> known = LevelNames(levels_);
    for (const std::string& part : LevelNames(levels_ / "parts")) known.push_back(part);
    place.Fail("there is no " + io::Quoted(name) + " to include; " + io::Suggestion(name, known));
  }

  fs::path levels_;
  bool hasWaves_ = true;
  std::vector<fs::path> open_;
};

fs::path UsersFile(const std::string& text) {
  return io::FindFile(io::ToPath(text)).value_or(io::ToPath(text));
}

void Override(Definition& level, const LevelOverrides& overrides, const io::Feedback& feedback) {
  level.seed = overrides.seed.value_or(level.seed);
  level.difficulty = overrides.difficulty.value_or(level.difficulty);
  if (!overrides.enemy.empty()) {
    const media::Appearance appearance{.model = Absolute(UsersFile(overrides.enemy))};
    for (auto& [name, kind] : level.kinds) kind.appearance = appearance;
  }
  if (!overrides.heightmap.empty()) {
    UseOwnLand(level, Absolute(UsersFile(overrides.heightmap)), feedback);
  }
}

// A clip that a shipped model lacks is refused at once, even where nothing is drawn.
void TryNamedClips(Definition& level, const fs::path& assets) {
  for (const media::Appearance* appearance : level.Appearances()) {
    const bool shipped = io::IsShipped(appearance->model) && io::IsShipped(appearance->skin);
    const bool namesClips = std::ranges::count(appearance->clips, "") < media::actionCount;
    if (shipped && namesClips) formats::LoadBody(*appearance, assets);
  }
}

Definition ReadLand(const LevelSources& sources, const fs::path& file, const fs::path& assets,
                    const LevelOverrides& overrides, const io::Feedback& feedback) {
  const formats::Locate locate = [&](const Node& path) { return LocateFile(path, assets); };
  Definition level;
  for (const Node& tree : sources.trees) {
    // A skin, a turn and clip names belong to their model: a file that replaces it drops them.
    for (const Node& kind : tree.ItemsOf("kind")) {
      if (kind.Find("model") != nullptr) level.kinds[kind.key].appearance = {};
    }
    formats::KeyReader reader(tree, &locate);
    for (const char* key : {"include", "include_unless_waves", "onward"}) reader.Take(key);
    ReadLevelKeys(reader, level);
  }
  CheckLevel(level, sources.trees, feedback);
  const std::string shipped = io::ToUtf8(Canonical(assets) / "");
  for (std::size_t n = 0; n < sources.trees.size(); ++n) {
    if (!io::ToUtf8(sources.files[n]).starts_with(shipped))
      NoticeIdleKeys(level, sources.trees[n], feedback);
  }
  if (level.name.empty()) level.name = io::ValidUtf8(io::ToUtf8(file.stem()));
  Override(level, overrides, feedback);
  TryNamedClips(level, assets);
  if (overrides.heightmap.empty()) LoadSamples(level.terrain, assets, feedback);
  CheckPiles(level, io::ToUtf8(file));
  level.inputs = sources.files;
  ListInputs(level, assets, feedback);
  return level;
}

}  // namespace

void ReadLevelKeys(formats::KeyReader& reader, Definition& level) {
  Keys(reader, level);
  reader.Finish();
}

Definition ParseLevel(std::string_view text, const fs::path& file, const fs::path& assets,
                      const LevelOverrides& overrides, const io::Feedback& feedback) {
  const LevelSources sources(formats::ParseToml(text, io::ToUtf8(file)), assets);
  std::set<std::string> said;  // each land of a journey may have the same to say
  io::Feedback once = feedback;
  once.notice = [&](const std::string& line) {
    if (said.insert(line).second) feedback.notice(line);
  };
  Definition level = ReadLand(sources, file, assets, overrides, once);
  LevelOverrides later = overrides;
  later.difficulty = level.difficulty;
  for (const fs::path& land : sources.Onward()) {
    const LevelSources parts(formats::ReadToml(land), assets);
    AddLand(level, ReadLand(parts, land, assets, later, once), *sources.Last("onward"));
  }
  return level;
}

static bool IsBareName(const fs::path& given) {
  return !given.has_parent_path() && !given.has_extension();
}

// A bare name means the shipped level, even beside a file or a folder of that name.
std::optional<fs::path> FindLevel(const std::string& nameOrFile, const fs::path& assets) {
  const fs::path given = io::ToPath(nameOrFile), named = io::ToPath(nameOrFile + ".toml");
  if (!IsBareName(given)) return FirstFile({given, named});
  return FirstFile({assets / "levels" / named, assets / "scenes" / named, given, named});
}

Definition LoadLevel(const std::string& nameOrFile, const fs::path& assets,
                     const LevelOverrides& overrides, const io::Feedback& feedback) {
  const fs::path given = io::ToPath(nameOrFile);
  const std::optional<fs::path> file = FindLevel(nameOrFile, assets);
  if (!file && IsBareName(given) && !io::FindFile(given)) {
    std::vector<std::string> known = LevelNames(assets / "levels");
    for (const std::string& scene : LevelNames(assets / "scenes")) known.push_back(scene);
    throw io::Failure(nameOrFile + ": no such file or shipped level; " +
                      io::Suggestion(nameOrFile, known));
  }
  if (file && io::Extension(*file) == ".jsonl")
    throw io::Failure(nameOrFile + ": is no level; open a replay with --replay");
  return ParseLevel(io::ReadFile(file.value_or(given), io::largestTextFile), file.value_or(given),
                    assets, overrides, feedback);
}

bool HasStages(const fs::path& file, const fs::path& assets) {
  const LevelSources sources(formats::ReadToml(file), assets);
  const Node *stages = sources.Last("stage"), *waves = sources.Last("wave");
  return stages != nullptr && !stages->items.empty() && (waves == nullptr || waves->items.empty());
}

std::vector<std::string> LevelNames(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::path& file : io::FilesIn(folder)) {
    if (io::Extension(file) == ".toml") names.push_back(io::ToUtf8(file.stem()));
  }
  return names;
}

}  // namespace level
