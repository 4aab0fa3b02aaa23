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

}  // namespace

void WriteCreature(const std::filesystem::path& assets, const Creature& creature) {
  std::vector<Keyframe> keyframes;
  const auto bake = [&](const std::string& clip, int frames, auto posture) {
    const int steps = clip == "death" ? frames - 1 : frames;  // a loop stops short of its start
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
  bake("pain", 8, creature.pain);
  bake("salute", 16, creature.salute);
  bake("death", 21, creature.death);
  WriteModel(assets, creature.name, keyframes);
}
