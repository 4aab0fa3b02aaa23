// Level files: TOML that may include other levels, read into a Level with every value resolved.
#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/feedback.h"
#include "level/definition.h"

namespace formats {
class KeyReader;
}

namespace level {

// What the command line changes in a level. Paths are UTF-8, and empty for no change.
struct LevelOverrides {
  std::optional<std::int64_t> seed;
  std::optional<campaign::Difficulty> difficulty;
  std::string heightmap;  // the user's own land, scaled to give a good game
  std::string enemy;      // the model of every kind of enemy
};

// `nameOrFile` is a file, or the name of a shipped level or scene.
Definition LoadLevel(const std::string& nameOrFile, const std::filesystem::path& assets,
                     const LevelOverrides& overrides = {}, const io::Feedback& feedback = {});

// The level that `file` would give if it held `text`.
Definition ParseLevel(std::string_view text, const std::filesystem::path& file,
                      const std::filesystem::path& assets, const LevelOverrides& overrides = {},
                      const io::Feedback& feedback = {});

// Takes the schema's keys, and refuses any other. It is slow to compile, so replays share this one.
void ReadLevelKeys(formats::KeyReader& reader, Definition& level);

// Whether its creatures come by stages. It reads the level's parts, but no map or model.
bool HasStages(const std::filesystem::path& file, const std::filesystem::path& assets);

// The names of the levels in a folder such as assets/levels or assets/scenes, in order.
std::vector<std::string> LevelNames(const std::filesystem::path& folder);

// The file that LoadLevel would read.
std::optional<std::filesystem::path> FindLevel(const std::string& nameOrFile,
                                               const std::filesystem::path& assets);

}  // namespace level
