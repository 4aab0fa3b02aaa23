// Pixels as a file holds them, and the decoder of each image format.
#pragma once
#include <cstdint>
#include <vector>

#include "formats/bytes.h"

namespace formats {

struct Raster {
  int width = 0, height = 0;
  int channels = 0;                 // grey; grey and alpha; red, green and blue; or those and alpha
  int bitDepth = 8;                 // or 16; or 32, for one channel of floats
  std::vector<std::uint8_t> bytes;  // from the top row down; a 16-bit sample has its low byte first
  int largest = 0;                  // the sample of white, where the file has its own

  std::size_t Pixels() const { return static_cast<std::size_t>(width) * height; }

  int White() const { return largest > 0 ? largest : (1 << bitDepth) - 1; }

  int Sample(std::size_t pixel, int channel) const {
    const std::size_t at = pixel * channels + channel;
    return bitDepth == 8 ? bytes[at] : bytes[2 * at] | bytes[2 * at + 1] << 8;
  }
};

// Refuses an image of no size, or one past the limit.
void CheckImageSize(const Bytes& file, std::int64_t width, std::int64_t height);

Raster DecodePcx(const Bytes& file);
Raster DecodeBmp(const Bytes& file);
Raster DecodePnm(const Bytes& file);

// With `linear`, an HDR picture gives floats, and else the 8 bits that a screen would show.
Raster DecodeWithStb(const Bytes& file, bool linear = false);

}  // namespace formats
