// Splash damage. A launcher is a weapon that shoots grenades, and a grenade is a bullet that leaves
// a blast where it lands.
#pragma once
#include "game/weapon.h"

class Grenade : public Bullet {
 public:
  explicit Grenade(const Bullet& bullet) : Bullet(bullet) {}

 protected:
  void Explode(World& world, GameObject& target) override;
};

class Launcher : public Weapon {
 public:
  using Weapon::Weapon;

 protected:
  void Launch(World& world, const Bullet& bullet) const override {
    world.Join(Grenade(bullet), *name);
  }
};

// Lives for one tick, in which it hurts the bodies within its radius that no hill shelters.
class Blast : public GameObject {
 public:
  explicit Blast(const Grenade& grenade);

  std::string_view GetType() const override { return "blast"; }
  void InteractIt(const World& world, const GameObject& other) override;
  void AnimateIt(World& world, double dt) override;

 private:
  struct Wound {
    Id victim;
    double damage;
  };

  Id shooter_;
  double damage_;
  std::vector<Wound> wounds_;
};
