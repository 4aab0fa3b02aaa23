#include "base/broad_phase.h"

#include <numeric>

BroadPhase::BroadPhase(std::span<const Entry> entries) : entries_(entries.size()) {
  constexpr double narrowestCell = 2;
  constexpr std::size_t cellsPerEntry = 4;
  for (const Entry& entry : entries) {
    const Vec3 size = entry.box.high - entry.box.low;
    widest_ = std::max(widest_, std::max(size.x, size.y));
  }
  widest_ += 1e-6;  // more than rounding can take from it
  cellsPerMetre_ = 1 / std::max(2 * widest_, narrowestCell);
  while (static_cast<std::size_t>(side_) * side_ < cellsPerEntry * entries.size()) side_ *= 2;

  // A counting sort: count each cell's entries, sum the counts, then fill each cell from its end.
  const auto cellOf = [this](const Entry& entry) {
    return Wrap(Cell(entry.box.low.y)) * side_ + Wrap(Cell(entry.box.low.x));
  };
  starts_.assign(side_ * side_ + 1, 0);
  for (const Entry& entry : entries) ++starts_[cellOf(entry)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const Entry& entry : entries) entries_[--starts_[cellOf(entry)]] = entry;
}
