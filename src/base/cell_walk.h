// A DDA: visits in order the cells of a grid that lie under the segment from + t * step, for t from
// 0 to 1. It strides over the blocks of the pyramid that the segment passes wholly above.
#pragma once
#include "base/height_pyramid.h"

class CellWalk {
 public:
  // Along x and y, lengths are in cells.
  CellWalk(const HeightPyramid& pyramid, Vec3 from, Vec3 step)
      : pyramid_(pyramid), from_(from), step_(step), ahead_(step.x > 0, step.y > 0) {
    // Keep the part of the segment that is over the grid.
    for (int axis = 0; axis < 2; ++axis) {
      if (std::abs(step[axis]) < 1e-200) {  // too small to divide by
        step_[axis] = 0;
        if (from[axis] < 0 || from[axis] > pyramid.cells[axis]) end_ = -1;
        continue;
      }
      const double low = -from[axis] / step[axis];
      const double high = (pyramid.cells[axis] - from[axis]) / step[axis];
      leave = std::max(leave, std::min(low, high));
      end_ = std::min(end_, std::max(low, high));
    }
    over_ = !(leave <= end_);
    if (!over_) next_ = clamp(Vec2(from + step * leave), Vec2(0), Vec2(pyramid.cells - 1));
  }

  // Moves to the next cell, and says whether there was one.
  bool Next() {
    while (!over_) {
      // Where the segment leaves the block that holds the next cell.
      const glm::ivec2 edges = ((next_ >> level_) + ahead_) << level_;
      const auto crossing = [&](int axis) {
        return step_[axis] == 0 ? 2 : (edges[axis] - from_[axis]) * perCell_[axis];
      };
      const int axis = crossing(0) <= crossing(1) ? 0 : 1;
      const double exit = std::clamp(crossing(axis), leave, end_);

      const bool oneCell = level_ == 0;
      const double lowest = from_.z + std::min(step_.z * leave, step_.z * exit);
      if (!oneCell && lowest <= pyramid_.Ceiling(level_, next_)) {
        // It may hit something in this block: look closer.
        level_ = level_ > HeightPyramid::firstLevel ? level_ - 1 : 0;
        continue;
      }
      i = next_.x, j = next_.y;
      enter = leave, leave = exit;
      over_ = leave >= end_;
      if (!over_) Cross(axis, edges);
      if (oneCell) return true;
    }
    return false;
  }

  int i = 0, j = 0;             // the cell
  double enter = 0, leave = 0;  // the segment is over it between these values of t

 private:
  // Steps over a block's edge. Along the other axis it stays within the block, and never goes back.
  void Cross(int axis, glm::ivec2 edges) {
    const glm::ivec2 reached(from_ + step_ * leave), last = min(edges, pyramid_.cells) - ahead_;
    if (level_ > 0) next_ = clamp(reached, min(next_, last), max(next_, last));
    next_[axis] = edges[axis] + ahead_[axis] - 1;
    over_ = next_[axis] < 0 || next_[axis] >= pyramid_.cells[axis];

    // Where that is also the edge of a larger block, it tries a longer stride.
    const int larger = std::clamp(level_ + 1, HeightPyramid::firstLevel, pyramid_.TopLevel());
    if (edges[axis] >> larger << larger == edges[axis]) level_ = larger;
  }

  const HeightPyramid& pyramid_;
  Vec3 from_, step_;
  Vec2 perCell_ = 1.0 / Vec2(step_);  // how much t grows from one edge to the next
  glm::ivec2 ahead_;                  // 1 where the segment runs east or north, else 0
  glm::ivec2 next_{0};
  double end_ = 1;
  int level_ = HeightPyramid::firstLevel;  // of the pyramid; 0 is a single cell
  bool over_;
};
