// The broad phase: finds the boxes that overlap a given box without looking at the others.
//
// Each box is filed under the cell of a uniform grid that holds its south-west corner. The grid
// wraps round like a torus, so that its size follows the number of boxes and not their spread.
#pragma once
#include <algorithm>
#include <span>
#include <vector>

#include "base/maths.h"

struct Box {
  Vec3 low, high;

  // All that a sphere touches as it moves by `step`.
  static Box Swept(Vec3 centre, double radius, Vec3 step) {
    return {glm::min(centre, centre + step) - radius, glm::max(centre, centre + step) + radius};
  }

  bool Overlaps(const Box& other) const {
    // One test of the widest gap: six tests in a row would each be a branch that is hard to guess.
    const Vec3 gap = glm::max(low - other.high, other.low - high);
    return std::max(std::max(gap.x, gap.y), gap.z) <= 0;
  }
};

class BroadPhase {
 public:
  struct Entry {
    Box box;
    int item;
  };

  BroadPhase() : BroadPhase(std::vector<Entry>()) {}
  explicit BroadPhase(std::vector<Entry> entries);

  // Calls visit(item) once for each box that overlaps this one. Returns how many it tested.
  int Query(const Box& box, auto visit) const {
    const int west = Cell(box.low.x - widest_), south = Cell(box.low.y - widest_);
    const int columns = std::min(Cell(box.high.x) - west + 1, side_);
    const int rows = std::min(Cell(box.high.y) - south + 1, side_);
    const int first = Wrap(west);
    int tested = 0;
    const auto scan = [&](int fromCell, int toCell) {
      for (int k = starts_[fromCell]; k < starts_[toCell]; ++k, ++tested) {
        const Entry& entry = entries_[order_[k]];
        if (entry.box.Overlaps(box)) visit(entry.item);
      }
    };
    for (int row = south; row < south + rows; ++row) {
      const int rowStart = Wrap(row) * side_;
      scan(rowStart + first, rowStart + std::min(first + columns, side_));
      if (first + columns > side_) scan(rowStart, rowStart + first + columns - side_);
    }
    return tested;
  }

 private:
  // Shifted so that truncation rounds down, and clamped so that it fits an int.
  int Cell(double metres) const {
    constexpr double shift = 1 << 29;
    return static_cast<int>(std::clamp(metres * cellsPerMetre_ + shift, 0.0, 2 * shift));
  }
  int Wrap(int cell) const { return cell & (side_ - 1); }

  int side_ = 1;       // cells along each axis: a power of two
  double widest_ = 0;  // of any box, along x or y
  double cellsPerMetre_ = 1;
  std::vector<Entry> entries_;
  std::vector<int> order_;   // the entries' indices, cell by cell
  std::vector<int> starts_;  // for each cell, where its part of that order starts
};
