#include "ui/gamepad.h"

#include "campaign/hunt/beast.h"
#include "campaign/obstacles.h"
#include "game/avatar.h"
#include "ui/hud/flashes.h"

namespace ui {

Vec2 ShapeStick(Vec2 stick, double curve) {
  constexpr double deadZone = 0.18, fullTilt = 0.95;
  const double tilt = std::clamp((length(stick) - deadZone) / (fullTilt - deadZone), 0.0, 1.0);
  return Unit(stick) * std::pow(tilt, curve) + 0.0;  // never minus zero
}

std::optional<Vec2> AssistedAim(const World& world, const Command& aim) {
  constexpr double farthestAssist = 40;  // metres
  const Vec3 eye = Avatar::Of(world).Eye();
  std::optional<Vec2> best;
  double least = 5;  // degrees from its edge
  for (const Enemy* enemy : world.All<Enemy>()) {
    const Vec3 offset = enemy->Bounds().centre - eye;
    const Vec2 look(Bearing(offset), Elevation(offset));
    const double off = length(Vec2(WrapAngle(look.x - aim.Yaw()), look.y - aim.Pitch())) -
                       Bearing({length(offset), enemy->girth});
    if (!enemy->solid || off >= least || length(offset) > farthestAssist) continue;
    if (campaign::InSight(world, eye, eye + offset)) best = look, least = off;
  }
  return best;
}

// A rear is felt on the side to turn to.
platform::Rumble RumbleOf(const World& world) {
  const Avatar& avatar = Avatar::Of(world);
  platform::Rumble strongest;
  for (const Event& event : world.events) {
    platform::Rumble rumble;
    if (Struck(world, event)) rumble = {1, 0.7, 0.35};
    if (campaign::DetailOfKill(event).blindside) rumble = {0.25, 0.35, 0.1};
    if (event.kind == Event::Kind::Fire && event.id == avatar.id) rumble = {0.1, 0.15, 0.05};
    if (Entered(event, campaign::Move::Rear) || Entered(event, campaign::Move::Spit)) {
      const bool left = WrapAngle(Bearing(event.point - avatar.position) - avatar.yaw) > 0;
      rumble = {left ? 0.7 : 0, left ? 0 : 0.9, 0.3};
    }
    if (rumble.seconds > strongest.seconds) strongest = rumble;
  }
  return strongest;
}

platform::Input MenuStick::AsKeys(platform::Input input, double seconds) {
  using enum platform::Key;
  constexpr double tilted = 0.55, firstRepeat = 0.4, nextRepeat = 0.11;
  const Vec2 way = input.leftStick + Vec2(input.Held(GamepadRight) - input.Held(GamepadLeft),
                                          input.Held(GamepadUp) - input.Held(GamepadDown));
  std::optional<platform::Key> arrow;
  if (length(way) > tilted)
    arrow =
        std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? Right : Left) : (way.y > 0 ? Up : Down);
  untilRepeat_ -= seconds;
  if (arrow && (arrow != held_ || untilRepeat_ <= 0)) {
    input.repeated.push_back(*arrow);
    untilRepeat_ = arrow != held_ ? firstRepeat : nextRepeat;
  }
  held_ = arrow;
  if (input.Pressed(GamepadA)) input.pressed.push_back(Enter);
  if (input.Pressed(GamepadB)) input.pressed.push_back(Escape);
  return input;
}

}  // namespace ui
