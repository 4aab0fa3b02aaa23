// A cloud of billboards, each with its own motion and lifetime. Particles are decoration: they
// have their own random numbers, and are no part of the hash.
#pragma once
#include "engine/world.h"

struct Particle : BillBoard {
  Vec3 acceleration{0};
  double drag = 0;
  double age = 0, lifetime = 1;
  double weight = 1;
  double sizeRate = 0, weightRate = 0;  // a second
  Vec4 colourRate{0};
};

class ParticleSystem : public GameObject {
 public:
  void Emit(const Burst& burst, double scale, Random& random);
  void AnimateIt(World& world, double dt) override;
  void DrawIt(const World& world, Canvas& canvas) const override;

  std::vector<Particle> particles;
  Vec3 force{0};  // wind and lift
};
