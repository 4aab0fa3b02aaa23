#include "ui/hud/tally.h"

#include "campaign/events.h"

namespace ui {

Tally Tally::Of(const replay::Recording& game) {
  Tally tally;
  if (game.commands.empty()) return tally;
  World world = game.level->NewWorld();
  for (const Command& command : game.commands) {
    for (const replay::RuleChange& change : game.ChangesAt(world.tick + 1))
      change.ApplyTo(world.rules);
    world.Tick(command);
    tally.Count(world);
  }
  return tally;
}

void Tally::Count(const World& world) {
  if (closed) return;
  closed = world.outcome != Outcome::Running;
  seconds += 1 / world.rules.tickRate;
  bool landed = false;  // a bullet has, and its wounds are the next events
  for (const Event& event : world.events) {
    if (event.kind == Event::Kind::Hit) landed = true;
    if (event.kind == Event::Kind::Fire && event.id == world.player) ++shots;
    if (event.kind == Event::Kind::Hurt && event.other == world.player &&
        event.id != world.player && std::exchange(landed, false)) {
      ++hits;
    }
    if (event.kind == Event::Kind::Kill) {
      ++kills;
      longestChain = std::max(longestChain, campaign::DetailOfKill(event).chain);
    }
  }
}

}  // namespace ui
