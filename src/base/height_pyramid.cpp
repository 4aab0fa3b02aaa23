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

void CellWalk::ClipToGrid() {
  const glm::ivec2 cells = pyramid_.Cells();
  for (int axis = 0; axis < 2; ++axis) {
    const double start = from_[axis], stop = start + step_[axis];
    if (std::min(start, stop) >= 0 && std::max(start, stop) <= cells[axis]) continue;
    const bool still = std::isinf(inverse_[axis]);
    const double low = still ? never : -start / step_[axis];
    const double high = still ? never : (cells[axis] - start) / step_[axis];
    leave = std::max(leave, std::min(low, high));
    end_ = std::min(end_, std::max(low, high));
  }
  over_ = !(leave <= end_);
}

int CellWalk::FirstLevel() const {
  const double length = std::min(std::max(std::abs(step_.x), std::abs(step_.y)), 1e9);
  const int fitting = static_cast<int>(std::bit_width(static_cast<unsigned>(length) / 16));
  return std::clamp(fitting, 1, pyramid_.TopLevel());
}

void CellWalk::Stride() {
  while (!over_) {
    // Where the segment leaves the block that holds the next cell.
    const glm::ivec2 edges = ((next_ >> level_) + ahead_) << level_;
    const Vec2 exits = Exits(edges);
    const double exit = LeaveAt(exits);
    const double lowest = from_.z + std::min(step_.z * exit, step_.z * leave);
    if (lowest <= pyramid_.Ceiling(level_, next_.x, next_.y)) {
      if (level_ == 1) return;
      --level_;
      continue;
    }

    // Cross that edge. Along the other axis, stay within the block and never turn back.
    const glm::ivec2 last = glm::min(edges, pyramid_.Cells()) - ahead_;
    const glm::ivec2 reached(Vec2(from_) + Vec2(step_) * exit);
    const glm::ivec2 along = glm::clamp(reached, glm::min(next_, last), glm::max(next_, last));
    const glm::ivec2 across = edges + ahead_ - 1;
    const int acrossX = exits.x <= exits.y;
    MoveTo(along + (across - along) * glm::ivec2(acrossX, 1 - acrossX), exit);
    const bool leftParent = ((edges[1 - acrossX] >> level_) & 1) == 0;
    level_ = std::min(level_ + leftParent, pyramid_.TopLevel());
  }
}
