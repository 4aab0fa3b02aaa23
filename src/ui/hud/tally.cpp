#include "ui/hud/tally.h"

#include <algorithm>
#include <utility>

#include "campaign/events.h"
#include "campaign/scenario.h"
#include "game/avatar.h"

namespace ui {

static bool FiresPellets(const World& world, std::string_view weapon) {
  const auto& payloads = campaign::Scenario::Of(world).payloads;
  const auto payload = payloads.find(weapon);
  return payload != payloads.end() && payload->second.pellets > 1;
}

void Tally::Count(const World& world) {
  seconds += 1 / world.rules.tickRate;
  const Event* landed = nullptr;  // a bullet that has, whose wounds are the next events
  bool told = world.outcome == Outcome::Lost;  // the first wound of the tick that felled it counts
  for (const Event& event : world.events) {
    if (event.kind == Event::Kind::Hit) landed = &event;
    if (event.kind == Event::Kind::Fire && event.id == world.player) {
      ++shots;
      if (FiresPellets(world, event.name)) pelletsLanded = false;
    }
    if (event.kind == Event::Kind::Hurt && event.id == world.player) {
      const bool fatal = Avatar::Of(world).health <= 0 && !std::exchange(told, true);
      if (fatal) epitaph = Epitaph::Of(world, event);
    } else if (event.kind == Event::Kind::Hurt && event.other == world.player && landed) {
      const bool pellet = FiresPellets(world, std::exchange(landed, nullptr)->name);
      if (!pellet || !std::exchange(pelletsLanded, true)) ++hits;
    }
    if (event.kind == Event::Kind::Kill) {
      ++kills;
      if (campaign::DetailOfKill(event).blindside) ++blindsides;
      longestChain = std::max(longestChain, campaign::DetailOfKill(event).chain);
    }
  }
}

}  // namespace ui
