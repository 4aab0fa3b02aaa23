#include "ui/menus/tally.h"

#include <algorithm>
#include <utility>

#include "campaign/events.h"
#include "campaign/hunt/beast.h"
#include "campaign/scenario.h"
#include "game/avatar.h"

namespace ui {

static bool FiresPellets(const World& world, std::string_view weapon) {
  const auto& payloads = campaign::Scenario::Of(world).payloads;
  const auto payload = payloads.find(weapon);
  return payload != payloads.end() && payload->second.pellets > 1;
}

static std::string WithArticle(std::string_view kind) {
  if (kind.empty()) return "Something";
  const bool vowel = std::string_view("aeiouAEIOU").find(kind.front()) != std::string_view::npos;
  return (vowel ? "An " : "A ") + std::string(kind);
}

// For a Hurt of the avatar, in the tick that has just run.
static Epitaph EpitaphOf(const World& world, const Event& hurt) {
  using enum campaign::Harm;
  if (const auto* blow = campaign::DetailOf<campaign::Blow>(hurt)) {
    const std::string who = WithArticle(blow->kind);
    switch (blow->harm) {
      case Strike:
        return {who + " reared up unseen, and struck.", "Turn round as it rears, and it freezes."};
      case Charge: return {who + " ran you down.", "They charge if you stare, or let them thaw."};
      case Burn: return {who + " burnt you with its eye.", "Look at it only when it rears."};
      case Sink: return {"The ground swallowed you.", "Keep moving while you lure them."};
      case Cold: return {"The cold took you.", "Only blindsides warm you: lure them sooner."};
    }
  }
  if (hurt.other == world.player) return {"Your own blast killed you.", "Fire from farther off."};
  const Enemy* shooter = world.Find<Enemy>(hurt.other);
  const std::string who = WithArticle(shooter != nullptr ? shooter->name : "");
  if (dynamic_cast<const campaign::Beast*>(shooter) != nullptr) {
    return {who + " shot you.", "Turn as it draws breath, or step aside."};
  }
  return {who + " brought you down.", "Face it, or step aside as it attacks."};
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
      if (fatal) epitaph = EpitaphOf(world, event);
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
