#include "base/broad_phase.h"

#include <numeric>

#include "base/sieve.h"

namespace {

// Like std::erase_if, but with no branch on the answer: a wrong guess costs more than these tests.
template <class T>
void KeepIf(std::vector<T>& all, auto wanted) {
  std::size_t kept = 0;
  for (T one : all) {
    const bool keep = wanted(one);
    all[kept] = one;
    kept += keep;
  }
  all.resize(kept);
}

}  // namespace

BroadPhase::BroadPhase(std::vector<Entry> entries)
    : entries_(std::move(entries)),
      order_(entries_.size()),
      corners_(entries_.size() + Sieve::width) {
  constexpr double narrowestCell = 2;
  Vec2 most(0);
  for (const Entry& entry : entries_) most = max(most, Vec2(entry.box.high - entry.box.low));
  widest_ = std::max(most.x, most.y) + 1e-6;  // more than rounding can take from it
  marksPerMetre_ = marksPerCell / std::max(2 * widest_, narrowestCell);
  while (side_ * side_ < entries_.size()) side_ *= 2;

  // A counting sort: count each cell's entries, sum the counts, then fill each cell from its end.
  struct Place {
    int cell;
    std::uint16_t corner;
  };
  std::vector<Place> places(entries_.size());
  starts_.resize(side_ * side_ + 1);
  for (std::size_t n = 0; n < places.size(); ++n) {
    const Marks marks = MarksOf(entries_[n].box.low), cell = marks / marksPerCell;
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
void BroadPhase::Match(std::span<const Box> boxes, std::vector<Lead>& leads,
                       std::vector<Pair>& pairs) const {
  const int count = static_cast<int>(boxes.size());
  std::array<Reach, batch> reaches;
  std::array<Sieve, batch> sieves;
  for (int n = 0; n < count; ++n) {
    reaches[n] = ReachOf(boxes[n]);
    sieves[n] = Sieve(reaches[n].low, reaches[n].high);
  }

  leads.clear();
  for (int n = 0; n < count; ++n) {
    ForEachRun(reaches[n], [&](int from, int to) {
      do {
        leads.emplace_back() = {n, from, Sieve::BitsOfFirst(to - from)};
        from += Sieve::width;
      } while (from < to);
    });
  }
  KeepIf(leads, [&](Lead& lead) {
    lead.bits &= sieves[lead.n].Pass(&corners_[lead.from]);
    return lead.bits != 0;
  });

  pairs.clear();
  for (auto [n, from, bits] : leads) {
    for (; bits != 0; bits &= bits - 1)
      pairs.emplace_back() = {n, order_[from + Sieve::Lowest(bits)]};
  }
  KeepIf(pairs, [&](Pair& pair) { return entries_[pair.entry].box.Overlaps(boxes[pair.n]); });
}
