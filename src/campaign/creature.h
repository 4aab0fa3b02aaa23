// An enemy as the full game shows it: one clip cross-fades into the next.
#pragma once
#include "game/enemy.h"

namespace campaign {

class Creature : public Enemy {
 public:
  using Enemy::Enemy;

  double SecondsInPose() const { return inState - poseBegan_; }

  Pose lastPose;

 protected:
  void Enter(World& world, const State& next) override {
    poseBegan_ -= inState;
    Enemy::Enter(world, next);
  }

  void Play(Action action, double phase) override {
    if (action != pose.action) lastPose = pose, poseBegan_ = inState;
    Enemy::Play(action, phase);
  }

 private:
  double poseBegan_ = -1;  // on the clock of `inState`
};

}  // namespace campaign
