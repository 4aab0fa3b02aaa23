// Health that lies on the ground until a wounded avatar walks into it.
#pragma once
#include "campaign/events.h"
#include "campaign/scenario.h"
#include "game/avatar.h"

namespace campaign {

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
        std::min(Scenario::Of(world).pickupHealth, world.level->avatar.health - avatar.health);
    avatar.health += gain;
    Tell(world, *this, Healed(), {}, gain);
    KillIt();
  }

  void DrawIt(const World& world, Canvas& canvas) const override {
    const Pose turning{Action::Stand,
                       (world.tick / world.rules.tickRate - canvas.lag) / turnSeconds};
    canvas.DrawFigure({this, position, tallness, 0, turning});
  }

  void Fields(const FieldVisitor& visit) const override {
    GameObject::Fields(visit);
    visit("taken", taken_);
  }

 private:
  static constexpr double tallness = 1.4, turnSeconds = 3;

  bool taken_ = false;
};

}  // namespace campaign
