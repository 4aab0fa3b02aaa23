// Pictures and height maps in memory.
#pragma once
#include <cstdint>
#include <vector>

// Red, green, blue and alpha, a byte each. The first row is the top.
struct Image {
  int width = 0, height = 0;
  std::vector<std::uint8_t> rgba;
};

// Grey samples as the file has them: the first row is the north edge.
struct HeightMap {
  int width = 2, height = 2;
  std::vector<std::uint16_t> samples = {0, 0, 0, 0};
  int bitDepth = 16;  // 8 or 16: the format's largest sample is 255 or 65535
};
