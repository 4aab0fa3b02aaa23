// A height map, and a pyramid of its maxima (a max mipmap). Level k holds the highest sample of
// each block of 2^k by 2^k cells, so a ray that is higher than that passes the block in one stride.
#pragma once
#include "base/maths.h"

// A grey image: each sample is the height of one point of a grid.
struct HeightMap {
  int width = 2, height = 2;
  std::vector<std::uint16_t> samples = {0, 0, 0, 0};  // row by row, from the north edge
  int bitDepth = 16;                                  // or 8: white is 65535, or 255

  int Index(int i, int j) const { return (height - 1 - j) * width + i; }  // j is from the south
};

class HeightPyramid {
 public:
  // A smaller block would take as long to look up as its cells, and four times the memory.
  static constexpr int firstLevel = 2;

  // A sample s stands for the height base + s * scale. A block of the first level is four cells
  // wide, which is five samples. Above that, it is two blocks wide.
  HeightPyramid(const HeightMap& map, double base, double scale)
      : cells(map.width - 1, map.height - 1), base_(base), scale_(scale) {
    levels_.push_back(Maxima(map, 4, 5));
    while (levels_.back().samples.size() > 1) levels_.push_back(Maxima(levels_.back(), 2, 2));
  }

  int TopLevel() const { return firstLevel + static_cast<int>(levels_.size()) - 1; }

  // The height of the block that holds this cell, and a hair for rounding.
  double Ceiling(int level, glm::ivec2 cell) const {
    const HeightMap& blocks = levels_[level - firstLevel];
    return base_ + scale_ * blocks.samples[blocks.Index(cell.x >> level, cell.y >> level)] + 1e-6;
  }

  const glm::ivec2 cells;

 private:
  // The highest of each square of `span` samples a side. The squares start `stride` apart.
  static HeightMap Maxima(const HeightMap& fine, int stride, int span) {
    const auto count = [&](int samples) { return (samples - span + 2 * stride - 1) / stride; };
    HeightMap blocks{count(fine.width), count(fine.height)};
    blocks.samples.assign(blocks.width * blocks.height, 0);
    for (int y = 0; y < blocks.height; ++y) {
      for (int x = 0; x < blocks.width; ++x) {
        std::uint16_t& highest = blocks.samples[blocks.Index(x, y)];
        for (int j = stride * y; j < std::min(stride * y + span, fine.height); ++j) {
          for (int i = stride * x; i < std::min(stride * x + span, fine.width); ++i)
            highest = std::max(highest, fine.samples[fine.Index(i, j)]);
        }
      }
    }
    return blocks;
  }

  double base_, scale_;
  std::vector<HeightMap> levels_;
};
