// A creature that can find the avatar: it knows whether anything stands between them, follows the
// director's paths, and frees itself when it is stuck.
#pragma once
#include "campaign/creature.h"
#include "campaign/scenario.h"

namespace campaign {

class Director;

class Tracker : public Creature {
 public:
  Tracker(const World& world, const std::string& kindName, Vec2 place);

  void AnimateIt(World& world, double dt) override;

  double Metres() const { return dist * metresPerAiUnit; }

  const Temperament* temperament;
  bool sight = false;  // nothing stands between it and the avatar

 protected:
  void Perceive(const World& world, double dt) override;
  const Director& GetDirector(const World& world) const;
  bool Struggle(const World& world, double dt);
  Vec2 WayToAvatar(const World& world, double flank, double circleWithin) const;

  bool thinks_ = false;  // in this tick: looking and planning cost too much to do in every one
  Vec2 way_{0};
  double detour_ = 0, stuck_ = 0;  // seconds

 private:
  Id director_;
  std::optional<Vec2> burrowTo_;
};

}  // namespace campaign
