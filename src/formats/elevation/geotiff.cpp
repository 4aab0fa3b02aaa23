// The heights in a TIFF, with what the tags of GeoTIFF and GDAL say of their place and unit.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "formats/elevation/decoders.h"
#include "formats/elevation/tiff_file.h"
#include "io/text.h"

namespace formats {

namespace {

constexpr std::uint32_t pixelScaleTag = 33550, tiePointTag = 33922, transformationTag = 34264,
                        geoKeysTag = 34735, gdalMetadataTag = 42112, gdalNoDataTag = 42113;
constexpr int modelTypeKey = 1024, rasterTypeKey = 1025, linearUnitKey = 3076,
              verticalSystemKey = 4096, verticalUnitKey = 4099;
constexpr double foot = 0.3048, surveyFoot = 1200.0 / 3937;

// After a header of four numbers, each key has its id, its place (0 for here), a count and a value.
int GeoKey(const TiffFile& tiff, int id) {
  const auto keys = tiff.List<std::uint16_t>(geoKeysTag, TIFF_SHORT);
  for (std::size_t at = 4; at + 3 < keys.size(); at += 4) {
    if (keys[at] == id && keys[at + 1] == 0) return keys[at + 3];
  }
  return 0;
}

// By the EPSG code of a unit, or of NAVD88 heights in that unit.
double UnitInMetres(int code) {
  return code == 9002 || code == 8228 ? foot : code == 9003 || code == 6360 ? surveyFoot : 1;
}

std::string TextTag(const TiffFile& tiff, std::uint32_t tag) {
  const auto letters = tiff.List<char>(tag, TIFF_ASCII);
  return {letters.begin(), std::ranges::find(letters, '\0')};
}

// GDAL writes <Item name="SCALE" sample="0" role="scale">0.1</Item>, for the first band first.
std::string BandItem(const TiffFile& tiff, const std::string& role) {
  const std::string xml = TextTag(tiff, gdalMetadataTag),
                    mark = R"(sample="0" role=")" + role + "\">";
  const std::size_t at = xml.find(mark);
  return at == xml.npos ? "" : xml.substr(at + mark.size(), xml.find('<', at) - at - mark.size());
}

double NumberOr(const std::string& text, double usual) {
  return text.empty() ? usual : std::clamp(std::strtod(text.c_str(), nullptr), -1e30, 1e30);
}

// Sets the cell and the unit, and tells whether the file runs from the east and from the south.
glm::bvec2 ReadPlace(const TiffFile& tiff, HeightGrid& grid) {
  const auto scale = tiff.List<double>(pixelScaleTag, TIFF_DOUBLE);
  const auto tie = tiff.List<double>(tiePointTag, TIFF_DOUBLE);
  const auto matrix = tiff.List<double>(transformationTag, TIFF_DOUBLE);
  grid.metres = scale.size() >= 2 || matrix.size() >= 8 || GeoKey(tiff, modelTypeKey) != 0;
  Vec2 across{0}, down{0};  // from one column, and from one row, to the next
  double top = 0;
  if (scale.size() >= 2) {
    across.x = scale[0];
    down.y = -scale[1];
    if (tie.size() >= 6) top = tie[4] - tie[1] * down.y;
  } else if (matrix.size() >= 8) {
    across = {matrix[0], matrix[4]};
    down = {matrix[1], matrix[5]};
    top = matrix[7];
  } else {
    const int corner = tiff.Tag(TIFFTAG_ORIENTATION);
    if (corner > ORIENTATION_BOTLEFT) tiff.Refuse("that is stored on its side");
    return {corner == ORIENTATION_TOPRIGHT || corner == ORIENTATION_BOTRIGHT,
            corner >= ORIENTATION_BOTRIGHT};
  }
  constexpr int geographic = 2, pixelIsPoint = 2;
  const int model = GeoKey(tiff, modelTypeKey), rim = GeoKey(tiff, rasterTypeKey) == pixelIsPoint;
  const Vec2 sides(length(across), length(down));
  const double middle = top + (across.y * (grid.width - rim) + down.y * (grid.height - rim)) / 2;
  if (model == geographic || (model == 0 && sides.y < 0.01)) {
    SetCell(grid, sides, middle);
  } else {
    SetCell(grid, sides * UnitInMetres(GeoKey(tiff, linearUnitKey)), std::nullopt);
  }
  return {(across.x < 0), (down.y > 0)};
}

// The grid grows as it is decoded, so a file that lies about its size fails with little memory.
// `bands` are the digits of each value, in base 256.
void ReadValues(TiffFile& tiff, const std::vector<int>& bands, HeightGrid& grid) {
  std::vector<float>& values = grid.values;
  const std::size_t count = static_cast<std::size_t>(grid.width) * grid.height;
  tiff.Read(bands, [&](std::size_t pixel, std::size_t band, std::span<const float> run) {
    if (pixel + run.size() > values.capacity())
      values.reserve(pixel < count / 16 ? count / 8 + run.size() : count);
    values.resize(std::max(values.size(), pixel + run.size()), noData);
    for (const float sample : run) {
      float& value = values[pixel++];
      value = band == 0 ? sample : value * 256 + sample;
    }
  });
  if (values.empty()) tiff.Refuse("with no pixels");
  values.resize(count, noData);
}

// Where this band is 0 there is no data, unless it is 0 all over. One that the file does not call
// a mask counts only where the height is 0 too.
void ApplyMask(TiffFile& tiff, int band, bool declared, HeightGrid& grid) {
  std::vector<bool> shown(grid.values.size());
  bool any = false;
  tiff.Read({band}, [&](std::size_t pixel, std::size_t, std::span<const float> run) {
    for (const float sample : run) any |= shown[pixel++] = sample != 0;
  });
  for (std::size_t i = 0; any && i < shown.size(); ++i) {
    if (!shown[i] && (declared || grid.values[i] == 0)) grid.values[i] = noData;
  }
}

void ApplyPalette(const TiffFile& tiff, HeightGrid& grid) {
  const std::uint16_t *red = nullptr, *green = nullptr, *blue = nullptr;
  if (grid.white < 2 || TIFFGetField(tiff.Handle(), TIFFTAG_COLORMAP, &red, &green, &blue) == 0) {
    tiff.Refuse("with an unusual palette");
  }
  for (float& value : grid.values) {
    if (std::isnan(value)) continue;
    const int i = static_cast<int>(value);
    value = static_cast<float>(red[i] >> 8 << 16 | (green[i] & 0xff00) | blue[i] >> 8);
  }
}

void ToMetres(const TiffFile& tiff, HeightGrid& grid) {
  const std::string name = io::Lower(BandItem(tiff, "unittype"));
  double unit = std::min(UnitInMetres(GeoKey(tiff, verticalUnitKey)),
                         UnitInMetres(GeoKey(tiff, verticalSystemKey)));
  if (name.find("ft") != name.npos || name.find("foot") != name.npos || name == "feet") {
    unit = name.starts_with("us") ? surveyFoot : foot;
  }
  if (name == "cm" || name.starts_with("centim")) unit = 0.01;
  const double scale = NumberOr(BandItem(tiff, "scale"), 1),
               offset = NumberOr(BandItem(tiff, "offset"), 0);
  for (float& value : grid.values) {
    const double metres = (value * scale + offset) * unit;
    value = std::abs(metres) < 1e12 ? static_cast<float>(metres) : noData;
  }
  grid.white = 0;
}

void Flip(HeightGrid& grid, glm::bvec2 axes) {
  if (axes.y) std::ranges::reverse(grid.values);
  for (auto row = grid.values.begin(); axes.x != axes.y && row != grid.values.end();
       row += grid.width) {
    std::reverse(row, row + grid.width);
  }
}

}  // namespace

bool IsTiff(std::string_view start) {
  using namespace std::string_view_literals;
  const std::string_view mark = start.substr(0, 4);
  return mark == "II*\0"sv || mark == "MM\0*"sv || mark == "II+\0"sv || mark == "MM\0+"sv;
}

HeightGrid DecodeTiff(const Bytes& file, Layout layout) {
  TiffFile tiff(file);
  if (!tiff.Find(0) && !tiff.Find(FILETYPE_REDUCEDIMAGE)) tiff.Refuse("with no image");
  const auto size = [&] {
    return glm::uvec2(tiff.Tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                      tiff.Tag<std::uint32_t>(TIFFTAG_IMAGELENGTH));
  };
  const glm::uvec2 sides = size();
  CheckImageSize(file, sides.x, sides.y);
  HeightGrid grid{.width = static_cast<int>(sides.x),
                  .height = static_cast<int>(sides.y),
                  .bitDepth = tiff.Tag(TIFFTAG_BITSPERSAMPLE, std::uint16_t{1})};
  const glm::bvec2 flips = ReadPlace(tiff, grid);
  const int format = tiff.Tag(TIFFTAG_SAMPLEFORMAT), bands = tiff.Tag(TIFFTAG_SAMPLESPERPIXEL);
  const int colours = tiff.Tag(TIFFTAG_PHOTOMETRIC, std::uint16_t{PHOTOMETRIC_MINISBLACK});
  if (format != SAMPLEFORMAT_INT && grid.bitDepth <= 16) grid.white = (1 << grid.bitDepth) - 1;
  if (format == SAMPLEFORMAT_IEEEFP) grid.white = 1;

  const bool rgb = grid.white == 255 && bands >= 3 && colours >= PHOTOMETRIC_RGB &&
                   colours != PHOTOMETRIC_PALETTE;
  ReadValues(tiff, rgb ? std::vector{0, 1, 2} : std::vector{0}, grid);
  const double none = NumberOr(TextTag(tiff, gdalNoDataTag), noData) * (rgb ? 0x010101 : 1);
  std::ranges::replace(grid.values, static_cast<float>(none), noData);
  MarkVoids(grid);

  std::uint16_t extras = 0;
  const std::uint16_t* kinds = nullptr;
  TIFFGetField(tiff.Handle(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
  const bool alpha = extras > 0 && kinds[extras - 1] != EXTRASAMPLE_UNSPECIFIED;
  if (bands > 1 && (alpha || bands == 2)) ApplyMask(tiff, bands - 1, alpha, grid);

  if (colours == PHOTOMETRIC_PALETTE) ApplyPalette(tiff, grid);
  if (rgb || colours == PHOTOMETRIC_PALETTE) {
    DecodeColours(grid, layout);
  } else if (grid.metres) {
    ToMetres(tiff, grid);
  } else if (colours == PHOTOMETRIC_MINISWHITE) {
    for (float& value : grid.values) value = static_cast<float>(grid.white) - value;
  }
  if (tiff.Find(FILETYPE_MASK) && size() == sides) ApplyMask(tiff, 0, true, grid);
  Flip(grid, flips);
  return grid;
}

}  // namespace formats
