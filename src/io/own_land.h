// A level's land, from its height map; and a user's own map, made into ground for a good game.
#pragma once
#include <filesystem>

#include "data/level.h"
#include "io/feedback.h"

// Fills `samples` from `heightmap`, smoothed if the land asks for it.
void LoadSamples(Land& land, const std::filesystem::path& assets, const Feedback& feedback);

// A 16-bit map without the terraces of this one, each sample still within half a level of its own.
HeightMap Smoothed(const HeightMap& map);

// Puts this map in the place of the level's land, and moves what stood on the old land to suit.
void UseOwnLand(Level& level, const std::filesystem::path& heightmap, const Feedback& feedback);
