#include "app/level_cards.h"

#include <algorithm>

#include "formats/documents/key_reader.h"
#include "io/encoding.h"
#include "io/failure.h"
#include "io/files.h"
#include "level/level_file.h"

namespace app {

// Reads no height map. What is wrong with a level is told when it is chosen.
static ui::LevelCard ReadCard(const std::string& id, const std::filesystem::path& file,
                              const std::filesystem::path& land,
                              const std::filesystem::path& assets) {
  ui::LevelCard card{id, io::ValidUtf8(io::ToUtf8(file.stem())), "", id};
  try {
    const formats::Node table = formats::ReadToml(file);
    formats::KeyReader key(table);
    key("name", card.name);
    key("description", card.description);
    formats::KeyReader(formats::ReadToml(land))("look", card.look);
    card.scoreName = profile::ScoreName(id, level::HasStages(file, assets));
  } catch (const io::Failure&) {
    card.description = "This file cannot be read. Choose it to see why.";
  }
  return card;
}

std::vector<ui::LevelCard> LevelCards(const std::filesystem::path& assets,
                                      const std::filesystem::path& usersLevels) {
  std::vector<ui::LevelCard> cards;
  for (const std::string name :
       {"journey", "endless", "tutorial", "valley", "dunes", "glacier", "classic"}) {
    const std::string land = name == "journey"                         ? "glacier"
                             : name == "tutorial" || name == "endless" ? "valley"
                                                                       : name;
    cards.push_back(ReadCard(name, assets / "levels" / (name + ".toml"),
                             assets / "levels" / "parts" / (land + "_land.toml"), assets));
    cards.back().tutorial = name == "tutorial";
    cards.back().sequel = name == land && name != "classic";
  }
  for (const std::filesystem::path& file : io::FilesIn(usersLevels)) {
    if (io::Extension(file) == ".toml")
      cards.push_back(ReadCard(io::ToUtf8(file), file, file, assets));
  }
  return cards;
}

std::string RunLevel(const std::string& id) { return io::ValidUtf8(id.substr(id.rfind('/') + 1)); }

std::string CardId(const std::vector<ui::LevelCard>& cards, const std::string& nameOrFile,
                   const std::filesystem::path& assets) {
  // Two cards may be links to one file.
  if (std::ranges::count(cards, nameOrFile, &ui::LevelCard::id) > 0) return nameOrFile;
  const std::optional<std::filesystem::path> file = level::FindLevel(nameOrFile, assets);
  if (nameOrFile.empty() || !file) return "";
  for (const ui::LevelCard& card : cards) {
    std::error_code error;
    if (equivalent(level::FindLevel(card.id, assets).value_or(""), *file, error)) return card.id;
  }
  return "";
}

}  // namespace app
