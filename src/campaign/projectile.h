// A projectile is a bullet with a payload: it may wound with an effect of its own, and leave a
// blast where it lands. A gun is a weapon that fires projectiles.
#pragma once
#include "campaign/scenario.h"
#include "game/weapon.h"

namespace campaign {

class Projectile : public Bullet {
 public:
  Projectile(const World& world, const Bullet& bullet);

  void InteractIt(const World& world, const GameObject& other) override {
    if (other.id != passed_) Bullet::InteractIt(world, other);
  }

  const Payload* payload;

 protected:
  void Explode(World& world, GameObject& target) override;

 private:
  void FlyOn(World& world, const GameObject& frozen) const;

  Id passed_ = nobody;  // the body that it has just left
  int pierced_ = 0;
  bool ricocheted_ = false;
};

class Gun : public Weapon {
 public:
  using Weapon::Weapon;

  bool Loaded() const override { return Weapon::Loaded() && sinceShot >= waitsUntil_; }

 protected:
  void Launch(World& world, const Bullet& bullet) const override;

 private:
  double waitsUntil_ = 0;  // on the clock of `sinceShot`, after another weapon's shot
};

// Lives for one tick, in which it hurts the bodies within its radius that no hill shelters.
class Blast : public GameObject {
 public:
  explicit Blast(const Projectile& projectile);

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

}  // namespace campaign
