#include "ui/controls.h"

#include <algorithm>
#include <utility>

#include "ui/gamepad.h"

namespace ui {

constexpr double degreesPerPixel = 0.08;  // at sensitivity 1

// A key turns slowly at first, for aiming, and then fast enough to face what is behind.
constexpr double slowTurn = 30, fastTurn = 220, turnRampSeconds = 0.45, keyPitchShare = 0.4;
constexpr double longestTurnSeconds = 0.25;  // a stall must not spin the view
constexpr double halfTurnSeconds = 0.2, scatterInHandSeconds = 0.4;

static bool Has(Controls::Set set, profile::Control control) {
  return set[static_cast<int>(control)];
}

static int Axis(Controls::Set on, profile::Control positive, profile::Control negative) {
  return int{Has(on, positive)} - int{Has(on, negative)};
}

// The angle turned by a key held this long: the integral of a speed that ramps up.
static double KeyTurn(double seconds) {
  const double ramp = std::min(seconds, turnRampSeconds);
  return slowTurn * ramp + (fastTurn - slowTurn) * ramp * ramp / (2 * turnRampSeconds) +
         fastTurn * (seconds - ramp);
}

void Controls::Read(const platform::Input& input, double seconds, const profile::Settings& settings,
                    int weaponCount, std::optional<int> scatterGun) {
  using enum profile::Control;
  Set pressed;
  held_.reset();
  for (int control = 0; control < profile::controlCount; ++control) {
    for (const profile::Bindings* device : {&settings.bindings, &settings.gamepad}) {
      for (const std::string& name : device->keys[control]) {
        const std::optional<platform::Key> key = platform::KeyNamed(name);
        if (key && input.Held(*key)) held_.set(control);
        if (key && input.Pressed(*key)) pressed.set(control);
      }
    }
  }
  waiting_ |= pressed;

  // In steps, or a replay would hold every tremor of the thumb. A click of the stick is hard to
  // hold, so a sprint lasts while it points forward.
  constexpr double walkSteps = 16;
  walk_ = round(ShapeStick(input.leftStick, 1) * walkSteps) / walkSteps;
  sprintLatched_ = walk_.y > 0 && (sprintLatched_ || Has(pressed, Sprint));

  const int left = Axis(held_, TurnLeft, TurnRight);
  const int up = Axis(held_, LookUp, LookDown);
  const double before = turning_;
  turning_ = left != 0 || up != 0 ? turning_ + std::min(seconds, longestTurnSeconds) : 0;
  const double turn = KeyTurn(turning_) - KeyTurn(before);
  const Vec2 mouse = input.look * (degreesPerPixel * settings.sensitivity);
  const Vec2 stick = StickTurn(input, std::min(seconds, longestTurnSeconds), settings);
  if (swing_ == 0 && Has(pressed, TurnRound)) {
    const bool rightward = left < 0 || stick.x < 0 || Newest().right > 0;
    swing_ = rightward ? -180 : 180;
  }
  const double mostSwing = 180 * seconds / halfTurnSeconds;
  const double swung = std::clamp(swing_, -mostSwing, mostSwing);
  swing_ -= swung;
  yaw_ = WrapAngle(yaw_ + left * turn + swung + stick.x - mouse.x);
  pitch_ += up * turn * keyPitchShare + stick.y + (settings.invertLook ? mouse.y : -mouse.y);
  pitch_ = std::clamp(pitch_, -Command::steepestPitch, Command::steepestPitch);

  scatterGun_ = scatterGun;
  const bool scatters = Has(held_ | waiting_, Scatter);
  scatterFor_ = scatters ? scatterInHandSeconds : std::max(scatterFor_ - seconds, 0.0);
  ChooseWeapon(pressed, input.wheel, std::max(weaponCount, 1));
}

// Near a creature the stick slows, and the aim drifts toward it, but only while a stick is moved.
Vec2 Controls::StickTurn(const platform::Input& input, double seconds,
                         const profile::Settings& settings) const {
  constexpr double curve = 2, pitchShare = 0.55;
  // The pull is a share of the error a second, and at most so many degrees a second.
  constexpr double slowed = 0.6, pull = 4, fastestPull = 14;
  const Vec2 tilt = ShapeStick(input.rightStick, curve);
  const Vec2 speed =
      tilt * Vec2(-1, settings.invertLook ? -pitchShare : pitchShare) * settings.stickSpeed;
  const bool sweeping = length(tilt) > 0.9, resting = tilt == Vec2(0) && walk_ == Vec2(0);
  if (!assisted || !settings.aimAssist || sweeping || resting) return speed * seconds;
  const Vec2 error(WrapAngle(assisted->x - yaw_), assisted->y - pitch_);
  return (speed * slowed + Unit(error) * std::min(pull * length(error), fastestPull)) * seconds;
}

void Controls::ChooseWeapon(const Set& pressed, double wheel, int count) {
  using enum profile::Control;
  const bool next = Has(pressed, NextWeapon) || (Has(pressed, Scatter) && !scatterGun_);
  if (next || wheel < 0) ++weapon_;
  if (wheel > 0) weapon_ += count - 1;
  if (Has(pressed, FirstWeapon)) weapon_ = 0;
  if (Has(pressed, SecondWeapon)) weapon_ = 1;
  weapon_ %= count;
}

Command Controls::Newest() const {
  using enum profile::Control;
  const Set on = held_ | waiting_;
  Command command{.forward = std::clamp(Axis(on, Forward, Back) + walk_.y, -1.0, 1.0),
                  .right = std::clamp(Axis(on, Right, Left) + walk_.x, -1.0, 1.0),
                  .weapon = weapon_,
                  .choice = choice,
                  .fire = Has(on, Fire),
                  .jump = Has(on, Jump),
                  .sprint = sprintLatched_ || Has(on, Sprint)};
  if (scatterGun_ && scatterFor_ > 0) {
    command.weapon = *scatterGun_;
    command.fire = Has(on, Scatter);
  }
  command.Aim(yaw_, pitch_);
  return command;
}

Command Controls::Take() {
  const Command command = Newest();
  waiting_.reset();
  choice = 0;
  return command;
}

std::optional<int> ScatterGunOf(const World& world) {
  const std::vector<std::string>& weapons = world.level->avatar.weapons;
  for (int n = 0; n < std::ssize(weapons); ++n) {
    if (campaign::Scenario::Of(world).payloads.at(weapons[n]).pellets > 1) return n;
  }
  return std::nullopt;
}

bool IsBound(const profile::Bindings& bindings, platform::Key key) {
  return std::ranges::any_of(bindings.keys, [&](const std::vector<std::string>& names) {
    return std::ranges::count(names, key, platform::KeyNamed) > 0;
  });
}

std::optional<profile::Control> Bind(profile::Bindings& bindings, profile::Control control,
                                     int slot, platform::Key key) {
  std::optional<profile::Control> loser;
  constexpr auto placeholder = "?";
  std::vector<std::string>& own = bindings.keys[static_cast<int>(control)];
  const std::string replaced =
      std::exchange(slot < std::ssize(own) ? own[slot] : own.emplace_back(), placeholder);
  for (auto& names : bindings.keys) {
    const bool robbed = std::erase_if(names, [&](const std::string& name) {
                          return platform::KeyNamed(name) == key;
                        }) > 0;
    if (robbed && names.empty() && !replaced.empty()) names.push_back(replaced);
    if (robbed && &names != &own)
      loser = static_cast<profile::Control>(&names - bindings.keys.data());
  }
  *std::ranges::find(own, placeholder) = platform::KeyName(key);
  return loser;
}

}  // namespace ui
