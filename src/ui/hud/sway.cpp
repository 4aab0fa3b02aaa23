#include "ui/hud/sway.h"

#include "campaign/scenario.h"
#include "game/avatar.h"
#include "ui/hud/flashes.h"

namespace ui {

constexpr double stepLength = 2.1, bobPerPace = 0.006;                 // metres; seconds
constexpr double joltSeconds = 0.4, joltRoll = 2.2, joltShift = 0.06;  // degrees; metres

void Sway::Notice(const World& world) {
  const Avatar& avatar = Avatar::Of(world);
  const double dt = 1 / world.rules.tickRate;
  const double pace = avatar.airborne ? 0 : length(Vec2(avatar.step)) / dt;
  seconds_ += dt;
  pace_ = glm::mix(pace_, std::min(pace, 10.0), std::min(8 * dt, 1.0));
  walked_ += pace_ * dt;
  jolt_ = std::max(jolt_ - dt / joltSeconds, 0.0);
  for (const Event& event : world.events) {
    if (Struck(world, event)) jolt_ = 1;
    if (event.kind != Event::Kind::Hit) continue;
    const auto& payloads = campaign::Scenario::Of(world).payloads;
    const auto payload = payloads.find(event.name);
    const double felt = payload == payloads.end() ? 0 : 5 * payload->second.splash;
    if (felt > 0) jolt_ = std::max(jolt_, 1 - distance(event.point, avatar.position) / felt);
  }
}

void Sway::Apply(Canvas& canvas, const profile::Settings& settings) const {
  Camera& camera = canvas.camera;
  const Vec3 right = BillBoard::Facing(camera).right;
  Vec3 shift(0);
  if (settings.bob) {
    const double stride = 180 * (walked_ - pace_ * canvas.lag) / stepLength;
    shift += (upward * Sin(2 * stride) + right * (0.6 * Sin(stride))) * (bobPerPace * pace_);
  }
  if (settings.shake) {
    const double cycle = 360 * (seconds_ - canvas.lag), strength = jolt_ * jolt_;
    shift += (upward * Sin(11 * cycle) + right * Sin(8 * cycle)) * (joltShift * strength);
    camera.up = Unit(camera.up + right * Sin(joltRoll * strength * Sin(7 * cycle)));
  }
  camera.eye += shift;
  camera.lookAt += shift;
}

}  // namespace ui
