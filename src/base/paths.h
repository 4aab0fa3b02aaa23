// Paths over a grid of open and closed cells, by a flow field: one search from the goal tells
// every walker which way to go.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/maths.h"

class Paths {
 public:
  // For each cell, the number of steps to one goal.
  using Flow = std::vector<std::uint16_t>;

  // Covers the rectangle ±halfSize, in cells of 2 m or as much wider as keeps their number modest.
  Paths(Vec2 halfSize, const std::function<bool(Vec2 centre, double width)>& isOpen);

  int CellAt(Vec2 place) const;

  // A goal among closed cells is reached from the open cells nearest to it.
  Flow FlowTo(int goal) const;

  // Whether the straight line crosses only open cells, not counting those at its ends.
  bool Clear(Vec2 from, Vec2 to) const;

  // A place to head for, some way along the shortest path; none if there is no path.
  std::optional<Vec2> Waypoint(const Flow& flow, Vec2 from) const;

  // The place itself if it has a path, or else the centre of the nearest cell that has.
  Vec2 NearestWithPath(const Flow& flow, Vec2 place) const;

 private:
  Vec2 Centre(int cell) const;

  double width_;
  glm::ivec2 cells_;       // with a closed border, so that no step can leave the grid
  std::vector<int> room_;  // for each cell, how many cells away the nearest closed one is
};
