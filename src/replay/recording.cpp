#include "replay/recording.h"

#include "replay/hash.h"

namespace replay {

std::span<const RuleChange> Recording::ChangesIn(int firstTick, int lastTick) const {
  const auto first = std::ranges::lower_bound(changes, firstTick, {}, &RuleChange::tick);
  return {first, std::ranges::upper_bound(first, changes.end(), lastTick, {}, &RuleChange::tick)};
}

void Recording::Note(const World& world) {
  if (decided && *decided < world.tick) return;
  if (HashIsDue(world)) hashes[world.tick] = Hash(world);
  if (world.outcome != Outcome::Running) decided = world.tick;
}

void Recording::CutAfter(int tick) {
  commands.resize(tick);
  hashes.erase(hashes.upper_bound(tick), hashes.end());
  std::erase_if(changes, [&](const RuleChange& change) { return change.tick > tick + 1; });
  if (decided > tick) decided.reset();
}

bool HashIsDue(const World& world) {
  return world.outcome != Outcome::Running ||
         world.tick % static_cast<int>(world.rules.tickRate) == 0;
}

}  // namespace replay
