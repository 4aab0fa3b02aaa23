#include "ui/controls.h"

#include <algorithm>
#include <utility>

#include "game/avatar.h"

namespace ui {

constexpr double degreesPerPixel = 0.08;  // at sensitivity 1

// A key turns slowly at first, for aiming, and then fast enough to face what is behind.
constexpr double slowTurn = 30, fastTurn = 220, turnRampSeconds = 0.45, keyPitchShare = 0.4;
constexpr double longestTurnSeconds = 0.25;  // a stall must not spin the view
constexpr double halfTurnSeconds = 0.2, scatterInHandSeconds = 0.4;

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
                    int weaponCount, std::optional<int> scatterGun) {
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
  if (swing_ == 0 && pressed[static_cast<int>(profile::Control::TurnRound)]) {
    const bool rightward =
        left < 0 || Axis(held_, profile::Control::Right, profile::Control::Left) > 0;
    swing_ = rightward ? -180 : 180;
  }
  const double mostSwing = 180 * seconds / halfTurnSeconds;
  const double swung = std::clamp(swing_, -mostSwing, mostSwing);
  swing_ -= swung;
  yaw_ = WrapAngle(yaw_ + left * turn + swung - mouse.x);
  pitch_ += up * turn * keyPitchShare + (settings.invertLook ? mouse.y : -mouse.y);
  pitch_ = std::clamp(pitch_, -Command::steepestPitch, Command::steepestPitch);

  scatterGun_ = scatterGun;
  const bool scatters = (held_ | waiting_)[static_cast<int>(profile::Control::Scatter)];
  scatterFor_ = scatters ? scatterInHandSeconds : std::max(scatterFor_ - seconds, 0.0);
  ChooseWeapon(pressed, input.wheel, std::max(weaponCount, 1));
}

void Controls::ChooseWeapon(const Set& pressed, double wheel, int count) {
  const bool next = pressed[static_cast<int>(profile::Control::NextWeapon)] ||
                    (pressed[static_cast<int>(profile::Control::Scatter)] && !scatterGun_);
  if (next || wheel < 0) ++weapon_;
  if (wheel > 0) weapon_ += count - 1;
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
  if (scatterGun_ && scatterFor_ > 0) {
    command.weapon = *scatterGun_;
    command.fire = on[static_cast<int>(profile::Control::Scatter)];
  }
  command.Aim(yaw_, pitch_);
  return command;
}

Command Controls::Take() {
  const Command command = Newest();
  waiting_.reset();
  return command;
}

std::optional<int> ScatterGunOf(const World& world) {
  const std::vector<std::string>& weapons = world.level->avatar.weapons;
  for (int n = 0; n < std::ssize(weapons); ++n) {
    if (campaign::Scenario::Of(world).payloads.at(weapons[n]).pellets > 1) return n;
  }
  return std::nullopt;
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
