// The levels that the menu offers: the shipped ones in the order of play, then the user's own.
#pragma once
#include <filesystem>
#include <vector>

#include "ui/menus/screens.h"

namespace app {

std::vector<ui::LevelCard> LevelCards(const std::filesystem::path& assets,
                                      const std::filesystem::path& usersLevels);

// The id of the card whose file this is, however it is spelled; empty if the menu does not have it.
std::string CardId(const std::vector<ui::LevelCard>& cards, const std::string& nameOrFile,
                   const std::filesystem::path& assets);

// A card's id as the history keeps it: with no folder.
std::string RunLevel(const std::string& id);

}  // namespace app
