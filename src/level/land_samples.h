// The samples of a level's land: its height map, with the terraces of 8 bits smoothed away if
// asked.
#pragma once
#include <filesystem>

#include "formats/elevation/height_grid.h"
#include "io/feedback.h"
#include "level/definition.h"

namespace level {

// Fills `samples` from `heightmap`.
void LoadSamples(Land& land, const std::filesystem::path& assets, const io::Feedback& feedback);

// Its two halves.
formats::HeightGrid ReadGrid(const Land& land, const std::filesystem::path& assets,
                             const io::Feedback& feedback);
void SetSamples(Land& land, formats::HeightGrid grid, const io::Feedback& feedback);

// The map's width and length in their true proportion, with its longer side of cell as the unit.
Vec2 Extent(const formats::HeightGrid& grid);

// An 8-bit map in 16 bits, each sample still within half a level of its own value.
HeightMap Smoothed(const HeightMap& map);

}  // namespace level
