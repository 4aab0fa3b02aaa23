// What makes a gamepad good to play with: its sticks' feel, help with aiming, rumble, and menus.
#pragma once
#include "engine/world.h"
#include "platform/gamepads.h"

namespace ui {

// A radial dead zone, which keeps the direction, and then the tilt to the power of `curve`.
Vec2 ShapeStick(Vec2 stick, double curve);

// The yaw and pitch of the creature in plain sight that is nearest to the aim, if one is near it.
std::optional<Vec2> AssistedAim(const World& world, const Command& aim);

// For the tick that has just run.
platform::Rumble RumbleOf(const World& world);

// Adds the keys that the gamepad stands for in a menu. A direction repeats while it is held.
class MenuStick {
 public:
  platform::Input AsKeys(platform::Input input, double seconds);

 private:
  std::optional<platform::Key> held_;
  double untilRepeat_ = 0;
};

}  // namespace ui
