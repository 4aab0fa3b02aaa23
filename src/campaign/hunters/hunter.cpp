#include "campaign/hunters/hunter.h"

#include <array>

#include "campaign/events.h"
#include "campaign/hunters/director.h"
#include "campaign/tunables.h"
#include "game/avatar.h"
#include "game/weapon.h"

namespace campaign {

constexpr double noticeRange = 50, hearingRange = 90;  // metres
constexpr double echoSeconds = 0.25;
constexpr double staggerGap = 2.5;     // seconds
constexpr double prowlPace = 0.6;      // of its speed
constexpr double secondsToSprint = 3;  // unwatched
constexpr double pounceRange = 8;      // a kind with a shorter range keeps running as it attacks
constexpr double boldRecovery = 0.3;   // the share of its recovery that it takes when bold
constexpr double coverDistance = 14;
constexpr std::array paceByDifficulty = {0.85, 1.0, 1.1};

Hunter::Hunter(const World& world, const std::string& kindName, Vec2 place)
    : Tracker(world, kindName, place), lobs_(Scenario::Of(world).payloads.at(kind->weapon).lob) {
  state = &prowl;
  pose.action = prowl.action;
}

void Hunter::Perceive(const World& world, double dt) {
  Tracker::Perceive(world, dt);
  const Director& director = GetDirector(world);
  const Avatar& avatar = Avatar::Of(world);
  const double metres = Metres();

  // Like any beast of prey, it has no fear of one who backs away, and presses the attack.
  const bool bold = avatar.command.forward < -0.4;
  NoteGaze(sight && angle < gazeAngle(world.rules) && !bold, dt);
  const bool hears = director.sinceShot < echoSeconds && metres < hearingRange;
  if (alert > 0 || hears || (sight && metres < noticeRange)) alert += dt;
  if (state == &escape) nerve = std::max(nerve - dt, 0.0);
  sinceStrike += dt;
  sinceStagger += dt;
  last = director.hunters == 1;
  hurt = sinceHurt < 1.5 * dt && sinceStagger > staggerGap && !bold;

  // A lobbed shell needs no clear line: nowhere is safe to stand still.
  ready = metres < temperament->range && (sight || lobs_) &&
          sinceStrike > temperament->recovery * (bold && sight ? boldRecovery : 1);
}

void Hunter::Enter(World& world, const State& next) {
  Tracker::Enter(world, next);
  if (state == &attack) pose.phase = 0;
  if (state == &pain) sinceStagger = 0;
  if (state == &charge) nerve = 0;
  if (state == &escape) way_ = WayToCover(world);
}

// Close kills and chains score more.
void Hunter::Reward(World& world, int points) {
  const int chain = GetDirector(world).chain + 1;
  const double closeness = dist < 1 ? 2 : dist < 2 ? 1.5 : 1;
  const double run = std::min(1 + 0.25 * (chain - 1), 3.0);
  Enemy::Reward(world, static_cast<int>(points * closeness * run));
  world.events.back().detail = KillDetail{chain};
}

Vec2 Hunter::Act(World& world, double dt) {
  if (state == &pain) return Vec2(0);
  if (state == &attack) return Attack(world);

  const bool plans = !Struggle(world, dt) && thinks_;
  if (plans && state != &escape)
    way_ = WayToAvatar(world, state == &charge ? 0 : temperament->flank, 0.6 * temperament->range);
  if (plans && state == &escape &&
      !GetDirector(world).GetPaths().Clear(position, Vec2(position) + 4.0 * way_)) {
    way_ = WayToCover(world);
  }

  double speed =
      glm::mix(kind->speed, temperament->sprint, std::min(unwatched / secondsToSprint, 1.0));
  if (state == &prowl) speed = kind->speed * prowlPace;
  if (state == &charge) speed = (kind->speed + temperament->sprint) / 2;
  return way_ * (speed * paceByDifficulty[static_cast<int>(Scenario::Of(world).difficulty)]);
}

// The way to a place that the avatar cannot see; failing that, out of its gaze.
Vec2 Hunter::WayToCover(const World& world) const {
  const Avatar& avatar = Avatar::Of(world);
  const double away = Bearing(position - avatar.position);
  const double outward = WrapAngle(away - avatar.yaw) > 0 ? 1 : -1;
  std::optional<Vec2> fallback;
  for (const double turn : {60, 90, 30, -60, -90, -30, 0, 120, -120}) {
    const Vec2 way = Heading(away + outward * turn), spot = Vec2(position) + way * coverDistance;
    if (!GetDirector(world).GetPaths().Clear(position, spot)) continue;
    if (!InSight(world, avatar.Eye(), world.ground->Under(spot) + Eye() - position)) return way;
    if (!fallback) fallback = way;
  }
  return fallback.value_or(Heading(away));
}

Vec2 Hunter::Attack(World& world) {
  const bool hasStruck = sinceStrike <= inState;
  if (!hasStruck && inState >= temperament->windUp) Strike(world);
  const bool pounces =
      !hasStruck && temperament->range < pounceRange && Metres() > temperament->range / 2;
  return pounces ? TowardAvatar(world) * temperament->sprint : Vec2(0);
}

void Hunter::Strike(World& world) {
  sinceStrike = 0;
  const Avatar& avatar = Avatar::Of(world);
  Weapon& weapon = *world.Find<Weapon>(weapons[held]);
  const double speed = weapon.MuzzleSpeed(world), metres = Metres();

  // It leads the avatar, so only a change of course dodges the shot.
  const double flight = lobs_ ? 1.4 + metres / 40 : metres / speed;
  const Vec3 lead(Vec2(avatar.velocity) * (flight * world.RandomFor(id).Between(0.9, 1.05)), 0);
  if (lobs_) {
    const Vec3 offset = world.ground->Under(avatar.position + lead) - Eye();
    const Vec3 launch = offset / flight + upward * (world.rules.gravity * flight / 2);
    weapon.Fire(world, *this, launch / std::max(speed, length(launch)));
  } else {
    weapon.Fire(world, *this, weapon.AimAt(world, avatar.Bounds().centre + lead - Eye()));
  }
}

double Hunter::PhaseRate(const World& world) const {
  if (pose.action == Action::Attack) return strikePhase / temperament->windUp;
  if (pose.action == Action::Pain) return 1 / std::max(staggerTime(world.rules), 0.1);
  return Enemy::PhaseRate(world);
}

void Hunter::OwnFields(const FieldVisitor& visit) const {
  visit("alert", alert);
  visit("nerve", nerve);
  visit("since_strike", sinceStrike);
  visit("since_stagger", sinceStagger);
}

}  // namespace campaign
