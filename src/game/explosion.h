// An explosion is a particle system that emits once, and leaves when its last particle is dead.
#pragma once
#include "game/level.h"

class Explosion : public ParticleSystem {
 public:
  // Particles change nothing in the game, so past this many a burst is simply left out.
  static constexpr int mostParticles = 100000;

  // Sets off the level's effect of this name, if it has one.
  static void SetOff(World& world, const std::string& name, Vec3 place) {
    const auto named = world.level->effects.find(name);
    if (named == world.level->effects.end()) return;
    const Effect& effect = named->second;

    Explosion explosion;
    explosion.position = place;
    explosion.force = effect.force * effect.scale;
    explosion.effect = named->first;
    Random random = world.RandomFor(world.lastId + 1);
    for (const Burst& burst : effect.bursts) {
      if (world.particles < mostParticles) explosion.Emit(burst, effect.scale, random);
      explosion.lifetime = std::max(explosion.lifetime, burst.lifetime + burst.lifetimeSpread);
    }
    world.particles += std::ssize(explosion.particles);
    world.Join(std::move(explosion), named->first);
  }

  std::string_view GetType() const override { return "explosion"; }

  void AnimateIt(World& world, double dt) override {
    world.particles -= std::ssize(particles);
    ParticleSystem::AnimateIt(world, dt);
    world.particles += std::ssize(particles);
    age += dt;
    if (age > lifetime) KillIt();
  }

  void Fields(const FieldVisitor& visit) const override {
    GameObject::Fields(visit);
    visit("age", age);
  }

  std::string_view effect;
  double age = 0, lifetime = 0;
};
