#include "formats/images/image_file.h"

#include <algorithm>
#include <array>

#include "formats/elevation/decoders.h"
#include "formats/foreign.h"
#include "io/file_limits.h"
#include "io/files.h"

namespace formats {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view howToShrink =
    "; shrink it in an image editor, or with: gdal_translate -outsize 4097 0 -r average FILE "
    "map.tif";

// A file's first bytes say what it is, whatever its name; only a headerless one goes by its name.
bool LacksHeader(std::string_view data, const fs::path& path) {
  constexpr std::array extensions{".raw", ".r16", ".r32", ".f32", ".hgt"};
  return std::ranges::count(extensions, io::Extension(path)) > 0 &&
         !data.starts_with("\x89PNG\r\n") && !IsTiff(data);
}

Bytes Opened(std::string_view data, const fs::path& path) {
  Bytes file{data, io::ToUtf8(path)};
  if (data.empty()) file.Fail("is empty");
  RefuseForeignFormat(file);
  return file;
}

Raster Decode(const Bytes& file, bool linear) {
  constexpr int pcxMark = 10, lastPcxVersion = 5;
  const std::string_view mark = file.data.substr(0, 2);
  if (mark == "BM") return DecodeBmp(file);
  if (mark == "P2" || mark == "P3" || mark == "P5" || mark == "P6") return DecodePnm(file);
  const bool pcx = file.Size() > 3 && file.U8(0) == pcxMark && file.U8(1) <= lastPcxVersion &&
                   file.U8(2) <= 1 && file.U8(3) != 0;
  return pcx ? DecodePcx(file) : DecodeWithStb(file, linear);
}

// A large file is read only if nothing is wrong with its start, but for being a mere start. The
// start of a TIFF or a headerless map tells nothing.
std::string ReadImageFile(const fs::path& path) {
  constexpr std::size_t largeFile = 16 * io::megabyte;
  const std::uintmax_t size = io::FileSize(path);
  if (size > largeFile) {
    const std::string start = io::ReadStart(path, io::megabyte / 16);
    const Bytes file = Opened(start, path);
    try {
      if (!LacksHeader(start, path) && !IsTiff(start)) DecodeHeights(start, path);
    } catch (const CutShort&) {
      if (size <= io::largestImageFile) return io::ReadFile(path, io::largestImageFile);
    }
    if (size > io::largestImageFile) {
      file.Fail("is too large: the limit is " +
                std::to_string(io::largestImageFile / io::megabyte) + " MB, and " +
                std::to_string(io::largestImageSide) + " pixels a side" + std::string(howToShrink));
    }
  }
  return io::ReadFile(path, io::largestImageFile);
}

media::Image ToImage(Raster raster) {
  if (raster.channels == 4 && raster.White() == 255) {
    return {raster.width, raster.height, std::move(raster.bytes)};
  }
  media::Image image{raster.width, raster.height,
                     std::vector<std::uint8_t>(4 * raster.Pixels(), 255)};
  const bool hasAlpha = raster.channels % 2 == 0;
  for (std::size_t i = 0; i < raster.Pixels(); ++i) {
    const auto part = [&](int channel) {
      const int sample = raster.Sample(i, channel);
      return static_cast<std::uint8_t>(raster.largest > 0
                                           ? std::min(sample * 255 / raster.largest, 255)
                                           : sample >> (raster.bitDepth - 8));
    };
    for (int c = 0; c < 3; ++c) image.rgba[4 * i + c] = part(raster.channels < 3 ? 0 : c);
    if (hasAlpha) image.rgba[4 * i + 3] = part(raster.channels - 1);
  }
  return image;
}

Raster GreyRaster(const HeightMap& map) {
  Raster raster{map.width, map.height, 1};
  for (const int sample : map.samples) {
    raster.bytes.push_back(static_cast<std::uint8_t>(sample >> (map.bitDepth - 8)));
  }
  return raster;
}

}  // namespace

void CheckImageSize(const Bytes& file, std::int64_t width, std::int64_t height) {
  const std::string size = std::to_string(width) + " x " + std::to_string(height) + " pixels";
  if (width < 1 || height < 1) file.Fail("is damaged: its header says " + size);
  if (width > io::largestImageSide || height > io::largestImageSide) {
    file.Fail("is too large: " + size + ", and the limit is " +
              std::to_string(io::largestImageSide) + " a side" + std::string(howToShrink));
  }
}

bool IsPicture(const fs::path& file) {
  constexpr std::array extensions{".png", ".jpg", ".jpeg", ".pcx", ".bmp", ".tga", ".gif",
                                  ".psd", ".pic", ".hdr",  ".pgm", ".ppm", ".pnm"};
  return std::ranges::count(extensions, io::Extension(file)) > 0;
}

bool IsElevation(const fs::path& file, std::string_view start) {
  constexpr std::array extensions{".asc", ".tif", ".tiff"};
  return LacksHeader(start, file) || IsTiff(start) || IsAsciiGrid(start) ||
         std::ranges::count(extensions, io::Extension(file)) > 0;
}

media::Image ReadImage(const fs::path& file) { return DecodeImage(ReadImageFile(file), file); }

media::Image DecodeImage(std::string_view bytes, const fs::path& file) {
  const Bytes opened = Opened(bytes, file);
  if (IsTiff(bytes)) opened.Fail("is a TIFF, which can only be a height map; save it as a PNG");
  return ToImage(LacksHeader(bytes, file) ? GreyRaster(DecodeHeightMap(bytes, file))
                                          : Decode(opened, false));
}

HeightGrid ReadHeights(const fs::path& file, MapHints hints, const io::Feedback& feedback) {
  constexpr std::size_t slowFile = 4 * io::megabyte;
  if (io::FileSize(file) > slowFile) feedback.progress("Reading " + io::ToUtf8(file.filename()), 0);
  return DecodeHeights(ReadImageFile(file), file, hints, feedback);
}

HeightGrid DecodeHeights(std::string_view bytes, const fs::path& file, MapHints hints,
                         const io::Feedback& feedback) {
  const Bytes opened = Opened(bytes, file);
  const bool text = IsAsciiGrid(bytes) || io::Extension(file) == ".asc";
  HeightGrid grid = LacksHeader(bytes, file) ? DecodeHeaderless(opened, file, hints, feedback)
                    : IsTiff(bytes)          ? DecodeTiff(opened, hints.layout)
                    : text                   ? DecodeAsciiGrid(opened)
                                             : PictureHeights(Decode(opened, true), hints.layout);

  // Floats that are not from 0 to 1, give or take a filter's overshoot, are in units of their own.
  if (grid.white == 1) {
    const GridStatistics range = Statistics(grid);
    if (range.low < -0.01 || range.high > 1.01) grid.white = 0;
  }
  return grid;
}

HeightMap ReadHeightMap(const fs::path& file) { return ToHeightMap(ReadHeights(file)); }

HeightMap DecodeHeightMap(std::string_view bytes, const fs::path& file) {
  return ToHeightMap(DecodeHeights(bytes, file));
}

}  // namespace formats
