// The levels that the menu offers: the shipped ones in the order of play, then the user's own.
#pragma once
#include <filesystem>
#include <vector>

#include "ui/menus/screens.h"

std::vector<LevelCard> LevelCards(const std::filesystem::path& assets,
                                  const std::filesystem::path& usersLevels);
