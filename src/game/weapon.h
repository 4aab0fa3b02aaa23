// A weapon turns a pull of its trigger into a bullet. It follows its owner, and leaves with it.
#pragma once
#include "game/body.h"
#include "game/bullet.h"

class Weapon : public GameObject {
 public:
  Weapon(const World& world, const Body& holder, const std::string& weapon);

  std::unique_ptr<GameObject> Clone() const override { return std::make_unique<Weapon>(*this); }
  std::string_view GetType() const override { return "weapon"; }
  void AnimateIt(World& world, double dt) override;
  void DrawIt(const World& world, Canvas& canvas) const override;
  void Fields(const FieldVisitor& visit) const override;

  // Shoots if it is loaded. An aim shorter than 1 takes that share of the muzzle speed.
  void Fire(World& world, const Body& shooter, Vec3 aim);

  // The aim whose flatter arc passes through a point at this offset, or that throws far toward it.
  Vec3 AimAt(const World& world, Vec3 offset) const;

  bool Loaded() const { return sinceShot + 1e-9 >= kind->reload; }
  double MuzzleSpeed(const World& world) const { return kind->speed * world.rules.muzzleScale; }

  const std::string* name;
  const WeaponKind* kind;
  double sinceShot = 60;  // seconds

 protected:
  virtual void Launch(World& world, const Bullet& bullet) const { world.Join(bullet, *name); }
};
