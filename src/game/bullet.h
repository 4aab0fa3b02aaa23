// A bullet is a sphere under gravity. It ends at the first thing that it meets.
#pragma once
#include "game/body.h"

class Bullet : public GameObject {
 public:
  Bullet(const World& world, const std::string& weapon, Vec3 muzzle, Vec3 muzzleVelocity);

  std::string_view GetType() const override { return "bullet"; }
  void ControlIt(World& world, double dt) override;
  void InteractIt(const World& world, const GameObject& other) override;
  void AnimateIt(World& world, double dt) override;
  void DrawIt(const World& world, Canvas& canvas) const override;
  void Fields(const FieldVisitor& visit) const override;

  std::string_view name;  // of its weapon
  const WeaponKind* kind;
  Id shooter = nobody;
  Vec3 origin;
  double damage = kind->damage, age = 0;
  std::string effect = kind->effect;  // where it lands
  std::optional<Hit> hit;             // the earliest in this tick

 protected:
  virtual void Explode(World& world, GameObject& target);

 private:
  std::optional<double> SweptTest(const GameObject& other) const;
  std::optional<double> DiscreteTest(const GameObject& other) const;
};
