// A picture in memory.
#pragma once
#include <cstdint>
#include <vector>

namespace media {

// Red, green, blue and alpha, a byte each. The first row is the top.
struct Image {
  int width = 0, height = 0;
  std::vector<std::uint8_t> rgba;
};

}  // namespace media
