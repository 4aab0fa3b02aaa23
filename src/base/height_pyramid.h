// A pyramid of maximum heights over a grid of cells, and the walk of a segment across that grid.
// Level k holds the highest sample of each block of 2^k by 2^k cells, so the walk can stride over
// a whole block that the segment clears. Lengths along x and y are in cells.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/maths.h"

class HeightPyramid {
 public:
  HeightPyramid() = default;

  // The samples' rows run from the north, and must outlive it. A sample s stands for the height
  // base + s * scale.
  HeightPyramid(glm::ivec2 cells, const std::uint16_t* samples, double base, double scale);

  glm::ivec2 Cells() const { return cells_; }
  int TopLevel() const { return static_cast<int>(levels_.size()); }

  // For level >= 1: a height just above all of the block that holds this cell.
  double Ceiling(int level, int i, int j) const {
    const Level& blocks = levels_[level - 1];
    return base_ + blocks.highest[(j >> level) * blocks.width + (i >> level)] * scale_;
  }

 private:
  friend class CellWalk;

  struct Level {
    int width;
    std::vector<std::uint16_t> highest;
  };

  const std::uint16_t* Row(int j) const { return samples_ + (cells_.y - j) * (cells_.x + 1); }

  glm::ivec2 cells_{1};
  const std::uint16_t* samples_ = nullptr;
  double base_ = 0, scale_ = 0;
  std::vector<Level> levels_;
};

// Visits in order the cells under the segment from + t * step, 0 <= t <= 1. A long segment leaves
// out blocks that it passes wholly above. For a short one, looking them up would cost more: it
// leaves out the cells that it clears at its start, which are usually all.
class CellWalk {
 public:
  CellWalk(const HeightPyramid& pyramid, Vec3 from, Vec3 step)
      : pyramid_(pyramid), from_(from), step_(step), ahead_(step.x > 0, step.y > 0) {
    const Vec2 cells = pyramid.Cells(), start = from, stop = from + step;
    for (int axis = 0; axis < 2; ++axis) {
      const bool still = std::abs(step[axis]) < 1e-200;
      origin_[axis] = still ? -1 : from[axis];
      inverse_[axis] = still ? std::numeric_limits<double>::infinity() : 1 / step[axis];
    }
    const Vec2 outside = glm::max(-glm::min(start, stop), glm::max(start, stop) - cells);
    const bool isShort = std::abs(step.x) + std::abs(step.y) <= longestShortWalk;
    if (isShort && std::max(outside.x, outside.y) < -hair) {
      Skim();
    } else {
      Begin(isShort);
    }
  }

  // Moves to the next cell, and says whether there was one.
  bool Next() {
    if (level_ > 0) Stride();
    if (over_) return false;
    i = next_.x, j = next_.y, enter = leave;
    const Vec2 exits = Exits(next_ + ahead_);
    const int acrossX = exits.x <= exits.y;  // a number, because a branch here is hard to guess
    MoveTo(next_ + (2 * ahead_ - 1) * glm::ivec2(acrossX, 1 - acrossX), LeaveAt(exits));
    return true;
  }

  int i = 0, j = 0;             // the cell
  double enter = 0, leave = 0;  // the segment is over it between these values of t

 private:
  static constexpr double longestShortWalk = 8, hair = 1e-6;

  // The t at which the segment's line crosses each of two grid lines.
  Vec2 Exits(glm::ivec2 lines) const { return (Vec2(lines) - origin_) * inverse_; }
  double LeaveAt(Vec2 exits) const { return std::max(leave, std::min({exits.x, exits.y, end_})); }

  void MoveTo(glm::ivec2 cell, double t) {
    next_ = cell, leave = t;
    const glm::ivec2 room = glm::min(cell, pyramid_.Cells() - 1 - cell);
    over_ = t >= end_ || std::min(room.x, room.y) < 0;
  }

  void Begin(bool isShort);
  void Skim();
  void Stride();

  const HeightPyramid& pyramid_;
  Vec3 from_, step_;
  glm::ivec2 ahead_;  // 1 where the segment runs east or north, else 0
  Vec2 origin_, inverse_;
  glm::ivec2 next_{0};
  double end_ = 1;
  int level_ = 0;
  bool over_ = false;
};
