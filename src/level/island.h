// A map whose middle is sea. The arena lies at the origin, so the map is cut around its land.
#pragma once
#include "formats/elevation/height_grid.h"

namespace level {

// Whether it was cut. `arena` is the share of the map's width and length that the arena covers.
bool CropToLand(formats::HeightGrid& grid, Vec2 arena);

}  // namespace level
