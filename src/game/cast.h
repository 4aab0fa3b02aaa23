// The cast decides which classes play the parts in a level. This one makes the classic game; a
// subclass can put other objects in the same parts.
#pragma once
#include "game/bullet.h"

class Cast {
 public:
  virtual ~Cast() = default;

  // The cast must outlive the world.
  World MakeWorld(const std::shared_ptr<const Level>& level) const;

  virtual Body& JoinEnemy(World& world, const std::string& kind, Vec2 place) const;

  // Where an enemy appears that should come from this bearing and distance.
  virtual Vec2 ArrivalPlace(const World& world, double bearing, double distance) const;

 protected:
  virtual void JoinScenery(World& world) const;
  virtual void JoinWeapon(World& world, Body& holder, const std::string& weapon) const;
  virtual void JoinBullet(World& world, const Bullet& bullet) const { world.Join(bullet); }
};
