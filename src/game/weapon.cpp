#include "game/weapon.h"

#include <array>

Weapon::Weapon(const World& world, const Body& holder, const std::string& weapon)
    : name(&weapon), kind(&world.level->weapons.at(weapon)) {
  owner = holder.id;
  position = holder.Eye();
}

void Weapon::Fire(World& world, const Body& shooter, Vec3 aim) {
  if (!Loaded()) return;
  sinceShot = 0;
  const Vec3 scatter = world.RandomFor(id).Around(Vec3(0), Vec3(Sin(kind->spread)));
  Bullet bullet(world, *name, shooter.Eye(), (aim + scatter) * MuzzleSpeed(world));
  bullet.shooter = shooter.id;
  bullet.side = shooter.side;
  constexpr std::array byDifficulty = {0.5, 1.0, 1.5};
  if (shooter.side == Side::Enemy) {
    bullet.damage *= byDifficulty[static_cast<int>(world.level->difficulty)];
  }
  world.events.push_back({Event::Kind::Fire, shooter.id, shooter.GetType(), bullet.origin, *name});
  Launch(world, bullet);
}

Vec3 Weapon::AimAt(const World& world, Vec3 offset) const {
  // Aim above the target by the drop g T² / 2. That point must be v T away: a quadratic in T².
  const double g = world.rules.gravity, v = MuzzleSpeed(world);
  const auto squared = FirstRoot(g * g / 4, g * offset.z - v * v, dot(offset, offset), boundless);
  return Unit(offset + upward * (squared ? g * *squared / 2 : length(offset)));
}

void Weapon::AnimateIt(World& world, double dt) {
  position = world.Find<Body>(owner)->Eye();
  sinceShot += dt;
}

void Weapon::DrawIt(const World& world, Canvas& canvas) const {
  const Body& holder = *world.Find<Body>(owner);
  if (owner == world.player && holder.health > 0 && holder.weapons[holder.held] == id) {
    canvas.DrawHeldWeapon(*kind, std::max(sinceShot - canvas.lag, 0.0));
  }
}

void Weapon::Fields(const FieldVisitor& visit) const {
  visit("position", position);
  visit("since_shot", sinceShot);
}
