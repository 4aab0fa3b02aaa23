// The decoder of each kind of height map.
#pragma once
#include <filesystem>

#include "formats/elevation/height_grid.h"
#include "formats/elevation/layout.h"
#include "formats/images/raster.h"
#include "io/feedback.h"

namespace formats {

bool IsTiff(std::string_view start);
HeightGrid DecodeTiff(const Bytes& file, Layout layout);

bool IsAsciiGrid(std::string_view start);
HeightGrid DecodeAsciiGrid(const Bytes& file);

HeightGrid DecodeHeaderless(const Bytes& file, const std::filesystem::path& path, MapHints hints,
                            const io::Feedback& feedback);

HeightGrid PictureHeights(const Raster& raster, Layout layout);

// Turns colours, each as 65536 R + 256 G + B, into metres if they encode them, and else into luma.
void DecodeColours(HeightGrid& grid, Layout layout);

}  // namespace formats
