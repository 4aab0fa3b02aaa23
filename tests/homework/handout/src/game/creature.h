// A creature of your own. HOMEWORK.md, task 4: all of this file is yours.
#pragma once
#include "game/avatar.h"
#include "game/enemy.h"

class Creature : public Enemy {
 public:
  using Enemy::Enemy;

  // Its size, speed, health and weapon. game/level.h has the rest.
  static EnemyKind Kind() { return {.height = 2.4}; }

  // It starts in dontCare.
  StateTable Table() const override {
    static const std::vector<Row> rows = {};
    return rows;
  }

  void DrawIt(const World& world, Canvas& canvas) const override {
    Enemy::DrawIt(world, canvas);
    const Vec3 overhead = world.DrawnPosition(*this, canvas) + upward * (height + 0.6);
    canvas.DrawSphere(overhead, 0.35, {0.2, 0.9, 1});
  }

 protected:
  // The velocity that it wishes for. Enemy::Act knows chase, escape and attack.
  Vec2 Act(World& world, double dt) override { return Enemy::Act(world, dt); }
};
