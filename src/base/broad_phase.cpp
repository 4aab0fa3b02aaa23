#include "base/broad_phase.h"

#include <numeric>

BroadPhase::BroadPhase(std::vector<Entry> entries)
    : entries_(std::move(entries)), order_(entries_.size()) {
  constexpr double narrowestCell = 2;
  for (const Entry& entry : entries_) {
    const Vec3 size = entry.box.high - entry.box.low;
    widest_ = std::max(widest_, std::max(size.x, size.y));
  }
  widest_ += 1e-6;  // more than rounding can take from it
  cellsPerMetre_ = 1 / std::max(2 * widest_, narrowestCell);
  while (static_cast<std::size_t>(side_) * side_ < entries_.size()) side_ *= 2;

  // A counting sort: count each cell's entries, sum the counts, then fill each cell from its end.
  const auto cellOf = [this](const Entry& entry) {
    return Wrap(Cell(entry.box.low.y)) * side_ + Wrap(Cell(entry.box.low.x));
  };
  starts_.assign(side_ * side_ + 1, 0);
  for (const Entry& entry : entries_) ++starts_[cellOf(entry)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int n = 0; n < std::ssize(entries_); ++n) order_[--starts_[cellOf(entries_[n])]] = n;
}
