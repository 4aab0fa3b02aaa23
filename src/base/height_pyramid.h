// A pyramid of maximum heights over a grid of cells, and the walk of a segment across that grid.
// Level k holds the highest sample of each block of 2^k by 2^k cells, so the walk can stride over
// a whole block that the segment clears. Lengths along x and y are in cells.
#pragma once
#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "base/maths.h"

class HeightPyramid {
 public:
  HeightPyramid() = default;

  // `row(j)` points to the samples of row j. A sample s stands for the height base + s * scale.
  HeightPyramid(glm::ivec2 cells, const std::function<const std::uint16_t*(int)>& row, double base,
                double scale);

  glm::ivec2 Cells() const { return cells_; }
  int TopLevel() const { return static_cast<int>(levels_.size()); }

  // For level >= 1: a height just above all of the block that holds this cell.
  double Ceiling(int level, int i, int j) const {
    const Level& blocks = levels_[level - 1];
    return base_ + blocks.highest[(j >> level) * blocks.width + (i >> level)] * scale_;
  }

 private:
  struct Level {
    int width;
    std::vector<std::uint16_t> highest;
  };

  glm::ivec2 cells_{1};
  double base_ = 0, scale_ = 0;
  std::vector<Level> levels_;
};

// Visits in order the cells under the segment from + t * step, 0 <= t <= 1, less some of those
// that it passes wholly above.
class CellWalk {
 public:
  CellWalk(const HeightPyramid& pyramid, Vec3 from, Vec3 step);

  // Moves to the next cell, and says whether there was one.
  bool Next();

  int i = 0, j = 0;             // the cell
  double enter = 0, leave = 0;  // the segment is over it between these values of t

 private:
  const HeightPyramid& pyramid_;
  Vec3 from_, step_;
  Vec2 inverse_;
  glm::ivec2 next_{0};
  double end_ = 1;
  int level_ = 1;
  bool over_ = false;
};
