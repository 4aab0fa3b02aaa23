// The samples of a level's land: its height map, with 8-bit terraces smoothed away if asked.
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

// own_land.cpp: puts this map, stretched and smoothed, in the place of the level's own. A shipped
// land's numbers suit that land alone, so they are chosen anew; any other level keeps its length
// and its height.
void UseOwnLand(Definition& level, const io::FilePath& heightmap, const io::Feedback& feedback);

// island.cpp: cuts a map whose middle is sea around its land, and tells whether it did. `arena` is
// the share of the map's width and length that the arena covers.
bool CropToLand(formats::HeightGrid& grid, Vec2 arena);

}  // namespace level
