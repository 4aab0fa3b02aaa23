#include "base/height_pyramid.h"

#include <bit>

namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double clearance = 1e-6;  // metres: more than rounding can take from a height

}  // namespace

HeightPyramid::HeightPyramid(glm::ivec2 cells, const std::uint16_t* samples, double base,
                             double scale)
    : cells_(cells), samples_(samples), base_(base + clearance), scale_(scale) {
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
        const std::uint16_t* in = first ? Row(k) : &levels_.back().highest[k * below.x];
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

// Clips the segment to the grid, and finds its first cell and the level to stride at.
void CellWalk::Begin(bool isShort) {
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
  if (over_) return;
  next_ = glm::clamp(Vec2(from_) + Vec2(step_) * leave, Vec2(0), Vec2(cells) - 1.0);
  if (isShort) return;
  const double length = std::min(std::max(std::abs(step_.x), std::abs(step_.y)), 1e9);
  const int fitting = static_cast<int>(std::bit_width(static_cast<unsigned>(length) / 16));
  level_ = std::clamp(fitting, 1, pyramid_.TopLevel());
}

// Steps as Next does, up to the first cell that the segment may touch. Over a cell, it is nowhere
// nearer the ground than at its ends, less a quarter of the cell's twist. The segment must lie
// within the grid.
void CellWalk::Skim() {
  const glm::ivec2 first(from_), way = 2 * ahead_ - 1;
  const std::ptrdiff_t north = -(pyramid_.cells_.x + 1);
  const std::uint16_t* corner = pyramid_.Row(first.y) + first.x;
#ifdef __GNUC__
  // Each row lies elsewhere in memory. Asked for together, they arrive in the time of one.
  const glm::ivec2 last(from_ + step_);
  const std::uint16_t* south = pyramid_.Row(std::min(first.y, last.y)) + (first.x + last.x) / 2;
  const int rows = std::abs(last.y - first.y) + 1;
  for (int row = 0; row < 6; ++row) __builtin_prefetch(south + std::min(row, rows) * north);
#endif
  const double scale = pyramid_.scale_, z = from_.z - pyramid_.base_;
  const Vec2 flat = Vec2(step_), start = Vec2(from_) + Vec2(ahead_);
  Vec2 lines(first + ahead_);
  const Vec2 moves[2] = {{0, way.y}, {way.x, 0}};
  const std::ptrdiff_t strides[2] = {way.y * north, way.x};
  const auto twist = [&] { return corner[north + 1] - corner[north] - corner[1] + corner[0]; };
  const auto heightOverGround = [&](double t) {
    const Vec2 at = start + flat * t - lines;
    const int eastward = corner[1] - corner[0], northward = corner[north] - corner[0];
    return z + step_.z * t -
           scale * (corner[0] + northward * at.y + (eastward + twist() * at.y) * at.x);
  };
  double reached = 0;
  for (double before = heightOverGround(0);;) {
    const Vec2 exits = (lines - origin_) * inverse_;
    const double exit = std::max(reached, std::min(std::min(exits.x, exits.y), end_));
    const double after = heightOverGround(exit);
    if (!(std::min(before, after) > scale / 4 * std::abs(twist()))) break;
    if (exit >= end_) {
      over_ = true;
      return;
    }
    const int acrossX = exits.x <= exits.y;
    lines += moves[acrossX];
    corner += strides[acrossX];
    reached = exit;
    before = after;
  }
  next_ = glm::ivec2(lines) - ahead_;
  leave = reached;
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
