#include "app/level_cards.h"

#include <algorithm>

#include "formats/documents/key_reader.h"
#include "io/encoding.h"
#include "io/failure.h"
#include "io/files.h"
#include "level/level_file.h"

// Reads no includes and no height map. What is wrong with a level is told when it is chosen.
static LevelCard ReadCard(const std::string& id, const std::filesystem::path& file,
                          const std::filesystem::path& land) {
  LevelCard card{id, ValidUtf8(ToUtf8(file.stem()))};
  try {
    const Node table = ReadToml(file);
    KeyReader key(table, nullptr);
    key("name", card.name);
    key("description", card.description);
    KeyReader(ReadToml(land), nullptr)("look", card.look);
  } catch (const Failure&) {
    card.description = "This file cannot be read. Choose it to see why.";
  }
  return card;
}

std::vector<LevelCard> LevelCards(const std::filesystem::path& assets,
                                  const std::filesystem::path& usersLevels) {
  std::vector<LevelCard> cards;
  for (const std::string name : {"valley", "dunes", "glacier", "classic"}) {
    cards.push_back(ReadCard(name, assets / "levels" / (name + ".toml"),
                             assets / "levels" / "parts" / (name + "_land.toml")));
    cards.back().sequel = name != "classic";
  }
  for (const std::filesystem::path& file : FilesIn(usersLevels)) {
    if (Extension(file) == ".toml") cards.push_back(ReadCard(ToUtf8(file), file, file));
  }
  return cards;
}

std::string CardId(const std::vector<LevelCard>& cards, const std::string& nameOrFile,
                   const std::filesystem::path& assets) {
  // Two cards may be links to one file.
  if (std::ranges::count(cards, nameOrFile, &LevelCard::id) > 0) return nameOrFile;
  const std::optional<std::filesystem::path> file = FindLevel(nameOrFile, assets);
  if (nameOrFile.empty() || !file) return "";
  for (const LevelCard& card : cards) {
    std::error_code error;
    if (equivalent(FindLevel(card.id, assets).value_or(""), *file, error)) return card.id;
  }
  return "";
}
