// The PCX image format: run-length coded rows, each made of one or more planes.
#include <algorithm>

#include "formats/images/raster.h"

namespace formats {

namespace {

constexpr int pcxHeaderSize = 128;
constexpr int smallPaletteAt = 16;
constexpr int largePaletteSize = 768, largePaletteMark = 12;
constexpr int runMark = 0xc0;  // a byte with these bits set counts the repeats of the next one

// Calls run(value, count) until `size` bytes are unpacked, and gives the end of the packed data.
std::int64_t UnpackPcx(const Bytes& file, std::int64_t size, auto run) {
  const bool packed = file.U8(2) != 0;
  std::int64_t at = pcxHeaderSize;
  while (size > 0) {
    int value = file.U8(at++);
    std::int64_t count = 1;
    if (packed && value >= runMark) {
      count = std::min<std::int64_t>(value - runMark, size);
      value = file.U8(at++);
    }
    run(static_cast<std::uint8_t>(value), count);
    size -= count;
  }
  return at;
}

// Red, green and blue for each index; empty if the index is itself the grey.
std::string_view Palette(const Bytes& file, int bitsPerPixel, std::int64_t dataEnd) {
  if (bitsPerPixel == 1) return {"\0\0\0\xff\xff\xff", 6};
  if (bitsPerPixel <= 4) return file.Part(smallPaletteAt, 48, "its palette");
  for (const std::int64_t at : {file.Size() - largePaletteSize - 1, dataEnd}) {
    if (at >= dataEnd && at < file.Size() && file.U8(at) == largePaletteMark) {
      return file.Part(at + 1, largePaletteSize, "its palette");
    }
  }
  return {};
}

}  // namespace

Raster DecodePcx(const Bytes& file) {
  file.Part(0, pcxHeaderSize, "its header");
  const int width = file.U16(8) - file.U16(4) + 1, height = file.U16(10) - file.U16(6) + 1;
  const int bits = file.U8(3), planes = file.U8(65), stride = file.U16(66);
  CheckImageSize(file, width, height);
  const bool trueColour = bits == 8 && (planes == 3 || planes == 4);
  const bool indexed = (bits == 8 && planes == 1) || (bits * planes >= 1 && bits * planes <= 4);
  if (!trueColour && (!indexed || 8 % bits != 0)) {
    file.Fail("a PCX of " + std::to_string(planes) + " planes of " + std::to_string(bits) +
              " bits is not supported");
  }
  if (stride * 8 < width * bits) file.Fail("is damaged: its rows are shorter than its width");

  // A dry run finds a file that is cut short before any memory is taken.
  const std::int64_t size = std::int64_t{stride} * planes * height;
  const std::int64_t dataEnd = UnpackPcx(file, size, [](std::uint8_t, std::int64_t) {});
  const std::string_view palette = indexed ? Palette(file, bits * planes, dataEnd) : "";

  Raster raster{width, height, trueColour ? planes : palette.empty() ? 1 : 3};
  raster.bytes.reserve(raster.Pixels() * raster.channels);
  std::vector<std::uint8_t> row;
  const auto addPixel = [&](int x) {
    int index = 0;
    for (int plane = 0; plane < planes; ++plane) {
      const std::uint8_t byte = row[plane * stride + x * bits / 8];
      if (palette.empty()) raster.bytes.push_back(byte);
      index |= (byte >> (8 - bits - x * bits % 8) & ((1 << bits) - 1)) << (plane * bits);
    }
    if (palette.empty()) return;
    for (const char part : palette.substr(3 * index, 3)) raster.bytes.push_back(part);
  };
  UnpackPcx(file, size, [&](std::uint8_t value, std::int64_t count) {
    for (; count > 0; --count) {  // a run may carry on into the next row
      row.push_back(value);
      if (std::ssize(row) < stride * planes) continue;
      for (int x = 0; x < width; ++x) addPixel(x);
      row.clear();
    }
  });
  return raster;
}

}  // namespace formats
