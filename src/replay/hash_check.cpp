#include "replay/hash_check.h"

#include "replay/hash.h"

namespace replay {

void HashCheck::Ticked(const Recording& /*game*/, const World& world) {
  const auto recorded = hashes_.find(world.tick);
  if (recorded == hashes_.end() || recorded->second == Hash(world)) return;
  std::string message =
      name_ + ": the replay diverged: its state differs at tick " + std::to_string(world.tick);
  if (rules_ != rulesVersion) {
    message += "; it was recorded under rules version " + std::to_string(rules_) +
               ", and this game has rules version " + std::to_string(rulesVersion);
  }
  throw Divergence(message);
}

}  // namespace replay
