// A game as its inputs: played again from its level, they give the same game, bit for bit.
#pragma once
#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "campaign/tunables.h"
#include "engine/command.h"
#include "level/definition.h"

namespace replay {

// Raise it with any change that alters a hash, and record the pinned replays anew.
inline constexpr int rulesVersion = 1;

// One of the `tunables` takes a new value just before `tick` runs.
struct RuleChange {
  int tick = 0;
  std::string name;
  double value = 0;

  void ApplyTo(Rules& rules) const {
    for (const campaign::Tunable& tunable : campaign::tunables) {
      if (tunable.name == name) tunable.Set(rules, value);
    }
  }
};

struct Recording {
  std::shared_ptr<const level::Definition> level;
  int rules = rulesVersion;
  std::vector<Command> commands;        // commands[0] is that of tick 1
  std::vector<RuleChange> changes;      // in order of tick
  std::map<int, std::uint64_t> hashes;  // the state after some ticks: one a second, and the last

  std::span<const RuleChange> ChangesAt(int tick) const {
    const auto first = std::ranges::lower_bound(changes, tick, {}, &RuleChange::tick);
    return {first, std::ranges::upper_bound(changes, tick, {}, &RuleChange::tick)};
  }
};

}  // namespace replay
