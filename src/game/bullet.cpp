#include "game/bullet.h"

#include "game/explosion.h"

Bullet::Bullet(const World& world, const std::string& weapon, Vec3 muzzle, Vec3 muzzleVelocity)
    : name(weapon), kind(&world.level->weapons.at(weapon)), origin(muzzle) {
  position = muzzle;
  velocity = muzzleVelocity;
  radius = kind->radius;
}

void Bullet::ControlIt(World& world, double dt) {
  acceleration = {0, 0, -world.rules.gravity};
  step = (velocity + acceleration * dt) * dt;
}

void Bullet::InteractIt(const World& world, const GameObject& other) {
  if (side != Side::None && other.side == side) return;
  const auto t = world.rules.swept != 0 ? SweptTest(other) : DiscreteTest(other);
  if (t && (!hit || Hit{*t, other.id} < *hit)) hit = Hit{*t, other.id};
}

// Follows the whole step, as seen from the other object: its bounding sphere first, then its shape.
std::optional<double> Bullet::SweptTest(const GameObject& other) const {
  if (other.radius < boundless && !SweepSpheres(Bounds(), other.Bounds(), 1)) return std::nullopt;
  return other.IntersectIt({position, step - other.step, radius});
}

// Looks only at where the step ends, so a fast bullet can jump clean over its target.
std::optional<double> Bullet::DiscreteTest(const GameObject& other) const {
  const Vec3 end = position + step, otherEnd = other.Bounds().centre + other.step;
  const bool inside = other.radius < boundless ? distance(end, otherEnd) <= radius + other.radius
                                               : other.IntersectIt({end, Vec3(0)}).has_value();
  return inside ? std::optional(1.0) : std::nullopt;
}

void Bullet::AnimateIt(World& world, double dt) {
  velocity += acceleration * dt;
  position += step * (hit ? hit->t : 1);
  age += dt;
  if (hit) Explode(world, *world.Find(hit->id));

  const Vec2 beyondEdge = abs(Vec2(position)) - world.ground->size / 2.0;
  const bool spent = age + dt / 2 > kind->lifetime;
  if (hit || spent || beyondEdge.x > 0 || beyondEdge.y > 0) KillIt();
}

void Bullet::Explode(World& world, GameObject& target) {
  world.events.push_back(
      {Event::Kind::Hit, id, GetType(), position, name, target.id, target.GetType()});
  if (auto* victim = dynamic_cast<Body*>(&target)) victim->Hurt(world, damage, shooter, origin);
  Explosion::SetOff(world, effect, position);
}

void Bullet::DrawIt(const World& world, Canvas& canvas) const {
  const Sphere ball{world.DrawnPosition(*this, canvas), velocity, radius};
  canvas.DrawBullet(name, ball, std::max(age - canvas.lag, 0.0));
}

void Bullet::Fields(const FieldVisitor& visit) const {
  GameObject::Fields(visit);
  visit("shooter", shooter);
  visit("age", age);
  visit("hit", hit ? hit->id : nobody);
  visit("hit_t", hit ? hit->t : 0.0);
}
