#include "ui/hud/tally.h"

#include <algorithm>
#include <utility>

#include "campaign/events.h"

namespace ui {

void Tally::Count(const World& world) {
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
