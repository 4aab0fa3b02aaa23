#include "game/explosion.h"

void Explosion::SetOff(World& world, const std::string& name, Vec3 place) {
  const auto named = world.level->effects.find(name);
  if (named == world.level->effects.end()) return;
  const Effect& effect = named->second;

  Explosion explosion;
  explosion.position = place;
  explosion.force = effect.force * effect.scale;
  explosion.light = effect.light;
  Random random = world.RandomFor(world.lastId + 1);
  for (const Burst& burst : effect.bursts) {
    explosion.Emit(burst, effect.scale, random);
    explosion.lifetime = std::max(explosion.lifetime, burst.lifetime + burst.lifetimeSpread);
  }
  world.Join(std::move(explosion), named->first);
}

void Explosion::AnimateIt(World& world, double dt) {
  ParticleSystem::AnimateIt(world, dt);
  age += dt;
  if (age > lifetime) KillIt();
}

void Explosion::DrawIt(const World& world, Canvas& canvas) const {
  constexpr double flashSeconds = 0.5;
  if (light > 0 && age < flashSeconds) canvas.DrawLight(position, light, 1 - age / flashSeconds);
  ParticleSystem::DrawIt(world, canvas);
}

void Explosion::Fields(const FieldVisitor& visit) const {
  GameObject::Fields(visit);
  visit("age", age);
}
