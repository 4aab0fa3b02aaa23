// Images that are little more than their samples: the headerless squares .raw, .r16 and SRTM's
// .hgt, and binary PGM and PPM, whose 16-bit form some releases of stb_image misread.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include "formats/images/raster.h"

namespace formats {

namespace {

// The side of a square of `count` samples; 0 if there is none.
std::int64_t SquareSide(std::int64_t count) {
  const std::int64_t side = std::llround(std::sqrt(static_cast<double>(count)));
  return side * side == count ? side : 0;
}

// Voids are filled from their rims inward, each with the mean of its neighbours known by then.
void FillVoids(std::vector<std::int16_t>& metres, int side, std::int16_t none) {
  const auto forNeighbours = [side](int at, auto visit) {
    if (at % side > 0) visit(at - 1);
    if (at % side < side - 1) visit(at + 1);
    if (at >= side) visit(at - side);
    if (at < side * (side - 1)) visit(at + side);
  };
  std::vector<int> queue;
  std::vector<bool> queued(metres.size());
  const auto enqueue = [&](int at) {
    if (metres[at] != none || queued[at]) return;
    queued[at] = true;
    queue.push_back(at);
  };
  for (int at = 0; at < side * side; ++at) {
    if (metres[at] != none) continue;
    forNeighbours(at, [&](int other) {
      if (metres[other] != none) enqueue(at);
    });
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    int sum = 0, known = 0;
    forNeighbours(queue[next], [&](int other) {
      if (metres[other] == none) return enqueue(other);
      sum += std::max<int>(metres[other], 0);
      ++known;
    });
    metres[queue[next]] = static_cast<std::int16_t>((sum + known / 2) / known);
  }
}

// Signed big-endian metres. What lies below the sea counts as 0.
std::vector<std::uint8_t> SrtmSamples(const Bytes& file, int side) {
  constexpr std::int16_t none = -32768;
  std::vector<std::int16_t> metres(file.data.size() / 2);
  for (int i = 0; i < side * side; ++i) metres[i] = static_cast<std::int16_t>(file.BigU16(2 * i));
  FillVoids(metres, side, none);
  std::vector<std::uint8_t> bytes;
  bytes.reserve(file.data.size());
  for (const int sample : metres) {
    bytes.push_back(static_cast<std::uint8_t>(std::max(sample, 0)));
    bytes.push_back(static_cast<std::uint8_t>(std::max(sample, 0) >> 8));
  }
  return bytes;
}

// The next number of a PGM's header, after spaces and comments.
std::int64_t HeaderNumber(const Bytes& file, std::int64_t& at) {
  for (bool comment = false; comment || std::isspace(file.U8(at)) || file.U8(at) == '#'; ++at) {
    comment = file.U8(at) == '#' || (comment && file.U8(at) != '\n');
  }
  constexpr std::int64_t absurd = 1000000000;
  std::int64_t number = 0;
  while (std::isdigit(file.U8(at))) number = std::min(number * 10 + file.U8(at++) - '0', absurd);
  return number;
}

}  // namespace

Raster HeaderlessShape(const Bytes& file, std::int64_t size, std::string_view extension) {
  const bool narrow = extension == ".raw" && SquareSide(size) > 0;
  const std::int64_t side = SquareSide(narrow ? size : size / 2);
  if (!narrow && 2 * side * side != size) {
    file.Fail("has no header, so it must be square, but " + std::to_string(size) +
              " bytes make no square of " + (extension == ".raw" ? "8- or " : "") +
              "16-bit samples: it may be cut short");
  }
  CheckImageSize(file, side, side);
  return {static_cast<int>(side), static_cast<int>(side), 1, narrow ? 8 : 16};
}

Raster DecodeHeaderless(const Bytes& file, std::string_view extension) {
  Raster raster = HeaderlessShape(file, file.Size(), extension);
  if (extension == ".hgt") {
    raster.bytes = SrtmSamples(file, raster.width);
  } else {
    raster.bytes.assign(file.data.begin(), file.data.end());
  }
  return raster;
}

Raster DecodePnm(const Bytes& file) {
  std::int64_t at = 2;
  const std::int64_t width = HeaderNumber(file, at);
  const std::int64_t height = HeaderNumber(file, at);
  const std::int64_t largest = HeaderNumber(file, at);
  CheckImageSize(file, width, height);
  if (largest < 1 || largest > 65535) file.Fail("is damaged: its largest sample is not 1 to 65535");
  Raster raster{static_cast<int>(width), static_cast<int>(height), file.U8(1) == '5' ? 1 : 3,
                largest > 255 ? 16 : 8};
  const std::string_view pixels =
      file.Part(at + 1, width * height * raster.channels * raster.bitDepth / 8, "its pixels");
  raster.bytes.assign(pixels.begin(), pixels.end());
  for (std::size_t i = 0; raster.bitDepth == 16 && i < pixels.size(); i += 2) {
    std::swap(raster.bytes[i], raster.bytes[i + 1]);
  }
  return raster;
}

}  // namespace formats
