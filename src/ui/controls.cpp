#include "ui/controls.h"

#include <algorithm>
#include <utility>

namespace ui {

constexpr double degreesPerPixel = 0.08;  // at sensitivity 1

// A key turns slowly at first, for aiming, and then fast enough to face what is behind.
constexpr double slowTurn = 30, fastTurn = 220, turnRampSeconds = 0.45, keyPitchShare = 0.4;
constexpr double longestTurnSeconds = 0.25;  // a stall must not spin the view

static int Axis(std::bitset<profile::controlCount> on, profile::Control positive,
                profile::Control negative) {
  return int{on[static_cast<int>(positive)]} - int{on[static_cast<int>(negative)]};
}

// The angle turned by a key held this long: the integral of a speed that ramps up.
static double KeyTurn(double seconds) {
  const double ramp = std::min(seconds, turnRampSeconds);
  return slowTurn * ramp + (fastTurn - slowTurn) * ramp * ramp / (2 * turnRampSeconds) +
         fastTurn * (seconds - ramp);
}

void Controls::Read(const platform::Input& input, double seconds, const profile::Settings& settings,
                    int weaponCount) {
  Set pressed;
  held_.reset();
  for (int control = 0; control < profile::controlCount; ++control) {
    for (const std::string& name : settings.bindings.keys[control]) {
      const std::optional<platform::Key> key = platform::KeyNamed(name);
      if (key && input.Held(*key)) held_.set(control);
      if (key && input.Pressed(*key)) pressed.set(control);
    }
  }
  waiting_ |= pressed;

  const int left = Axis(held_, profile::Control::TurnLeft, profile::Control::TurnRight);
  const int up = Axis(held_, profile::Control::LookUp, profile::Control::LookDown);
  const double before = turning_;
  turning_ = left != 0 || up != 0 ? turning_ + std::min(seconds, longestTurnSeconds) : 0;
  const double turn = KeyTurn(turning_) - KeyTurn(before);
  const Vec2 mouse = input.look * (degreesPerPixel * settings.sensitivity);
  yaw_ = WrapAngle(yaw_ + left * turn - mouse.x);
  pitch_ += up * turn * keyPitchShare + (settings.invertLook ? mouse.y : -mouse.y);
  pitch_ = std::clamp(pitch_, -Command::steepestPitch, Command::steepestPitch);

  const int count = std::max(weaponCount, 1);
  if (pressed[static_cast<int>(profile::Control::NextWeapon)] || input.wheel < 0) ++weapon_;
  if (input.wheel > 0) weapon_ += count - 1;
  if (pressed[static_cast<int>(profile::Control::FirstWeapon)]) weapon_ = 0;
  if (pressed[static_cast<int>(profile::Control::SecondWeapon)]) weapon_ = 1;
  weapon_ %= count;
}

Command Controls::Newest() const {
  const Set on = held_ | waiting_;
  Command command{.forward = Axis(on, profile::Control::Forward, profile::Control::Back),
                  .right = Axis(on, profile::Control::Right, profile::Control::Left),
                  .weapon = weapon_,
                  .fire = on[static_cast<int>(profile::Control::Fire)],
                  .jump = on[static_cast<int>(profile::Control::Jump)],
                  .sprint = on[static_cast<int>(profile::Control::Sprint)]};
  command.Aim(yaw_, pitch_);
  return command;
}

Command Controls::Take() {
  const Command command = Newest();
  waiting_.reset();
  return command;
}

void Bind(profile::Bindings& bindings, profile::Control control, int slot, platform::Key key) {
  constexpr auto placeholder = "?";
  std::vector<std::string>& own = bindings.keys[static_cast<int>(control)];
  const std::string replaced =
      std::exchange(slot < std::ssize(own) ? own[slot] : own.emplace_back(), placeholder);
  for (auto& names : bindings.keys) {
    const bool robbed = std::erase_if(names, [&](const std::string& name) {
                          return platform::KeyNamed(name) == key;
                        }) > 0;
    if (robbed && names.empty() && !replaced.empty()) names.push_back(replaced);
  }
  *std::ranges::find(own, placeholder) = platform::KeyName(key);
}

}  // namespace ui
