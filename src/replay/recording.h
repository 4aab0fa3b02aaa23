// A game as its inputs: played again from its level, they give the same game, bit for bit.
#pragma once
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "campaign/tunables.h"
#include "engine/world.h"
#include "level/definition.h"

namespace replay {

// It only explains a divergence. A new rule is one that a level asks for, and leaves it as it is.
inline constexpr int rulesVersion = 1;

// One of the `tunables` takes a new value just before `tick` runs.
struct RuleChange {
  int tick = 0;
  std::string name;
  double value = 0;

  bool operator==(const RuleChange&) const = default;
};

struct Recording {
  std::shared_ptr<const level::Definition> level;
  int rules = rulesVersion;
  std::vector<Command> commands;        // commands[0] is that of tick 1
  std::vector<RuleChange> changes;      // in order of tick
  std::map<int, std::uint64_t> hashes;  // the state after some ticks: one a second, and the last

  // The tick that won or lost the game. A lecture may run on past it, but only for show.
  std::optional<int> decided;

  int End() const { return static_cast<int>(commands.size()); }

  std::span<const RuleChange> ChangesIn(int firstTick, int lastTick) const;
  std::span<const RuleChange> ChangesAt(int tick) const { return ChangesIn(tick, tick); }

  // Takes what it keeps of a tick that has run for the first time.
  void Note(const World& world);

  // Forgets the later ticks. A rule that is about to change stays so.
  void CutAfter(int tick);
};

// Whether a recording holds this state's hash: once a second, and as the game is won or lost.
bool HashIsDue(const World& world);

}  // namespace replay
