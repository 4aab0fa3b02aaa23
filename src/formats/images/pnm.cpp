// PGM and PPM, binary or as text. Some releases of stb_image misread their 16-bit form.
#include <algorithm>
#include <cctype>
#include <utility>

#include "formats/images/raster.h"

namespace formats {

namespace {

// The next number of the text, after spaces and comments.
std::int64_t PnmNumber(const Bytes& file, std::int64_t& at) {
  for (bool comment = false; comment || std::isspace(file.U8(at)) || file.U8(at) == '#'; ++at) {
    comment = file.U8(at) == '#' || (comment && file.U8(at) != '\n');
  }
  if (!std::isdigit(file.U8(at))) file.Fail("is damaged at byte " + std::to_string(at));
  constexpr std::int64_t absurd = 1000000000;
  std::int64_t number = 0;
  while (at < file.Size() && std::isdigit(file.U8(at))) {
    number = std::min(number * 10 + file.U8(at++) - '0', absurd);
  }
  return number;
}

}  // namespace

Raster DecodePnm(const Bytes& file) {
  std::int64_t at = 2;
  const std::int64_t width = PnmNumber(file, at);
  const std::int64_t height = PnmNumber(file, at);
  const std::int64_t largest = PnmNumber(file, at);
  CheckImageSize(file, width, height);
  if (largest < 1 || largest > 65535) file.Fail("is damaged: its largest sample is not 1 to 65535");
  const int kind = file.U8(1);
  Raster raster{.width = static_cast<int>(width),
                .height = static_cast<int>(height),
                .channels = kind == '2' || kind == '5' ? 1 : 3,
                .bitDepth = largest > 255 ? 16 : 8,
                .largest = static_cast<int>(largest)};
  const std::int64_t size = width * height * raster.channels * raster.bitDepth / 8;
  if (kind < '5') {
    while (std::ssize(raster.bytes) < size) {
      const std::int64_t sample = std::min(PnmNumber(file, at), largest);
      raster.bytes.push_back(static_cast<std::uint8_t>(sample));
      if (raster.bitDepth == 16) raster.bytes.push_back(static_cast<std::uint8_t>(sample >> 8));
    }
    return raster;
  }
  if (file.Size() == at + 2 + size && file.Part(at, 2, "its header") == "\r\n") ++at;
  const std::string_view pixels = file.Part(at + 1, size, "its pixels");
  raster.bytes.assign(pixels.begin(), pixels.end());
  for (std::size_t i = 0; raster.bitDepth == 16 && i < pixels.size(); i += 2) {
    std::swap(raster.bytes[i], raster.bytes[i + 1]);
  }
  return raster;
}

}  // namespace formats
