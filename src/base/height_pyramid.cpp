#include "base/height_pyramid.h"

#include <bit>

namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double clearance = 1e-6;  // metres: more than rounding can take from a height

}  // namespace

HeightPyramid::HeightPyramid(glm::ivec2 cells, const std::function<const std::uint16_t*(int)>& row,
                             double base, double scale)
    : cells_(cells), base_(base + clearance), scale_(scale) {
  // A block of the first level spans three samples each way. Above it, a block spans two blocks.
  glm::ivec2 below = cells + 1, size = cells;
  do {
    const bool first = levels_.empty();
    size = (size + 1) / 2;
    Level level{size.x, std::vector<std::uint16_t>(static_cast<std::size_t>(size.x) * size.y)};
    const int reach = first ? 2 : 1;
    for (int y = 0; y < size.y; ++y) {
      std::uint16_t* out = &level.highest[y * size.x];
      for (int k = 2 * y; k <= std::min(2 * y + reach, below.y - 1); ++k) {
        const std::uint16_t* in = first ? row(k) : &levels_.back().highest[k * below.x];
        for (int x = 0; x < size.x; ++x) {
          const int last = std::min(2 * x + reach, below.x - 1);
          out[x] = std::max({out[x], in[2 * x], in[(2 * x + last) / 2], in[last]});
        }
      }
    }
    levels_.push_back(std::move(level));
    below = size;
  } while (size.x > 1 || size.y > 1);
}

CellWalk::CellWalk(const HeightPyramid& pyramid, Vec3 from, Vec3 step)
    : pyramid_(pyramid), from_(from), step_(step) {
  // Keep the part of the segment that is over the grid.
  const glm::ivec2 cells = pyramid.Cells();
  for (int axis = 0; axis < 2; ++axis) {
    const bool still = std::abs(step[axis]) < 1e-200;
    inverse_[axis] = still ? 0 : 1 / step[axis];
    const double start = from[axis], stop = start + step[axis];
    if (std::min(start, stop) >= 0 && std::max(start, stop) <= cells[axis]) continue;
    const double low = still ? never : -start / step[axis];
    const double high = still ? never : (cells[axis] - start) / step[axis];
    leave = std::max(leave, std::min(low, high));
    end_ = std::min(end_, std::max(low, high));
  }
  over_ = !(leave <= end_);
  if (over_) return;
  next_ = glm::clamp(Vec2(from + step * leave), Vec2(0), Vec2(cells - 1));
  const double length = std::min(std::max(std::abs(step.x), std::abs(step.y)), 1e9);
  const int fitting = static_cast<int>(std::bit_width(static_cast<unsigned>(length) / 4));
  level_ = std::clamp(fitting, 1, pyramid.TopLevel());
}

bool CellWalk::Next() {
  const glm::ivec2 cells = pyramid_.Cells();
  const int east = step_.x > 0, north = step_.y > 0;
  int x = next_.x, y = next_.y, level = level_;
  double t = leave;
  while (!over_) {
    // Where the segment leaves the block that holds the cell (x, y).
    const int edgeX = ((x >> level) + east) << level, edgeY = ((y >> level) + north) << level;
    const double tx = inverse_.x == 0 ? never : (edgeX - from_.x) * inverse_.x;
    const double ty = inverse_.y == 0 ? never : (edgeY - from_.y) * inverse_.y;
    const double exit = std::max(t, std::min(std::min(tx, ty), end_));
    const bool visit = level == 0;
    if (visit) {
      i = x, j = y, enter = t, leave = exit;
    } else if (from_.z + step_.z * (step_.z < 0 ? exit : t) <= pyramid_.Ceiling(level, x, y)) {
      --level;
      continue;
    }

    // Cross that edge. Along the other axis, stay within the block and never turn back.
    const bool acrossX = tx <= ty;
    const auto along = [exit](double from, double step, int cell, int last) {
      const int reached = static_cast<int>(from + step * exit);
      return std::clamp(reached, std::min(cell, last), std::max(cell, last));
    };
    x = acrossX ? edgeX + east - 1 : along(from_.x, step_.x, x, std::min(edgeX, cells.x) - east);
    y = acrossX ? along(from_.y, step_.y, y, std::min(edgeY, cells.y) - north) : edgeY + north - 1;
    over_ = exit >= end_ || x < 0 || y < 0 || x >= cells.x || y >= cells.y;
    t = exit;
    const bool leftParent = (((acrossX ? edgeX : edgeY) >> level) & 1) == 0;
    level = std::min(level + leftParent, pyramid_.TopLevel());
    if (visit) {
      next_ = {x, y}, level_ = level;
      return true;
    }
  }
  return false;
}
