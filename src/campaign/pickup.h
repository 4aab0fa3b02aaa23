// Health that lies on the ground until a wounded avatar walks into it.
#pragma once
#include "game/avatar.h"

class Pickup : public GameObject {
 public:
  explicit Pickup(Vec3 place) {
    position = place;
    centre = upward * (tallness / 2);
    radius = 0.8;
  }

  std::string_view GetType() const override { return "pickup"; }

  void InteractIt(const World& world, const GameObject& other) override {
    if (other.id == world.player && SweepSpheres(Bounds(), other.Bounds(), 1)) {
      taken_ = Avatar::Of(world).health < world.level->avatar.health;
    }
  }

  void AnimateIt(World& world, double /*dt*/) override {
    Body& avatar = *world.Find<Body>(world.player);
    if (!taken_ || avatar.health <= 0) return;
    const double gain =
        std::min(world.level->pickup.health, world.level->avatar.health - avatar.health);
    avatar.health += gain;
    world.events.push_back({Event::Kind::Pickup, id, GetType(), position, {}, avatar.id, {}, gain});
    KillIt();
  }

  void DrawIt(const World& world, Canvas& canvas) const override {
    const Pose turning{Action::Stand,
                       (world.tick / world.rules.tickRate - canvas.lag) / turnSeconds};
    canvas.DrawFigure(
        {&world.level->pickup.appearance, position, tallness, 0, turning, turning, 1, 0, 0});
  }

  void Fields(const FieldVisitor& visit) const override {
    GameObject::Fields(visit);
    visit("taken", taken_);
  }

 private:
  static constexpr double tallness = 1.4, turnSeconds = 3;

  bool taken_ = false;
};
