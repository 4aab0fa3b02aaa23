#include "base/broad_phase.h"

#include <numeric>

#include "base/sieve.h"

namespace {

// Like std::erase_if, but with no branch on the answer: a wrong guess costs more than these tests.
template <class T>
std::span<T> KeepIf(std::span<T> all, auto wanted) {
  std::size_t kept = 0;
  for (T one : all) {
    const bool keep = wanted(one);
    all[kept] = one;
    kept += keep;
  }
  return all.first(kept);
}

}  // namespace

BroadPhase::BroadPhase(std::vector<Box> boxes)
    : boxes_(std::move(boxes)), order_(boxes_.size()), corners_(boxes_.size() + Sieve::width) {
  constexpr double narrowestCell = 2;
  Vec2 most(0);
  for (const Box& box : boxes_) most = max(most, Vec2(box.high - box.low));
  widest_ = std::max(most.x, most.y) + 1e-6;  // more than rounding can take from it
  marksPerMetre_ = marksPerCell / std::max(2 * widest_, narrowestCell);
  while (side_ * side_ < boxes_.size()) side_ *= 2;

  // A counting sort: count each cell's boxes, sum the counts, then fill each cell from its end.
  struct Place {
    int cell;
    std::uint16_t corner;
  };
  std::vector<Place> places(boxes_.size());
  starts_.resize(side_ * side_ + 1);
  for (std::size_t n = 0; n < places.size(); ++n) {
    const Marks marks = MarksOf(boxes_[n].low), cell = marks / marksPerCell;
    places[n] = {static_cast<int>(Wrap(cell.y) * side_ + Wrap(cell.x)), Sieve::Pack(marks)};
    ++starts_[places[n].cell];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int n = 0; const Place place : places) {
    const int k = --starts_[place.cell];
    order_[k] = n++;
    corners_[k] = place.corner;
  }
}

// Short loops, one for each step, let the processor work on many boxes at once.
std::span<const BroadPhase::Pair> BroadPhase::Match(std::span<const Box> asked, Room& room) const {
  const int count = static_cast<int>(asked.size());
  std::array<Reach, batch> reaches;
  std::array<Sieve, batch> sieves;
  for (int n = 0; n < count; ++n) {
    reaches[n] = ReachOf(asked[n]);
    sieves[n] = Sieve(reaches[n].low, reaches[n].high);
  }

  const std::size_t mostForOne = boxes_.size() / Sieve::width + 2 * side_;
  std::size_t found = 0;
  for (int n = 0; n < count; ++n) {
    if (room.leads.size() < found + mostForOne) room.leads.resize(2 * found + mostForOne);
    Lead* const leads = room.leads.data();
    ForEachRun(reaches[n], [&](int from, int to) {
      for (; to - from > Sieve::width; from += Sieve::width) [[unlikely]] {
        leads[found++] = {n, from, Sieve::BitsOfFirst(Sieve::width)};
      }
      leads[found++] = {n, from, Sieve::BitsOfFirst(to - from)};
    });
  }
  const auto leads = KeepIf(std::span(room.leads).first(found), [&](Lead& lead) {
    lead.bits &= sieves[lead.n].Pass(&corners_[lead.from]);
    return lead.bits != 0;
  });

  room.pairs.resize(std::max(room.pairs.size(), leads.size() * Sieve::width));
  found = 0;
  for (auto [n, from, bits] : leads) {
    for (; bits != 0; bits &= bits - 1) {
      room.pairs[found++] = {n, order_[from + Sieve::Lowest(bits)]};
    }
  }
  return KeepIf(std::span(room.pairs).first(found),
                [&](Pair pair) { return boxes_[pair.index].Overlaps(asked[pair.n]); });
}
