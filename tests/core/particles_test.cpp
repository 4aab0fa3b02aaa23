// How particles are born and how they move. Random numbers may be drawn in any order, and any
// integrator will do.
#include "engine/particle_system.h"
#include "vectors.h"

namespace {

struct Cloud : ParticleSystem {
  std::string_view GetType() const override { return "cloud"; }

  void Run(double seconds, double dt) {
    World world;
    for (double time = dt / 2; time < seconds; time += dt) AnimateIt(world, dt);
  }
};

// Nothing in it is left to chance.
Burst ExactBurst() {
  Burst burst{.sprite = Sprite::Smoke, .count = 3, .drag = 0.7, .lifetime = 4, .size = 0.25};
  burst.position = {1, 2, 3}, burst.velocity = {4, 5, 6}, burst.acceleration = {0, 0, -7};
  burst.sizeChange = 3, burst.weightChange = -0.5;
  burst.colour = {0.1, 0.2, 0.3, 0.8}, burst.colourChange = {0.4, 0, 0, -0.8};
  burst.positionSpread = burst.velocitySpread = burst.accelerationSpread = Vec3(0);
  burst.lifetimeSpread = burst.sizeChangeSpread = 0;
  burst.colourSpread = Vec4(0);
  return burst;
}

std::vector<Particle> Emitted(const Burst& burst, double scale, Vec3 place = Vec3(0)) {
  Cloud cloud;
  cloud.position = place;
  Random random(1);
  cloud.Emit(burst, scale, random);
  REQUIRE(std::ssize(cloud.particles) == burst.count);
  return cloud.particles;
}

void CheckFills(const std::vector<Particle>& particles, const char* what, double low, double high,
                const std::function<double(const Particle&)>& value) {
  double least = INFINITY, most = -least;
  for (const Particle& p : particles) {
    least = std::min(least, value(p));
    most = std::max(most, value(p));
  }
  INFO(what << " should run from " << low << " to " << high);
  CHECK(least == Approx(low).margin((high - low) / 20));
  CHECK(most == Approx(high).margin((high - low) / 20));
}

// The particle after two seconds.
Particle Later(Particle particle, double dt, Vec3 force = Vec3(0)) {
  Cloud cloud;
  particle.lifetime = 5;
  cloud.particles = {particle};
  cloud.force = force;
  cloud.Run(2, dt);
  REQUIRE(cloud.particles.size() == 1);
  return cloud.particles[0];
}

}  // namespace

TEST_CASE("Each burst adds its particles to those that are there", "[animation][emit]") {
  Cloud cloud;
  Random random(1);
  cloud.Emit({.sprite = Sprite::Fire, .count = 5}, 1, random);
  cloud.Emit({.sprite = Sprite::Smoke, .count = 2}, 1, random);
  CHECK(std::ranges::count(cloud.particles, Sprite::Fire, &Particle::sprite) == 5);
  CHECK(std::ranges::count(cloud.particles, Sprite::Smoke, &Particle::sprite) == 2);
}

TEST_CASE("A particle starts from its system's place, with lengths scaled", "[animation][emit]") {
  INFO("a system at (100, 200, 300) emits ExactBurst() with a scale of 2");
  for (const Particle& p : Emitted(ExactBurst(), 2, {100, 200, 300})) {
    CheckVector("position", p.position, Vec3(102, 204, 306));
    CheckVector("velocity", p.velocity, Vec3(8, 10, 12));
    CheckVector("acceleration", p.acceleration, Vec3(0, 0, -14));
    CheckVector("colour", p.colour, Vec4(0.1, 0.2, 0.3, 0.8));
    CHECK(p.size == Approx(0.5));
    CHECK(p.drag == Approx(0.7));
    CHECK(p.lifetime == Approx(4));
  }
}

TEST_CASE("Particles fill each spread, to both sides", "[animation][emit]") {
  Burst burst = ExactBurst();
  burst.count = 2000;
  burst.positionSpread = {1, 1, 0}, burst.velocitySpread = {0, 2, 0};
  burst.accelerationSpread = {0, 0, 3}, burst.colourSpread = {0, 0.1, 0, 0};
  burst.lifetimeSpread = 1, burst.sizeChangeSpread = 2;
  const auto all = Emitted(burst, 2);
  CheckFills(all, "position.x", 0, 4, [](auto& p) { return p.position.x; });
  CheckFills(all, "position.y - position.x, if each axis has its own random number,", -2, 6,
             [](auto& p) { return p.position.y - p.position.x; });
  CheckFills(all, "velocity.y", 6, 14, [](auto& p) { return p.velocity.y; });
  CheckFills(all, "acceleration.z", -20, -8, [](auto& p) { return p.acceleration.z; });
  CheckFills(all, "green", 0.1, 0.3, [](auto& p) { return p.colour.y; });
  CheckFills(all, "lifetime", 3, 5, [](auto& p) { return p.lifetime; });
  CheckFills(all, "growth in a lifetime", 2, 10, [](auto& p) { return p.sizeRate * p.lifetime; });
}

TEST_CASE("A change takes the particle's own lifetime, 0.01 s or more", "[animation][emit]") {
  Burst burst = ExactBurst();
  burst.count = 100, burst.lifetime = 1, burst.lifetimeSpread = 2;
  for (const Particle& p : Emitted(burst, 2)) {
    REQUIRE(p.lifetime > 0.00999);
    REQUIRE(p.sizeRate * p.lifetime == Approx(6));
    REQUIRE(p.weightRate * p.lifetime == Approx(-0.5));
    CheckVector("the change of colour", p.colourRate * p.lifetime, Vec4(0.4, 0, 0, -0.8));
  }
}

TEST_CASE("A thrown particle follows its parabola at any tick rate", "[animation][motion]") {
  Particle thrown;
  thrown.position = {1, 0, 0}, thrown.velocity = {3, 0, 12}, thrown.acceleration = {0, 0, -10};
  for (const double dt : {0.01, 0.001}) {
    INFO("in steps of " << dt << " s");
    CheckVector("after 2 s, position", Later(thrown, dt).position, Vec3(7, 0, 4), 15 * dt);
    CheckVector("after 2 s, velocity", Later(thrown, dt).velocity, Vec3(3, 0, -8));
  }
}

TEST_CASE("The wind moves a light particle more than a heavy one", "[animation][motion]") {
  Particle light, heavy;
  light.weight = 0.5, heavy.weight = 4;
  CheckVector("at weight 0.5, velocity", Later(light, 0.01, {2, 0, 0}).velocity, Vec3(8, 0, 0));
  CheckVector("at weight 4, velocity", Later(heavy, 0.01, {2, 0, 0}).velocity, Vec3(1, 0, 0));
}

TEST_CASE("Drag slows a particle alike at any tick rate", "[animation][motion]") {
  Particle puff;
  puff.velocity = {0, 10, 0}, puff.drag = 0.5;
  for (const double dt : {0.01, 0.001}) {
    INFO("from 10 m/s with a drag of 0.5, in steps of " << dt << " s");
    CheckVector("after 2 s, velocity", Later(puff, dt).velocity, Vec3(0, 3.679, 0), 0.03);
  }
}

TEST_CASE("Size, weight and colour change at their rates", "[animation][motion]") {
  Particle ember;
  ember.sizeRate = 1.5, ember.weightRate = -0.25, ember.colourRate = {0, -0.1, -0.2, -0.4};
  const Particle later = Later(ember, 0.01);
  CHECK(later.age == Approx(2));
  CHECK(later.size == Approx(4));
  CHECK(later.weight == Approx(0.5));
  CheckVector("after 2 s, colour", later.colour, Vec4(1, 0.8, 0.6, 0.2));
}

TEST_CASE("Particles leave in the tick that ends their lifetime", "[animation][motion]") {
  Cloud cloud;
  for (const double lifetime : {0.25, 0.25, 0.25, 0.55, 0.25, 0.55}) {
    cloud.particles.emplace_back().lifetime = lifetime;
  }
  for (const std::size_t left : {6, 6, 2, 2, 2, 0}) {
    cloud.Run(0.1, 0.1);
    REQUIRE(cloud.particles.size() == left);
  }
}
