// The heights in a picture: its grey, its luma, or the metres of a Terrain-RGB or Terrarium tile.
#include <cmath>
#include <cstring>

#include "formats/elevation/decoders.h"

namespace formats {

namespace {

int Luma(int red, int green, int blue) {
  return (299 * red + 587 * green + 114 * blue + 500) / 1000;
}

double TileMetres(Layout layout, double colour) {
  return layout == Layout::TerrainRgb ? (colour - 100000) / 10 : colour / 256 - 32768;
}

bool OnEarth(double metres) { return metres > -11500 && metres < 9000; }

// A tile's colours are heights on Earth, and its red is a high digit, which seldom changes. In a
// tinted picture red changes with the other two. Black is the no-data of both encodings.
Layout TileEncoding(const std::vector<float>& colours) {
  constexpr double deepestMean = -3400;  // below it, Terrain-RGB has no red, like a green picture
  std::int64_t count = 0, terrainRgb = 0, terrarium = 0, red = 0, green = 0, blue = 0;
  double sum = 0;
  int last = 0;
  for (const float value : colours) {
    if (!(value > 0)) continue;
    const int colour = static_cast<int>(value);
    const auto change = [&](int shift) {
      return std::abs((colour >> shift & 255) - (last >> shift & 255));
    };
    if (count++ > 0) {
      red += change(16);
      green += change(8);
      blue += change(0);
    }
    terrainRgb += OnEarth(TileMetres(Layout::TerrainRgb, colour));
    terrarium += OnEarth(TileMetres(Layout::Terrarium, colour));
    sum += colour;
    last = colour;
  }
  const Layout layout = terrainRgb > terrarium ? Layout::TerrainRgb : Layout::Terrarium;
  if (100 * std::max(terrainRgb, terrarium) <= 99 * count) return Layout::Grey;
  const double mean = TileMetres(layout, sum / static_cast<double>(count));
  const bool plausible =
      layout == Layout::Terrarium || mean > deepestMean || (green > 0 && blue > 16 * green);
  const bool tile = mean == 0 || (green + blue > 16 * red && plausible);
  return tile ? layout : Layout::Grey;
}

}  // namespace

void DecodeColours(HeightGrid& grid, Layout layout) {
  if (layout < Layout::Grey) layout = TileEncoding(grid.values);
  grid.metres = layout != Layout::Grey;
  grid.white = grid.metres ? 0 : 255;
  grid.bitDepth = grid.metres ? 24 : 8;
  for (float& value : grid.values) {
    if (std::isnan(value)) continue;
    const int colour = static_cast<int>(value);
    if (grid.metres) {
      const double metres = TileMetres(layout, colour);
      value = colour > 0 && OnEarth(metres) ? static_cast<float>(metres) : noData;
    } else {
      value = static_cast<float>(Luma(colour >> 16, colour >> 8 & 255, colour & 255));
    }
  }
}

HeightGrid PictureHeights(const Raster& raster, Layout layout) {
  HeightGrid grid{.width = raster.width,
                  .height = raster.height,
                  .values = std::vector<float>(raster.Pixels()),
                  .bitDepth = raster.bitDepth};
  if (raster.bitDepth == 32) {
    std::memcpy(grid.values.data(), raster.bytes.data(), raster.bytes.size());
    MarkVoids(grid);
    grid.white = 1;
    return grid;
  }
  grid.white = raster.White();

  // An alpha of 0 all over is a channel that was never filled in.
  const auto shown = [&](std::size_t i) { return raster.Sample(i, raster.channels - 1) > 0; };
  bool masked = false;
  for (std::size_t i = 0; raster.channels % 2 == 0 && !masked && i < raster.Pixels(); ++i) {
    masked = shown(i);
  }
  const bool packed = raster.channels >= 3 && grid.white == 255;
  for (std::size_t i = 0; i < raster.Pixels(); ++i) {
    const auto part = [&](int channel) { return raster.Sample(i, channel); };
    const int value = raster.channels < 3 ? part(0)
                      : packed            ? part(0) << 16 | part(1) << 8 | part(2)
                                          : Luma(part(0), part(1), part(2));
    grid.values[i] = masked && !shown(i) ? noData : static_cast<float>(value);
  }
  if (packed) DecodeColours(grid, layout);
  return grid;
}

}  // namespace formats
