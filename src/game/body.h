// What the avatar and the enemies share: an upright capsule that walks, holds weapons and can be
// hurt. Its position is at its feet.
#pragma once
#include "game/level.h"

class Body : public GameObject {
 public:
  void InteractIt(const World& world, const GameObject& other) override;
  void AnimateIt(World& world, double dt) override;
  std::optional<double> IntersectIt(const Ray& ray) const override;
  void Fields(const FieldVisitor& visit) const override;

  virtual void Hurt(World& world, double damage, Id shooter, Vec3 origin);
  Vec3 Eye() const { return position + upward * (0.9 * height); }

  double height = 0, girth = 0;  // of the capsule; its girth is its radius
  double health = 0;
  double sinceHurt = 60;  // seconds
  double yaw = 0;
  bool airborne = false;
  Vec2 push{0};  // from bodies that it stood too close to in the last tick
  std::vector<Id> weapons;
  int held = 0;  // which of them

 protected:
  void StandAt(Vec3 feet, double tallness, double halfWidth);

  // Ends Control: speeds up toward the wished velocity, and fixes the step over the ground.
  void Walk(const World& world, Vec2 wish, double dt);
};
