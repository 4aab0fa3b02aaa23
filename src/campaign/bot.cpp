#include "campaign/bot.h"

#include <array>
#include <cmath>

#include "campaign/hunt/beast.h"
#include "campaign/hunt/hunt.h"
#include "campaign/journey/journey.h"
#include "campaign/journey/landmark.h"
#include "campaign/obstacles.h"
#include "campaign/pickup.h"
#include "game/avatar.h"
#include "game/weapon.h"

namespace campaign {

constexpr double halfViewAngle = 45;
constexpr double farthestShot = 70, farthestView = 110;  // metres
constexpr double tremorSeconds = 0.3;                    // for which one error of aim persists
constexpr double cuesOverlooked = 0.05;
constexpr double homingRate = 12;  // the hand slows as it nears the target: a share a second

Bot::Bot(Skill skill, std::int64_t seed, Tactic tactic, double lateness)
    : tactic_(tactic), lateness_(lateness), random_(seed, 0xb07) {
  constexpr std::array<Limits, 3> bySkill = {{{0.45, 180, 2.6, 0.5, 0.25, false},
                                              {0.30, 300, 1.6, 0.75, 0.6, true},
                                              {0.20, 500, 0.8, 0.95, 0.95, true}}};
  limits_ = bySkill[static_cast<int>(skill)];
}

Bot::Glance Bot::Observe(const World& world) {
  const Avatar& avatar = Avatar::Of(world);
  const auto inView = [&](Vec3 place) {
    const Vec3 offset = place - avatar.Eye();
    return length(offset) < farthestView &&
           std::abs(WrapAngle(Bearing(offset) - avatar.yaw)) < halfViewAngle &&
           InSight(world, avatar.Eye(), place);
  };

  Glance glance;
  for (const Enemy* enemy : world.All<Enemy>()) {
    const Vec3 centre = enemy->Bounds().centre;
    if (!enemy->solid || !inView(centre)) continue;
    glance.enemies.push_back({enemy->id, centre, enemy->step * world.rules.tickRate, enemy->girth,
                              true, SignalKindOf(*enemy)});
    if (const auto* beast = dynamic_cast<const Beast*>(enemy)) {
      glance.enemies.back().immune = beast->Recipe().damageTaken == 0;
      glance.enemies.back().burns = beast->temperament->burn > 0;
    }
  }
  const auto away = [&](Vec3 place) { return distance(place, avatar.position); };
  for (const Pickup* pickup : world.All<Pickup>()) {
    const Vec3 centre = pickup->Bounds().centre;
    if ((!glance.health || away(centre) < away(*glance.health)) && inView(centre))
      glance.health = centre;
  }
  for (const Signal& signal : Signals(world)) {
    const Id id = signal.enemy->id;
    if (std::ranges::find(glance.enemies, id, &Contact::id) != glance.enemies.end()) continue;
    const double roughly = 10 * std::ceil(signal.metres / 10);
    const Vec3 place = avatar.Eye() + Direction(avatar.yaw + signal.bearing, 0) * roughly;
    glance.enemies.push_back({id, place, Vec3(0), 0, false, signal.kind});
  }
  const Hunt* hunt = Hunt::Of(world);
  glance.sinking = hunt != nullptr && hunt->still > Hunt::patience / 2;  // as the HUD warns
  if (const Landmark* goal = Scenario::Of(world).stages.empty() ? nullptr : Landmark::Goal(world))
    glance.goal =
        Sphere{goal->position, Vec3(0), goal->kind == Landmark::Kind::Ring ? 0 : goal->Circle()};
  if (const Journey* journey = Journey::Of(world)) {
    glance.offered = static_cast<int>(journey->offer.size());
    glance.powerReady = journey->HasPower() && journey->untilPower == 0;
  }
  return glance;
}

Command Bot::Decide(const World& world) {
  const double dt = 1 / world.rules.tickRate;
  const Avatar& avatar = Avatar::Of(world);
  Command command{.yaw = avatar.command.yaw, .pitch = avatar.command.pitch};
  glances_.push_back(Observe(world));
  if (static_cast<double>(glances_.size()) * dt <= limits_.reaction) return command;
  const Glance glance = std::move(glances_.front());
  glances_.pop_front();

  // A random walk that is pulled back to zero. Uniform steps of ±w have a variance of w² / 3.
  const double pull = dt / tremorSeconds;
  tremor_ = random_.Around(tremor_ * (1 - pull), Vec2(limits_.tremor * std::sqrt(6 * pull)));
  settling_ -= dt;
  if (glance.health) health_ = glance.health;
  if (health_ && distance(*health_, avatar.position) < 1.5) health_.reset();

  HearCues(glance, dt);

  // It takes any card, and spends its power on a charge or on a crowd.
  if (glance.offered > 0) command.choice = 1 + static_cast<int>(random_.Bits() % glance.offered);
  const auto pressing = [](const Contact& c) { return c.seen && !c.Is(Signal::Kind::Frozen); };
  command.jump = glance.powerReady &&
                 (std::ranges::count_if(glance.enemies, pressing) >= 3 ||
                  std::ranges::count(glance.enemies, Signal::Kind::Charging, &Contact::doing) > 0);

  constexpr std::array tactics = {&Bot::Lure, &Bot::Stare, &Bot::Spin, &Bot::Rim, &Bot::Camp};
  Walk(world, (this->*tactics[static_cast<int>(tactic_)])(world, glance, command), command);
  return command;
}

// Creatures that rear together make one cue, which it hears or overlooks as a whole. A marker may
// pass from one of them to another.
void Bot::HearCues(const Glance& glance, double dt) {
  constexpr double together = 0.4;  // seconds
  std::optional<Cue> shared;
  for (const auto& [id, cue] : cues_) {
    const auto rears = [&, id = id](const Contact& c) {
      return c.id == id && c.Is(Signal::Kind::Rearing);
    };
    if (cue.age < together || std::ranges::none_of(glance.enemies, rears)) shared = cue;
  }
  std::map<Id, Cue> heard;
  for (const Contact& contact : glance.enemies) {
    if (!contact.Is(Signal::Kind::Rearing)) continue;
    if (!cues_.contains(contact.id) && !shared)
      shared = Cue{0, random_.Between(0, 1) < cuesOverlooked};
    Cue& cue = heard[contact.id] = cues_.contains(contact.id) ? cues_[contact.id] : *shared;
    cue.age += dt;
  }
  cues_ = std::move(heard);
}

bool Bot::Answers(const Contact& contact) const {
  const Cue& cue = cues_.at(contact.id);
  return contact.seen || (!cue.overlooked && cue.age > lateness_);
}

void Bot::Aim(const World& world, const Glance& glance, const Contact& target, Command& command) {
  const Avatar& avatar = Avatar::Of(world);
  if (target.id != target_ || !target.seen) settling_ = limits_.reaction / 2;
  target_ = target.id;
  if (avatar.weapons.empty()) return;
  const double metres = distance(target.place, avatar.Eye());

  // A grenade is for something big or for a bunch, at a safe distance. Pellets are for close by.
  const auto bunch = std::ranges::count_if(glance.enemies, [&](const Contact& other) {
    return other.seen && distance(other.place, target.place) < 5;
  });
  const bool worthIt = (bunch > 1 || target.girth > 1) && metres > 9 && metres < 45;
  for (int n = 1; n < std::ssize(avatar.weapons); ++n) {
    const Weapon& other = *world.Find<Weapon>(avatar.weapons[n]);
    const Payload& payload = Scenario::Of(world).payloads.at(*other.name);
    const bool scatters =
        payload.pellets > 1 && metres < (target.Is(Signal::Kind::Frozen) ? 10 : 8);
    if (other.Loaded() && (scatters || (limits_.grenades && worthIt && payload.splash > 0)))
      command.weapon = n;
  }
  const Weapon* weapon = world.Find<Weapon>(avatar.weapons[command.weapon]);

  const double ahead = limits_.reaction + 1 / homingRate + metres / weapon->MuzzleSpeed(world);
  const Vec3 offset = target.place + target.velocity * (ahead * limits_.lead) - avatar.Eye();
  const double pitch =
      glm::mix(Elevation(offset), Elevation(weapon->AimAt(world, offset)), (1 + limits_.lead) / 2);
  const Vec2 look = Vec2(Bearing(offset), pitch) + tremor_;
  TurnTo(world, look, command);

  const Vec2 error(WrapAngle(look.x - command.Yaw()), look.y - command.Pitch());
  const double closeEnough = 2.5 + Bearing({metres, target.girth});
  command.fire =
      target.seen && settling_ <= 0 && metres < farthestShot && length(error) < closeEnough;
}

void Bot::TurnTo(const World& world, Vec2 look, Command& command) const {
  const Vec2 error(WrapAngle(look.x - command.Yaw()), look.y - command.Pitch());
  const double rate = std::min(homingRate * length(error), limits_.turnRate);
  const Vec2 turn = Unit(error) * std::min(rate / world.rules.tickRate, length(error));
  command.Aim(WrapAngle(command.Yaw() + turn.x), command.Pitch() + turn.y);
}

// It sidesteps when it remembers to, fetches health when it needs some, and seeks out stragglers.
Vec2 Bot::Footwork(const World& world, const Glance& glance, const Contact* target,
                   Command& command) {
  const Avatar& avatar = Avatar::Of(world);
  const double dt = 1 / world.rules.tickRate;
  untilStep_ -= dt;
  if (untilStep_ <= 0) {
    untilStep_ = random_.Between(0.6, 1.8);
    const bool remembers = random_.Between(0, 1) < limits_.footwork;
    sidestep_ = remembers ? (random_.Bits() % 2 == 0 ? 1 : -1) : 0;
  }
  if (glance.sinking && sidestep_ == 0) sidestep_ = 1, untilStep_ = 1;

  const Vec2 place = avatar.position;
  const double metres = target != nullptr ? distance(Vec2(target->place), place) : farthestView;
  const Vec2 ahead = Heading(command.Yaw()), right = Heading(command.Yaw() - 90);
  command.sprint = metres > 45;
  const bool hunted = target != nullptr && target->Hunting() && metres < 50;
  if (health_ && avatar.health < 0.7 * world.level->avatar.health && !hunted)
    return Unit(Vec2(*health_) - place);
  if (glance.goal && distance(Vec2(glance.goal->centre), place) > 0.7 * glance.goal->radius)
    return Unit(Vec2(glance.goal->centre) - place);
  if (!Scenario::Of(world).stages.empty()) return right * (1.0 * sidestep_);
  if (target == nullptr) return Vec2(0);
  const bool seeks = !target->Hunting() && (metres > 30 || !target->seen);
  return ahead * (seeks ? 1.0 : 0.0) + right * (1.0 * sidestep_);
}

void Bot::Walk(const World& world, Vec2 way, Command& command) {
  const Avatar& avatar = Avatar::Of(world);
  const double dt = 1 / world.rules.tickRate;
  detour_ -= dt;

  // Something is in the way: go round it.
  const bool walked = avatar.command.forward != 0 || avatar.command.right != 0;
  const bool blocked =
      walked && length(Vec2(avatar.step)) < 0.3 * length(Vec2(avatar.velocity)) * dt;
  if (blocked && detour_ < -0.3) {
    detour_ = random_.Between(0.5, 2.5);
    detourTurn_ = random_.Between(90, 270);
  }
  if (detour_ > 0) way = Heading(Bearing(way) + detourTurn_) * length(way);

  const auto key = [&](Vec2 axis) {
    return static_cast<int>(std::round(1.3 * dot(Unit(way), axis)));
  };
  command.forward = key(Heading(command.Yaw()));
  command.right = key(Heading(command.Yaw() - 90));
}

}  // namespace campaign
