// The broad phase: finds the boxes that overlap a given box without looking at the others.
//
// Each box is filed under the cell of a uniform grid that holds its south-west corner. The grid
// wraps round like a torus, so that its size follows the number of boxes and not their spread.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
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

  // Calls visit(item) once for each box that overlaps this one.
  void Query(const Box& box, auto visit) const {
    ForEachRun(ReachOf(box), [&](int from, int to) {
      for (int k = from; k < to; ++k) {
        const Entry& entry = entries_[order_[k]];
        if (entry.box.Overlaps(box)) visit(entry.item);
      }
    });
  }

  // The same for many boxes, and faster: calls visit(n, item) for each box that overlaps boxOf(n),
  // with n rising from 0 to count - 1.
  void QueryEach(int count, auto boxOf, auto visit) const {
    std::array<Box, batch> boxes;
    std::vector<Lead> leads;
    std::vector<Pair> pairs;
    for (int first = 0; first < count; first += batch) {
      const int size = std::min(batch, count - first);
      for (int n = 0; n < size; ++n) boxes[n] = boxOf(first + n);
      Match(std::span(boxes).first(size), leads, pairs);
      for (const Pair pair : pairs) visit(first + pair.n, entries_[pair.entry].item);
    }
  }

 private:
  static constexpr int batch = 128;  // boxes: few enough to stay in the nearest cache
  struct Pair {
    int n, entry;
  };
  // The nth box of a batch may meet some of the four entries at order_[from]: the sieve's bits say
  // which.
  struct Lead {
    int n, from;
    std::uint64_t bits;
  };

  // Places are counted in marks, 32 to a cell. A reach holds the corners of all that a box can
  // meet.
  using Marks = glm::vec<2, std::uint64_t>;
  static constexpr std::uint64_t marksPerCell = 32;
  struct Reach {
    Marks low, high;
  };

  // Near 2^34 a double's last 18 bits are its fraction, so dropping them rounds down with no
  // branch.
  Marks MarksOf(Vec2 metres) const {
    const Vec2 marks = metres * marksPerMetre_ + 0x1.8p34;
    return {std::bit_cast<std::uint64_t>(marks.x) >> 18,
            std::bit_cast<std::uint64_t>(marks.y) >> 18};
  }
  Reach ReachOf(const Box& box) const {
    return {MarksOf(Vec2(box.low) - widest_), MarksOf(box.high)};
  }
  std::uint64_t Wrap(std::uint64_t cell) const { return cell & (side_ - 1); }

  // Calls scan(from, to) for each stretch of `order_` that lies in the cells of a reach.
  void ForEachRun(const Reach& reach, auto scan) const {
    const Marks first = reach.low / marksPerCell,
                cells = reach.high / marksPerCell - first + Marks(1);
    const std::uint64_t west = Wrap(first.x), east = west + std::min(cells.x, side_);
    const auto rowOf = [&](std::uint64_t n) { return &starts_[Wrap(first.y + n) * side_]; };
    if (cells.y <= 2 && east <= side_) {
      // Nearly every reach. Taking both rows is cheaper than a branch on whether it has two.
      const int *south = rowOf(0), *north = rowOf(1);
      scan(south[west], south[east]);
      scan(north[west], north[east]);
      return;
    }
    for (std::uint64_t n = 0; n < std::min(cells.y, side_); ++n) {
      const int* row = rowOf(n);
      scan(row[west], row[std::min(east, side_)]);
      if (east > side_) scan(row[0], row[east - side_]);
    }
  }

  // Fills `pairs` with the overlaps of a batch of boxes. `leads` is room to work in.
  void Match(std::span<const Box> boxes, std::vector<Lead>& leads, std::vector<Pair>& pairs) const;

  std::uint64_t side_ = 2;  // cells along each axis: a power of two
  double widest_ = 0;       // of any box, along x or y
  double marksPerMetre_ = 1;
  std::vector<Entry> entries_;
  std::vector<int> order_;              // the entries' indices, cell by cell
  std::vector<std::uint16_t> corners_;  // in the same order, packed for the sieve
  std::vector<int> starts_;             // for each cell, where its part of that order starts
};
