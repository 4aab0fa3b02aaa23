#include "campaign/hunt/hunt.h"

#include <array>

#include "campaign/hunt/beast.h"
#include "campaign/journey/journey.h"
#include "campaign/journey/landmark.h"
#include "game/avatar.h"
#include "game/explosion.h"

namespace campaign {

constexpr double newSeconds = 0.5;    // for which a rearing or a freezing spreads through a pack
constexpr double weatherPulse = 0.5;  // seconds between the land's bites
constexpr double spotRadius = 2;      // metres
constexpr double chainLink = 0.04, longestChain = 100;

double Hunt::ChainFactor() const { return 1 + chainLink * std::min(1.0 * chain, longestChain); }

// It comes before every creature in the list, so it sees them all as the last tick left them.
void Hunt::ControlIt(World& world, double dt) {
  sinceCue += dt;
  newlyRearing.clear();
  newlyFrozen.clear();
  for (const Beast* beast : world.All<Beast>()) {
    if (beast->inState > newSeconds || !beast->began) continue;
    if (beast->Does() == Move::Freeze) newlyFrozen.emplace_back(beast->position);
    if (beast->Does() == Move::Rear) newlyRearing.emplace_back(beast->position);
    if (beast->Does() == Move::Rear || beast->Does() == Move::Spit)
      sinceCue = std::min(sinceCue, beast->inState);
  }
}

void Hunt::AnimateIt(World& world, double dt) {
  sinceBlow_ += dt;
  for (auto left = std::ranges::count_if(world.events, IsBlindside); left > 0; --left) {
    RewardBlindside(world);
  }
  Weather(world, dt);
}

void Hunt::RewardBlindside(World& world) {
  const HuntRules& rules = Scenario::Of(world).hunt;
  ++chain;
  for (const Beast* beast : world.All<Beast>())
    world.Find<Beast>(beast->id)->Prolong(rules.longerFreeze);
  if (Avatar::Of(world).health > 0) Heal(world, *this, rules.heal + PerksOf(world).heal);
}

void Heal(World& world, const GameObject& healer, double health) {
  Body& avatar = *world.Find<Body>(world.player);
  const double gain = std::min(health, world.level->avatar.health - avatar.health);
  if (gain <= 0) return;
  avatar.health += gain;
  Tell(world, healer, Healed{.byPickup = false}, {}, gain);
}

void Hunt::Weather(World& world, double dt) {
  const HuntRules& rules = Scenario::Of(world).hunt;
  const Vec3 place = Avatar::Of(world).position;
  const bool moved = world.tick == 1 || distance(Vec2(place), spot_) > spotRadius;
  if (moved) spot_ = place;
  still = moved || rules.sink == 0 ? 0 : still + dt;

  if ((untilPulse_ -= dt) > 0) return;
  untilPulse_ += weatherPulse;
  if (still > patience) Deal(world, rules.sink * weatherPulse, {Harm::Sink}, nobody, place);
  if (rules.cold > 0) Deal(world, rules.cold * weatherPulse, {Harm::Cold}, nobody, place);
  const double hearth = PerksOf(world).hearth;
  const auto warms = [&](const Landmark* mark) { return mark->Holds(place); };
  if (hearth > 0 && Avatar::Of(world).health > 0 &&
      std::ranges::any_of(world.All<Landmark>(), warms))
    Heal(world, *this, hearth * weatherPulse);
}

void Hunt::Deal(World& world, double damage, const Blow& blow, Id striker, Vec3 origin) {
  constexpr std::array byDifficulty = {0.4, 1.0, 1.5};
  const Scenario& scenario = Scenario::Of(world);
  const Perks& perks = PerksOf(world);
  Body& avatar = *world.Find<Body>(world.player);
  if (world.outcome != Outcome::Running || avatar.health <= 0) return;
  if (blow.harm == Harm::Strike || blow.harm == Harm::Charge) {
    if (sinceBlow_ < scenario.hunt.mercy) return;
    sinceBlow_ = 0;
    const bool warded = std::exchange(chain, 0) >= perks.ward && perks.ward > 0;
    StunAround(world, avatar.position, perks.frostMail);
    if (warded || perks.frostMail > 0) Explosion::SetOff(world, "frost", avatar.position);
    if (warded) return;
    damage *= (scenario.hunt.fury + fury) * (1 + perks.harm);
  }
  avatar.Hurt(world, damage * byDifficulty[static_cast<int>(scenario.difficulty)], striker, origin);
  world.events.back().detail = blow;
}

void Hunt::Fields(const FieldVisitor& visit) const {
  visit("since_cue", sinceCue);
  visit("since_blow", sinceBlow_);
  visit("chain", chain);
  visit("still", still);
  visit("fury", fury);
}

}  // namespace campaign
