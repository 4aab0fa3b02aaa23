#include "creature.h"

#include <algorithm>

#include "md2_writer.h"

namespace {

double Height(const Sculpture& sculpture) {
  double top = 0;
  for (const Part& part : sculpture.parts) {
    for (const Vec3 vertex : part.vertices) top = std::max(top, vertex.z);
  }
  return top;
}

// What would sink into the ground spreads on it.
Sculpture AboveGround(Sculpture sculpture) {
  for (Part& part : sculpture.parts) {
    for (Vec3& vertex : part.vertices) vertex.z = std::max(vertex.z, 0.0);
  }
  return sculpture;
}

// It spreads itself early, since the player may turn at any moment, and then strains ever higher
// while its steps shorten and stop.
Posture Rearing(const Creature& creature, double phase, double stride) {
  constexpr double spreadPhase = 0.25, cycles = 2;
  const Posture gait = creature.run(cycles * phase, stride * (1 - 0.6 * phase));
  const double strain = std::max(phase - spreadPhase, 0.0) / (1 - spreadPhase);
  Posture rearing = Ease({{0, gait}, {spreadPhase, creature.threat(strain)}}, phase);
  for (const int side : {0, 1}) {
    rearing.feet[side] =
        glm::mix(gait.feet[side], rearing.feet[side], glm::smoothstep(0.5, 1.0, phase));
  }
  rearing.ripple = gait.ripple;
  return rearing;
}

Posture Flinching(const Creature& creature, double phase) {
  return Ease({{0, creature.stand(0)}, {0.25, creature.struck()}, {1, creature.stand(0)}}, phase);
}

Posture Trembling(Posture posture, double phase) {
  posture.chestTurn.x += 0.8 * Swing(2 * phase);
  posture.headTurn.z += 1.5 * Swing(3 * phase);
  for (const int side : {0, 1}) posture.hands[side].z += 0.02 * Swing(3 * phase + 0.3 * side);
  return posture;
}

}  // namespace

void WriteCreature(const std::filesystem::path& assets, const Creature& creature) {
  std::vector<Keyframe> keyframes;
  const auto bake = [&](const std::string& clip, int frames, auto posture) {
    const bool once = clip == "death" || clip == "rear";
    const int steps = once ? frames - 1 : frames;  // a loop stops short of its start
    for (int i = 0; i < frames; ++i) {
      keyframes.push_back({clip + (i < 9 ? "0" : "") + std::to_string(i + 1),
                           AboveGround(creature.build(posture(static_cast<double>(i) / steps)))});
    }
  };
  bake("stand", 8, creature.stand);
  // The game scales the model to its kind's height, and the stride with it.
  const double stride = creature.stride * Height(keyframes[0].sculpture) / creature.height;
  bake("run", 20, [&](double phase) { return creature.run(phase, stride); });
  bake("attack", 20, creature.attack);
  bake("pain", 8, [&](double phase) { return Flinching(creature, phase); });
  bake("salute", 16, creature.salute);
  bake("death", 21, creature.death);
  bake("rear", 25, [&](double phase) { return Rearing(creature, phase, stride); });
  bake("freeze", 8, [&](double phase) { return Trembling(creature.caught(), phase); });
  bake("charge", 20, [&](double phase) { return creature.charge(creature.run(phase, stride)); });
  WriteModel(assets, creature.name, keyframes);
}
