#include "campaign/hunt/beast.h"

#include "campaign/hunt/hunt.h"
#include "campaign/journey/journey.h"
#include "campaign/tunables.h"
#include "game/avatar.h"
#include "game/explosion.h"

namespace campaign {

constexpr double easySlowness = 1.3;
constexpr double nerveReturn = 2;   // times the rate at which it drains
constexpr double nerveDelay = 1.5;  // seconds unwatched before it does, or spinning would be safe
constexpr double reach = 5;         // metres from which a blow lands, besides its girth
constexpr double nearestCreep = 8;  // metres: there it waits for its turn to rear
constexpr double guardSlack = 2;    // metres beyond its distance before it comes closer again
constexpr double burnPulse = 0.25;  // seconds
constexpr double swiftest = 0.4, slowest = 1.4;  // seconds from a cue to the turn that answers it
constexpr double trembleRate = 2;                // plays of the freeze clip in a second

Beast::Beast(const World& world, const std::string& kindName, Vec2 place)
    : Tracker(world, kindName, place),
      table_(Scenario::Of(world).behaviours->Table(temperament->table)),
      hunt_(Hunt::Of(world)->id),
      slowness_(Scenario::Of(world).difficulty == Difficulty::Easy ? easySlowness : 1) {
  state = &table_[1].from;
  pose.action = state->action;
}

void Beast::Perceive(const World& world, double dt) {
  Tracker::Perceive(world, dt);
  const bool seen =
      sight && !decoy_ && angle < gazeAngle(world.rules) && Avatar::Of(world).health > 0;
  NoteGaze(seen, dt);
  if (Does() != Move::Freeze && Does() != Move::Recoil && Does() != Move::Charge) {
    const double gain = unwatched > nerveDelay ? nerveReturn * dt : 0;
    nerve = std::clamp(nerve + (seen ? -dt : gain), 0.0, temperament->nerve);
  }
  hurt = sinceHurt < 1.5 * dt;
  sinceShot_ += dt;
  ready = sight && Metres() < temperament->range && sinceShot_ > temperament->recovery;

  const Hunt& hunt = *world.Find<Hunt>(hunt_);
  const HuntRules& rules = Scenario::Of(world).hunt;
  const auto inPack = [&](Vec2 other) { return distance(other, Vec2(position)) < rules.packReach; };
  calm = hunt.sinceCue >= rules.cueGap / (1 + hunt.fury);
  packRears = std::ranges::any_of(hunt.newlyRearing, inPack);
  packFreezes = std::ranges::any_of(hunt.newlyFrozen, inPack);

  const bool glares = temperament->burn > 0 && seen && solid && angle < glareAngle &&
                      Metres() < glareRange && Does() != Move::Freeze && Does() != Move::Rear;
  glare = glares ? glare + dt : 0;
}

void Beast::Enter(World& world, const State& next) {
  const Move move = Behaviours::RecipeOf(next).does;
  if (&next != &dying) world.events.back().detail = move;
  wasFrozen_ = Does() == Move::Freeze;
  if (move == Move::Freeze) {
    const double answered = world.Find<Hunt>(hunt_)->sinceCue;
    swiftness_ =
        glm::mix(3.0, 1.0, std::clamp((answered - swiftest) / (slowest - swiftest), 0.0, 1.0));
  }
  began = move == Move::Freeze ? watched > 0 && Does() != Move::Guard && Does() != Move::Creep
                               : move != Move::Rear || !packRears;
  began = began && stunned == 0;
  if (move == Move::Freeze) stunned = lured = 0;
  if (move == Move::Stand && Behaviours::RecipeOf(next).damageTaken > 0) lured = 0;

  const Perks& perks = PerksOf(world);
  const bool late = Does() == Move::Rear && move == Move::Freeze && Progress() > 0.5;
  brittle_ = late ? 1 + perks.patience : 1;
  longer_ = move == Move::Freeze ? perks.freeze : move == Move::Rear ? perks.omen : 0;
  if (move == Move::Freeze || Does() == Move::Charge) nerve = temperament->nerve;
  if (move == Move::Freeze) velocity = Vec3(0);
  Tracker::Enter(world, next);
  if (move == Move::Rear || move == Move::Spit) pose.phase = 0;
  done = false;
  prolonged_ = closeFor_ = 0;
  startedAt_ = Metres();
}

void Beast::Reward(World& world, int points) {
  const Hunt& hunt = *world.Find<Hunt>(hunt_);
  const double factor =
      wasFrozen_ ? Scenario::Of(world).hunt.bonus * hunt.ChainFactor() * swiftness_ : 1;
  Enemy::Reward(world, static_cast<int>(std::round(points * factor)));
  world.events.back().detail = KillDetail{wasFrozen_ ? hunt.chain + 1 : 1, wasFrozen_};
  if (wasFrozen_) Explosion::SetOff(world, "blindside", Bounds().centre);
}

void Beast::Hurt(World& world, double damage, Id shooter, Vec3 origin) {
  const double fury = world.Find<Hunt>(hunt_)->fury, hide = 1 + fury * fury / 4;
  Body::Hurt(world, damage * Recipe().damageTaken * brittle_ / hide, shooter, origin);
  world.events.back().detail = Wounded{Recipe().damageTaken};
}

void Beast::Prolong(double seconds) {
  if (Does() == Move::Freeze) prolonged_ = std::min(prolonged_ + seconds, inState);
}

double Beast::Duration() const {
  if (Does() == Move::Rear) return temperament->windUp * slowness_ + longer_;
  return Recipe().seconds * (Does() == Move::Freeze || Does() == Move::Spit ? slowness_ : 1) +
         longer_;
}

// Unless it runs somewhere, it keeps its face to the avatar, even as it backs away.
void Beast::ControlIt(World& world, double dt) {
  constexpr double turnRate = 540;  // degrees a second
  const double before = yaw;
  Enemy::ControlIt(world, dt);
  const Move move = Does();
  stunned = std::max(stunned - dt, 0.0), lured = std::max(lured - dt, 0.0);
  if (lured == 0 && (move != Move::Stand || Recipe().damageTaken == 0)) decoy_.reset();
  const bool runs = move == Move::Chase || move == Move::Flee || world.outcome == Outcome::Won ||
                    (move == Move::Creep && Metres() > Recipe().distance);
  const Vec2 gazeAt = decoy_.value_or(Vec2(Avatar::Of(world).position));
  if (!runs) yaw = TurnToward(before, Bearing(gazeAt - Vec2(position)), turnRate * dt);
  if (move == Move::Freeze || (move == Move::Stand && Recipe().damageTaken == 0)) yaw = before;
}

Vec2 Beast::Act(World& world, double dt) {
  if (world.outcome == Outcome::Won) {
    Play(Action::Run, 0);
    return TowardAvatar(world) * -kind->speed;
  }
  const bool ends = !done && Does() != Move::Charge && Progress() >= 1;
  done = done || ends;
  switch (Does()) {
    case Move::Stand:
    case Move::Freeze: break;
    case Move::Chase: return Run(world, 0, kind->speed, dt);
    case Move::Flee: return TowardAvatar(world) * -kind->speed;
    case Move::Attack: Shoot(world); break;
    case Move::Creep: return Creep(world, dt);
    case Move::Guard:
    case Move::Recoil: return Guard(world, dt);
    case Move::Charge: return Charge(world, dt);
    case Move::Rear:
      if (ends) blow_ = Harm::Strike;
      return Rear(world);
    case Move::Spit:
      if (ends) Shoot(world);
      break;
  }
  return Vec2(0);
}

Vec2 Beast::Run(const World& world, double flank, double speed, double dt) {
  const bool struggles = inState > 0 && Struggle(world, dt);
  if (!struggles && (thinks_ || inState == 0)) way_ = WayToAvatar(world, flank, 0);
  return way_ * speed;
}

// Close by, it closes at its creep speed however the avatar moves, so there is no outrunning it.
Vec2 Beast::Creep(const World& world, double dt) {
  const Vec2 run = Run(world, temperament->flank, kind->speed, dt);
  if (Metres() > Recipe().distance || !sight) return run;
  const Vec2 toward = TowardAvatar(world);
  const double retreat = dot(Vec2(Avatar::Of(world).velocity), toward);
  const double closing = (Metres() < nearestCreep ? 0 : temperament->creep) + retreat;
  const Vec2 sideways = run - toward * dot(run, toward);
  return sideways * 0.6 + toward * std::clamp(closing, -kind->speed, kind->speed);
}

Vec2 Beast::Guard(const World& world, double dt) {
  Vec2 wish(0);
  if (Metres() < Recipe().distance) wish = TowardAvatar(world) * -Recipe().speed;
  if (Does() == Move::Guard && Metres() > Recipe().distance + guardSlack)
    wish = Run(world, 0, kind->speed / 2, dt);
  // It changes its clip only after a while, or it would twitch on the edge of its distance.
  constexpr double steadySeconds = 0.3;
  if (SecondsInPose() > steadySeconds) Play(length(wish) > 0 ? Action::Run : Action::Stand, 0);
  return wish;
}

Vec2 Beast::Rear(const World& world) {
  constexpr double stiffness = 6;      // its speed, for each metre that it lags
  const double left = 1 - Progress();  // it covers most of the way at once, and then looms
  const double wanted = glm::mix(Recipe().distance, startedAt_, left * left);
  const double speed =
      std::clamp((Metres() - wanted) * stiffness, 0.0, std::max(kind->speed, Recipe().speed));
  return TowardAvatar(world) * speed;
}

Vec2 Beast::Charge(const World& world, double dt) {
  if (closeFor_ > 0 || Metres() < Recipe().distance) closeFor_ += dt;
  if (!done && closeFor_ > Recipe().seconds) {
    done = true;
    blow_ = Harm::Charge;
  }
  return Metres() > 0.85 * Recipe().distance ? Run(world, 0, temperament->sprint, dt) : Vec2(0);
}

// It aims where the avatar stands, so that a step aside dodges the shot.
void Beast::Shoot(World& world) {
  Weapon& weapon = *world.Find<Weapon>(weapons[held]);
  if (weapon.Loaded()) sinceShot_ = 0;
  weapon.Fire(world, *this, weapon.AimAt(world, Avatar::Of(world).Bounds().centre - Eye()));
}

double Beast::PhaseRate(const World& world) const {
  if (pose.action == Action::Rear) return 1 / Duration();
  if (pose.action == Action::Freeze) return trembleRate;
  if (pose.action == Action::Attack && Does() == Move::Spit) return strikePhase / Duration();
  if (pose.action != Action::Run && pose.action != Action::Charge) return Enemy::PhaseRate(world);
  const bool backward = dot(Vec2(step), Heading(yaw)) < 0;
  return (backward ? -1 : 1) * length(step) * world.rules.tickRate / kind->stride;
}

void Beast::AnimateIt(World& world, double dt) {
  Hunt& hunt = *world.Find<Hunt>(hunt_);
  if (const auto harm = std::exchange(blow_, std::nullopt);
      harm && sight && Metres() < reach + girth) {
    hunt.Deal(world, *harm == Harm::Strike ? temperament->strike : temperament->ram, {*harm, name},
              id, Eye());
  }
  const auto pulses = [](double seconds) { return std::floor((seconds - glareDelay) / burnPulse); };
  if (glare > glareDelay && pulses(glare) > pulses(glare - dt)) {
    if (PerksOf(world).mirror > 0) {
      Stun();
    } else {
      hunt.Deal(world, temperament->burn * burnPulse, {Harm::Burn, name}, id, Eye());
    }
  }
  Tracker::AnimateIt(world, dt);
}

void Beast::OwnFields(const FieldVisitor& visit) const {
  visit("nerve", nerve);
  visit("done", done);
  visit("glare", glare);
  visit("stunned", stunned);
  visit("lured", lured);
  visit("longer", longer_);
  visit("brittle", brittle_);
  visit("prolonged", prolonged_);
  visit("close_for", closeFor_);
  visit("since_shot", sinceShot_);
}

}  // namespace campaign
