#include "game/body.h"

constexpr double agility = 10;      // acceleration for each m/s that it falls short of its wish
constexpr double elbowRoom = 0.35;  // metres that it keeps free around itself

void Body::StandAt(Vec3 feet, double tallness, double halfWidth) {
  position = feet;
  height = tallness;
  girth = halfWidth;
  centre = upward * (height / 2);
  radius = std::max(height / 2, girth) + elbowRoom;
  solid = true;
}

void Body::Walk(const World& world, Vec2 wish, double dt) {
  // It does not walk on into those who push it away.
  velocity -= Vec3(Unit(push) * std::min(dot(Vec2(velocity), Unit(push)), 0.0), 0);
  acceleration = {(wish - Vec2(velocity)) * agility, airborne ? -world.rules.gravity : 0};
  const Vec3 free = position + (velocity + acceleration * dt) * dt;

  // However many push, it yields no faster than this, or a crowd would throw it through a wall.
  const double mostPush = world.rules.pushSpeed * dt;
  if (length(push) > mostPush) push = Unit(push) * mostPush;
  Vec2 place = Vec2(free) + std::exchange(push, Vec2(0));
  for (const Id part : world.scenery) place = world.Find(part)->BlockIt(position, place, girth);
  Vec3 next = world.ground->Under(place);
  airborne = airborne && (free.z > next.z || velocity.z > 0);
  if (airborne) next.z = std::max(next.z, free.z);
  step = next - position;
}

void Body::InteractIt(const World& /*world*/, const GameObject& other) {
  const auto* body = other.side == Side::None ? nullptr : dynamic_cast<const Body*>(&other);
  if (body == nullptr || !solid) return;
  const Vec2 apart = (position + step) - (other.position + other.step);
  const double overlap = girth + body->girth + 2 * elbowRoom - length(apart);
  const Vec2 away = length(apart) > 0 ? Unit(apart) : Vec2(id < other.id ? -1 : 1, 0);
  if (overlap > 0) push += away * (overlap / 2);
}

void Body::AnimateIt(World& world, double dt) {
  GameObject::AnimateIt(world, dt);
  if (!airborne) velocity.z = 0;
  sinceHurt += dt;
}

std::optional<double> Body::IntersectIt(const Ray& ray) const {
  return IntersectCapsule(ray, position, height, girth);
}

void Body::Hurt(World& world, double damage, Id shooter, Vec3 origin) {
  health = std::max(health - damage, 0.0);
  sinceHurt = 0;
  world.events.push_back({Event::Kind::Hurt, id, GetType(), origin, {}, shooter});
  world.events.back().amount = damage;
}

void Body::Fields(const FieldVisitor& visit) const {
  GameObject::Fields(visit);
  visit("yaw", yaw);
  visit("health", health);
  visit("since_hurt", sinceHurt);
  visit("airborne", airborne);
  visit("push", Vec3(push, 0));
}
