#include "campaign/hunters/tracker.h"

#include "campaign/hunters/director.h"
#include "game/avatar.h"
#include "game/explosion.h"

namespace campaign {

constexpr double thoughtsASecond = 8;
constexpr double farthestSight = 110;  // metres
constexpr double detourSeconds = 0.7, stuckSeconds = 5;

Tracker::Tracker(const World& world, const std::string& kindName, Vec2 place)
    : Creature(world, kindName, place),
      temperament(&Scenario::Of(world).temperaments.at(kindName)),
      nerve(temperament->nerve),
      director_(Director::Of(world).id) {}

const Director& Tracker::GetDirector(const World& world) const {
  return *world.Find<Director>(director_);
}

void Tracker::Perceive(const World& world, double dt) {
  Enemy::Perceive(world, dt);

  // They take turns to think. Every second id is a weapon's.
  thinks_ = (world.tick + id / 2) % static_cast<int>(world.rules.tickRate / thoughtsASecond) == 0;
  if (thinks_) sight = Metres() < farthestSight && InSight(world, Avatar::Of(world).Eye(), Eye());
}

void Tracker::NoteGaze(bool seen, double dt) {
  watched = seen ? watched + dt : 0;
  unwatched = seen ? 0 : unwatched + dt;
}

Vec2 Tracker::TowardAvatar(const World& world) const {
  return Unit(Vec2(Avatar::Of(world).position - position));
}

// Wedged between two trunks, it backs out to one side for a moment; the answer says whether it is
// doing so. If it still gets nowhere, it goes to earth and comes up where there is a way.
bool Tracker::Struggle(const World& world, double dt) {
  const bool blocked = length(Vec2(step)) < 0.25 * length(Vec2(velocity)) * dt;
  detour_ = std::max(detour_ - dt, 0.0);
  if (blocked && detour_ == 0) {
    detour_ = detourSeconds;
    way_ = Heading(Bearing(way_) + world.RandomFor(id).Between(80, 280));
  }
  stuck_ = detour_ > 0 || length(way_) == 0 ? stuck_ + dt : std::max(stuck_ - dt / 4, 0.0);
  if (stuck_ > stuckSeconds * (sight ? 2 : 1)) {
    const Vec2 nearer = glm::mix(Vec2(position), Vec2(Avatar::Of(world).position), 0.25);
    burrowTo_ = GetDirector(world).Reachable(nearer);
  }
  return detour_ > 0;
}

// Swings wide toward the avatar's back, and circles once it is near enough. Where something is in
// the way, it follows the shared flow field.
Vec2 Tracker::WayToAvatar(const World& world, double flank, double circleWithin) const {
  const Director& director = GetDirector(world);
  const Avatar& avatar = Avatar::Of(world);
  const Vec2 place = position, toAvatar = avatar.position - position;
  const bool close = sight && length(toAvatar) < circleWithin;
  const double swing = close ? 100 : flank * (1 - angle / 180) * std::min(dist, 1.0);
  const bool onItsLeft = WrapAngle(Bearing(-toAvatar) - avatar.yaw) > 0;
  const Vec2 way = Heading(Bearing(toAvatar) + (onItsLeft ? -swing : swing));

  const Paths& paths = director.GetPaths();
  const bool direct = close || paths.Clear(place, avatar.position);
  if (direct) return paths.Clear(place, place + 5.0 * way) ? way : Unit(toAvatar);
  const auto waypoint = paths.Waypoint(director.GetFlow(), place);
  return waypoint ? Unit(*waypoint - place) : sight ? Unit(toAvatar) : Vec2(0);
}

void Tracker::AnimateIt(World& world, double dt) {
  Enemy::AnimateIt(world, dt);
  if (!alive || burrowTo_) Explosion::SetOff(world, "death", position);
  if (burrowTo_) {
    position = world.ground->Under(*std::exchange(burrowTo_, std::nullopt));
    stuck_ = 0;
    Explosion::SetOff(world, "spawn", position);
  }
}

void Tracker::Fields(const FieldVisitor& visit) const {
  Enemy::Fields(visit);
  visit("sight", sight);
  visit("watched", watched);
  visit("unwatched", unwatched);
  OwnFields(visit);
  visit("way", Vec3(way_, 0));
  visit("detour", detour_);
  visit("stuck", stuck_);
}

}  // namespace campaign
