#include "campaign/hunters/paths.h"

#include <algorithm>

namespace campaign {

constexpr std::uint16_t noPath = 0xffff;
constexpr double narrowestPathCell = 2;
constexpr double mostCellsASide = 250;  // so that no count of steps reaches noPath
constexpr int lookAheadCells = 10;

Paths::Paths(Vec2 halfSize, const std::function<bool(Vec2, double)>& isOpen)
    : width_(std::max(narrowestPathCell, 2 * std::max(halfSize.x, halfSize.y) / mostCellsASide)),
      cells_(glm::ceil(2.0 * halfSize / width_) + 2.0),
      room_(static_cast<std::size_t>(cells_.x) * cells_.y) {
  // The rim stays closed. Two sweeps carry the distances across, each from four of the neighbours.
  const int row = cells_.x, count = static_cast<int>(room_.size());
  const auto shrink = [&](int cell, int way) {
    for (const int offset : {1, row - 1, row, row + 1}) {
      const std::uint8_t beside = room_[cell - way * offset];
      if (beside < room_[cell]) room_[cell] = beside + 1;
    }
  };
  for (int cell = row; cell < count - row; ++cell) {
    if (cell % row == 0 || cell % row == row - 1 || !isOpen(Centre(cell), width_)) continue;
    room_[cell] = UINT8_MAX;
    shrink(cell, 1);
  }
  for (int cell = count - 1; cell >= 0; --cell) {
    if (room_[cell] > 0) shrink(cell, -1);
  }
}

Vec2 Paths::Centre(int cell) const {
  const int row = cell / cells_.x;
  return (Vec2(cell % cells_.x, row) + 0.5 - Vec2(cells_) / 2.0) * width_;
}

int Paths::CellAt(Vec2 place) const {
  const glm::ivec2 cell(glm::clamp(place / width_ + Vec2(cells_) / 2.0, Vec2(1), Vec2(cells_ - 2)));
  return cell.y * cells_.x + cell.x;
}

Paths::Flow Paths::FlowTo(int goal) const {
  // Breadth first. It may cross closed cells only while it has not yet touched an open one.
  const int last = static_cast<int>(room_.size()) - 1;
  Flow flow(room_.size(), noPath);
  std::vector<int> queue = {goal};
  queue.reserve(room_.size());
  flow[goal] = 0;
  bool reachedOpen = false;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    reachedOpen = reachedOpen || (room_[cell] && flow[cell] > 1);
    for (const int offset : {1, -1, cells_.x, -cells_.x}) {
      const int neighbour = std::clamp(cell + offset, 0, last);
      if (flow[neighbour] != noPath || (reachedOpen && !room_[neighbour])) continue;
      flow[neighbour] = static_cast<std::uint16_t>(flow[cell] + 1);
      queue.push_back(neighbour);
    }
  }
  return flow;
}

bool Paths::Clear(Vec2 from, Vec2 to) const {
  const int first = CellAt(from), last = CellAt(to);
  const int samples =
      static_cast<int>(std::min(2 * distance(from, to) / width_, 4 * mostCellsASide));
  const double perCell = std::max(samples * width_ / (distance(from, to) + 1e-9), 1.0);
  for (int n = 1; n <= samples; ++n) {
    const int cell = CellAt(glm::mix(from, to, 1.0 * n / samples));
    if (!room_[cell] && cell != first && cell != last) return false;
    n += static_cast<int>(perCell * std::max(room_[cell] - 2, 0));  // all in open cells
  }
  return true;
}

std::optional<Vec2> Paths::Waypoint(const Flow& flow, Vec2 from) const {
  // Walk down the field, and keep the farthest cell that can be reached in a straight line.
  const int row = cells_.x, last = static_cast<int>(room_.size()) - 1;
  std::optional<Vec2> waypoint;
  int cell = CellAt(from);
  for (int n = 0; n < lookAheadCells; ++n) {
    const int here = cell;
    for (const int offset : {1, -1, row, -row, row + 1, row - 1, 1 - row, -1 - row}) {
      const int neighbour = std::clamp(here + offset, 0, last);
      if (flow[neighbour] < flow[cell]) cell = neighbour;
    }
    if (flow[cell] == noPath || (waypoint && !Clear(from, Centre(cell)))) break;
    waypoint = Centre(cell);
  }
  return waypoint;
}

Vec2 Paths::NearestWithPath(const Flow& flow, Vec2 place) const {
  const auto good = [&](int cell) { return room_[cell] && flow[cell] != noPath; };
  if (good(CellAt(place))) return place;

  // Ever wider squares, until one reaches farther than the nearest cell found in it. Of cells that
  // are equally near, the first wins.
  const glm::ivec2 middle(CellAt(place) % cells_.x, CellAt(place) / cells_.x);
  for (int reach = 2;; reach *= 2) {
    std::optional<Vec2> nearest;
    const glm::ivec2 low = max(middle - reach, 0), high = min(middle + reach, cells_ - 1);
    for (int y = low.y; y <= high.y; ++y) {
      for (int cell = y * cells_.x + low.x; cell <= y * cells_.x + high.x; ++cell) {
        if (good(cell) && (!nearest || distance(Centre(cell), place) < distance(*nearest, place))) {
          nearest = Centre(cell);
        }
      }
    }
    const bool sure = nearest && distance(*nearest, place) < reach * width_;
    if (sure || reach > std::max(cells_.x, cells_.y)) return nearest.value_or(place);
  }
}

}  // namespace campaign
