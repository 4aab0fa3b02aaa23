// BMP images with a palette, plain or run-length coded. Those in true colour go to stb_image.
#include <cstdlib>

#include "formats/images/raster.h"

namespace formats {

namespace {

constexpr int fileHeaderSize = 14, os2HeaderSize = 12;
enum Compression { Plain, Rle8, Rle4 };
enum Escape { EndOfRow, EndOfImage, Skip };

struct BmpHeader {
  std::int64_t pixelsAt, paletteAt, width, height;  // a negative height puts the top row first
  int bits, compression, paletteStep;
};

BmpHeader ReadBmpHeader(const Bytes& file) {
  const std::int64_t pixelsAt = file.I32(10), size = file.I32(fileHeaderSize);
  const std::int64_t paletteAt = fileHeaderSize + size;
  file.Part(fileHeaderSize, size, "its header");
  if (size == os2HeaderSize) {
    return {pixelsAt, paletteAt, file.U16(18), file.U16(20), file.U16(24), Plain, 3};
  }
  return {pixelsAt, paletteAt, file.I32(18), file.I32(22), file.U16(28), file.I32(30), 4};
}

// Pixel `x` of a row that starts at `at`, with the leftmost pixel in the highest bits.
int IndexAt(const Bytes& file, std::int64_t at, std::int64_t x, int bits) {
  return file.U8(at + x * bits / 8) >> (8 - bits - x * bits % 8) & ((1 << bits) - 1);
}

// Calls put(x, row, index) for each pixel that the runs name.
void UnpackBmp(const Bytes& file, const BmpHeader& header, auto put) {
  std::int64_t at = header.pixelsAt, x = 0, row = 0;
  const std::int64_t rows = std::abs(header.height);
  const auto add = [&](int index) {
    if (x < header.width) put(x, row, index);  // some writers code a row's padding too
    ++x;
  };
  while (row < rows - 1 || (row < rows && x < header.width)) {
    const int count = file.U8(at), code = file.U8(at + 1);
    at += 2;
    if (count > 0) {
      for (int i = 0; i < count; ++i)
        add(IndexAt(file, at - 1, i % (8 / header.bits), header.bits));
    } else if (code == EndOfRow) {
      x = 0;
      ++row;
    } else if (code == EndOfImage) {
      return;
    } else if (code == Skip) {
      x += file.U8(at++);
      row += file.U8(at++);
    } else {  // `code` literal pixels, padded to a pair of bytes
      for (int i = 0; i < code; ++i) add(IndexAt(file, at, i, header.bits));
      at += (code * header.bits + 15) / 16 * 2;
    }
  }
}

}  // namespace

Raster DecodeBmp(const Bytes& file) {
  const BmpHeader header = ReadBmpHeader(file);
  const std::int64_t width = header.width, rows = std::abs(header.height);
  CheckImageSize(file, width, rows);
  const std::int64_t stride = (width * header.bits + 31) / 32 * 4;
  const bool packed = (header.compression == Rle8 && header.bits == 8) ||
                      (header.compression == Rle4 && header.bits == 4);
  if (header.pixelsAt < header.paletteAt) file.Fail("is damaged: its pixels lie in its header");
  if (packed) {
    UnpackBmp(file, header, [](auto...) {});  // a dry run, before any memory is taken
  } else {
    file.Part(header.pixelsAt, stride * (rows - 1) + (width * header.bits + 7) / 8, "its pixels");
    if (header.bits > 8) return DecodeWithStb(file);
    if (header.compression != Plain || header.bits == 0 || 8 % header.bits != 0) {
      file.Fail("this kind of BMP is not supported: save it as PNG");
    }
  }

  // An index beyond the palette is black.
  std::string palette(file.Part(header.paletteAt, header.pixelsAt - header.paletteAt, "a palette"));
  palette.resize(256 * static_cast<std::size_t>(header.paletteStep));
  Raster raster{static_cast<int>(width), static_cast<int>(rows), 3};
  raster.bytes.resize(raster.Pixels() * 3);
  const auto put = [&](std::int64_t x, std::int64_t row, int index) {
    const auto pixel =
        static_cast<std::size_t>((header.height < 0 ? row : rows - 1 - row) * width + x);
    for (int c = 0; c < 3; ++c) {
      raster.bytes[3 * pixel + c] = palette[index * header.paletteStep + 2 - c];  // blue is first
    }
  };
  for (std::int64_t row = 0; row < rows; ++row) {
    for (std::int64_t x = 0; x < width; ++x) {
      put(x, row, packed ? 0 : IndexAt(file, header.pixelsAt + row * stride, x, header.bits));
    }
  }
  if (packed) UnpackBmp(file, header, put);
  return raster;
}

}  // namespace formats
