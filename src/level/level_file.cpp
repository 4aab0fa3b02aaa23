#include "level/level_file.h"

#include <algorithm>

#include "formats/documents/key_reader.h"
#include "formats/models/body.h"
#include "io/encoding.h"
#include "io/failure.h"
#include "io/file_limits.h"
#include "io/files.h"
#include "io/text.h"
#include "level/land_samples.h"
#include "level/level_checks.h"
#include "level/own_land.h"
#include "level/schema.h"

namespace fs = std::filesystem;

namespace {

std::optional<fs::path> FirstFile(std::initializer_list<fs::path> places) {
  for (const fs::path& place : places) {
    std::error_code error;
    std::optional<fs::path> file = FindFile(place);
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
FilePath Absolute(const fs::path& file) {
  std::error_code error;
  return {ToUtf8(Canonical(fs::absolute(file, error).parent_path()) / file.filename())};
}

// A path is relative to the file that holds it, or else names a shipped file.
FilePath LocateFile(const Node& path, const fs::path& assets) {
  std::string text = path.text;
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
    path.Fail(R"(between double quotes a backslash starts a code such as \t or \n: )"
              R"(write a path with forward slashes, as "maps/hills.png", or in single quotes)");
  }
  std::ranges::replace(text, '\\', '/');
  const fs::path beside = ToPath(*path.file).parent_path() / ToPath(text);
  const std::optional<fs::path> file = FirstFile({beside, assets / ToPath(text)});
  if (!file) path.Fail(ToUtf8(beside) + (FindFile(beside) ? " is a folder" : ": no such file"));

  const FilePath absolute = Absolute(*file);
  const std::string shipped = ToUtf8(Canonical(assets) / "");
  return absolute.text.starts_with(shipped) ? FilePath{absolute.text.substr(shipped.size())}
                                            : absolute;
}

// A level's files, each after those that it includes.
class LevelSources {
 public:
  LevelSources(Node own, const fs::path& assets) : levels_(assets / "levels") {
    Add(std::move(own));
    Ai ai = Ai::Classic;
    for (const Node& tree : trees) KeyReader(tree, nullptr)("ai", ai, Choices{"classic", "hunter"});
    if (ai != Ai::Hunter) return;

    const auto before = std::ssize(trees);
    Add(ReadToml(levels_ / "parts/campaign.toml"));
    std::rotate(trees.begin(), trees.begin() + before, trees.end());
  }

  std::vector<Node> trees;

 private:
  void Add(Node tree) {
    open_.push_back(Canonical(ToPath(*tree.file)));
    KeyReader reader(tree, nullptr);
    std::vector<std::string> names;
    reader("include", names);
    for (const std::string& name : names) Add(ReadToml(Included(name, *reader.Take("include"))));
    open_.pop_back();
    trees.push_back(std::move(tree));
  }

  // A user's valley.toml may include "valley": that means the shipped one.
  fs::path Included(const std::string& name, const Node& place) const {
    const fs::path file = ToPath(Lower(name).ends_with(".toml") ? name : name + ".toml");
    if (trees.size() + open_.size() >= mostLevelFiles) {
      place.Fail("a level may be made of " + Shown(mostLevelFiles) + " files at most");
    }
    bool circular = false;
    for (const fs::path& folder : {ToPath(*place.file).parent_path(), levels_ / "parts", levels_}) {
      const std::optional<fs::path> found = FirstFile({folder / file});
      if (found && std::ranges::count(open_, Canonical(*found)) == 0) return *found;
      circular |= found.has_value();
    }
    if (circular) place.Fail("including " + Quoted(name) + " goes round in a circle");
    std::vector<std::string> known = LevelNames(levels_);
    for (const std::string& part : LevelNames(levels_ / "parts")) known.push_back(part);
    place.Fail("there is no " + Quoted(name) + " to include; " + Suggestion(name, known));
  }

  fs::path levels_;
  std::vector<fs::path> open_;
};

// A skin, a turn and clip names belong to their model: a file that replaces the model drops them.
void ForgetReplacedModels(const Node& tree, Definition& level) {
  const Node* kinds = KeyReader(tree, nullptr).Take("kind");
  if (kinds == nullptr) return;
  for (const Node& kind : kinds->items) {
    if (std::ranges::count(kind.items, "model", &Node::key) == 0) continue;
    level.kinds[kind.key].appearance = {};
  }
}

fs::path UsersFile(const std::string& text) {
  return FindFile(ToPath(text)).value_or(ToPath(text));
}

void Override(Definition& level, const LevelOverrides& overrides, const Feedback& feedback) {
  level.seed = overrides.seed.value_or(level.seed);
  level.difficulty = overrides.difficulty.value_or(level.difficulty);
  if (!overrides.enemy.empty()) {
    const Appearance appearance{.model = Absolute(UsersFile(overrides.enemy))};
    for (auto& [name, kind] : level.kinds) kind.appearance = appearance;
  }
  if (!overrides.heightmap.empty()) {
    UseOwnLand(level, Absolute(UsersFile(overrides.heightmap)), feedback);
  }
}

// A user's model is tried at once, so that a bad one is refused even where nothing is drawn.
void TryOwnModels(const Definition& level, const fs::path& assets) {
  const auto tryOut = [&](const Appearance& appearance) {
    const Appearance::Clips& c = appearance.clips;
    const bool namesClips = !(c.stand + c.run + c.attack + c.pain + c.salute + c.death).empty();
    if (namesClips || !IsShipped(appearance.model) || !IsShipped(appearance.skin))
      LoadBody(appearance, assets);
  };
  for (const auto& [name, kind] : level.kinds) tryOut(kind.appearance);
  for (const auto& [name, weapon] : level.weapons) tryOut({.model = weapon.model});
  tryOut(level.pickup.appearance);
}

}  // namespace

Definition ParseLevel(std::string_view text, const fs::path& file, const fs::path& assets,
                      const LevelOverrides& overrides, const Feedback& feedback) {
  const LevelSources sources(ParseToml(text, ToUtf8(file)), assets);
  const Locate locate = [&](const Node& path) { return LocateFile(path, assets); };
  Definition level;
  for (const Node& tree : sources.trees) {
    ForgetReplacedModels(tree, level);
    KeyReader reader(tree, &locate);
    reader.Take("include");
    Keys(reader, level);
    reader.Finish();
  }
  CheckLevel(level, sources.trees, feedback);
  if (level.name.empty()) level.name = ValidUtf8(ToUtf8(file.stem()));
  Override(level, overrides, feedback);
  TryOwnModels(level, assets);
  if (overrides.heightmap.empty()) LoadSamples(level.terrain, assets, feedback);
  return level;
}

static bool IsBareName(const fs::path& given) {
  return !given.has_parent_path() && !given.has_extension();
}

// A bare name means the shipped level, even beside a file or a folder of that name.
std::optional<fs::path> FindLevel(const std::string& nameOrFile, const fs::path& assets) {
  const fs::path given = ToPath(nameOrFile), named = ToPath(nameOrFile + ".toml");
  if (!IsBareName(given)) return FirstFile({given, named});
  return FirstFile({assets / "levels" / named, assets / "scenes" / named, given, named});
}

Definition LoadLevel(const std::string& nameOrFile, const fs::path& assets,
                const LevelOverrides& overrides, const Feedback& feedback) {
  const fs::path given = ToPath(nameOrFile);
  const std::optional<fs::path> file = FindLevel(nameOrFile, assets);
  if (!file && IsBareName(given) && !FindFile(given)) {
    std::vector<std::string> known = LevelNames(assets / "levels");
    for (const std::string& scene : LevelNames(assets / "scenes")) known.push_back(scene);
    throw Failure(nameOrFile + ": no such file or shipped level; " + Suggestion(nameOrFile, known));
  }
  if (file && Extension(*file) == ".jsonl")
    throw Failure(nameOrFile + ": is no level; open a replay with --replay");
  return ParseLevel(ReadFile(file.value_or(given), largestTextFile), file.value_or(given), assets,
                    overrides, feedback);
}

std::vector<std::string> LevelNames(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::path& file : FilesIn(folder)) {
    if (Extension(file) == ".toml") names.push_back(ToUtf8(file.stem()));
  }
  return names;
}
