// An explosion is a particle system that emits once, and leaves when its last particle is dead.
#pragma once
#include "engine/particle_system.h"

class Explosion : public ParticleSystem {
 public:
  // Sets off the level's effect of this name, if it has one.
  static void SetOff(World& world, const std::string& name, Vec3 place);

  std::unique_ptr<GameObject> Clone() const override { return std::make_unique<Explosion>(*this); }
  std::string_view GetType() const override { return "explosion"; }
  void AnimateIt(World& world, double dt) override;
  void DrawIt(const World& world, Canvas& canvas) const override;
  void Fields(const FieldVisitor& visit) const override;

  double age = 0, lifetime = 0;
  double light = 0;  // metres
};
