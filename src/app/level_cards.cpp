#include "app/level_cards.h"

#include "formats/documents/key_reader.h"
#include "io/failure.h"
#include "io/files.h"

// Reads no includes and no height map. What is wrong with a level is told when it is chosen.
static LevelCard ReadCard(const std::string& id, const std::filesystem::path& file,
                          const std::filesystem::path& land) {
  LevelCard card{id, ToUtf8(file.stem())};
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
