// A weapon turns a pull of its trigger into a bullet. It follows its owner, and leaves with it.
#pragma once
#include "game/bullet.h"

class Weapon : public GameObject {
 public:
  Weapon(const World& world, const Body& holder, const std::string& weapon)
      : name(&weapon), kind(&world.level->weapons.at(weapon)) {
    owner = holder.id;
    position = holder.Eye();
  }

  std::string_view GetType() const override { return "weapon"; }

  void AnimateIt(World& world, double dt) override {
    position = world.Find<Body>(owner)->Eye();
    sinceShot += dt;
  }

  void DrawIt(const World& world, Canvas& canvas) const override {
    const Body& holder = *world.Find<Body>(owner);
    if (owner == world.player && holder.health > 0 && holder.weapons[holder.held] == id) {
      canvas.DrawHeldWeapon(*name, std::max(sinceShot - canvas.lag, 0.0));
    }
  }

  void Fields(const FieldVisitor& visit) const override {
    visit("position", position);
    visit("since_shot", sinceShot);
  }

  // Shoots if it is loaded. An aim shorter than 1 takes that share of the muzzle speed.
  void Fire(World& world, const Body& shooter, Vec3 aim) {
    if (!Loaded()) return;
    sinceShot = 0;
    const Vec3 scatter = world.RandomFor(id).Around(Vec3(0), Vec3(Sin(kind->spread)));
    Bullet bullet(world, *name, shooter.Eye(), (aim + scatter) * MuzzleSpeed(world));
    bullet.shooter = shooter.id;
    bullet.side = shooter.side;
    world.events.push_back(
        {Event::Kind::Fire, shooter.id, shooter.GetType(), bullet.origin, *name});
    Launch(world, bullet);
  }

  // The aim whose flatter arc passes through a point at this offset, or that throws far toward it.
  Vec3 AimAt(const World& world, Vec3 offset) const {
    // Aim above the target by the drop g T² / 2. That point must be v T away: a quadratic in T².
    const double g = world.rules.gravity, v = MuzzleSpeed(world);
    const auto squared = FirstRoot(g * g / 4, g * offset.z - v * v, dot(offset, offset), boundless);
    return Unit(offset + upward * (squared ? g * *squared / 2 : length(offset)));
  }

  virtual bool Loaded() const { return sinceShot + 1e-9 >= kind->reload; }
  double MuzzleSpeed(const World& world) const { return kind->speed * world.rules.muzzleScale; }

  const std::string* name;
  const WeaponKind* kind;
  double sinceShot = 60;  // seconds

 protected:
  virtual void Launch(World& world, const Bullet& bullet) const { world.Join(bullet, *name); }
};
