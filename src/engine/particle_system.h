// A cloud of billboards, each with its own motion and lifetime. Particles are decoration: they
// have their own random numbers, and are no part of its Fields.
#pragma once
#include "engine/world.h"

// One burst of like particles. Each starts at a value ± its spread, lengths are in units of a
// scale, and a change is spread evenly over the particle's lifetime.
struct Burst {
  Sprite sprite = Sprite::Glow;
  int count = 60;
  Vec3 position{0}, positionSpread{0.1};
  Vec3 velocity{0}, velocitySpread{0.4};
  Vec3 acceleration{0}, accelerationSpread{0.4};
  double drag = 0;  // the share of its velocity lost in a second
  double lifetime = 2, lifetimeSpread = 1;
  double size = 0.001, sizeChange = 0.5, sizeChangeSpread = 0.25;  // half its width
  double weightChange = 0;
  Vec4 colour{1, 0.5, 0, 1}, colourSpread{0, 0.5, 0, 0}, colourChange{0, -0.25, 0, -0.5};
};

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
  void Emit(const Burst& burst, double scale, Random& random) {
    for (int n = 0; n < burst.count; ++n) {
      Particle& p = particles.emplace_back();
      p.sprite = burst.sprite;
      p.variant = n + static_cast<int>(random.Bits() % 64);
      p.position = position + scale * random.Around(burst.position, burst.positionSpread);
      p.velocity = scale * random.Around(burst.velocity, burst.velocitySpread);
      p.acceleration = scale * random.Around(burst.acceleration, burst.accelerationSpread);
      p.drag = burst.drag;
      p.lifetime = std::max(random.Around(burst.lifetime, burst.lifetimeSpread), 0.01);
      p.size = scale * burst.size;
      p.sizeRate = scale * random.Around(burst.sizeChange, burst.sizeChangeSpread) / p.lifetime;
      p.weightRate = burst.weightChange / p.lifetime;
      p.colour = random.Around(burst.colour, burst.colourSpread);
      p.colourRate = burst.colourChange / p.lifetime;
    }
  }

  void AnimateIt(World& /*world*/, double dt) override {
    for (Particle& p : particles) {
      p.velocity += (p.acceleration + force / p.weight) * dt;
      p.velocity /= 1 + p.drag * dt;
      p.position += p.velocity * dt;
      p.size += p.sizeRate * dt;
      p.weight += p.weightRate * dt;
      p.colour += p.colourRate * dt;
      p.age += dt;
    }
    std::erase_if(particles, [](const Particle& p) { return p.age > p.lifetime; });
  }

  void DrawIt(const World& /*world*/, Canvas& canvas) const override {
    for (const Particle& p : particles) {
      BillBoard earlier = p;
      earlier.position -= p.velocity * std::min(canvas.lag, p.age);
      canvas.DrawBillBoard(earlier);
    }
  }

  std::vector<Particle> particles;
  Vec3 force{0};  // wind and lift
};
