// The samples of a level's land: its height map, with the terraces of 8 bits smoothed away if
// asked.
#pragma once
#include <filesystem>

#include "io/feedback.h"
#include "level/definition.h"

namespace level {

// Fills `samples` from `heightmap`.
void LoadSamples(Land& land, const std::filesystem::path& assets, const io::Feedback& feedback);

// An 8-bit map in 16 bits, each sample still within half a level of its own value.
HeightMap Smoothed(const HeightMap& map);

}  // namespace level
