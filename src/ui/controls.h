// Keyboard, mouse and gamepad to Command. Frames and ticks do not keep step, so the look follows
// every frame, and a press is held until a tick takes it.
#pragma once
#include <bitset>
#include <optional>

#include "engine/world.h"
#include "platform/input.h"
#include "profile/fixed_keys.h"
#include "profile/settings.h"

namespace ui {

class Controls {
 public:
  using Set = std::bitset<profile::controlCount>;

  // Goes on from this command's look and weapon, with nothing pressed.
  explicit Controls(const Command& last = {})
      : yaw_(last.Yaw()), pitch_(last.Pitch()), weapon_(last.weapon) {}

  void Read(const platform::Input& input, double seconds, const profile::Settings& settings,
            int weaponCount, std::optional<int> scatterGun = {});
  Command Newest() const;  // for the camera
  Command Take();          // for a tick

  int choice = 0;                // for the next tick
  std::optional<Vec2> assisted;  // where a stick's aim is drawn to, as yaw and pitch

 private:
  Vec2 StickTurn(const platform::Input& input, double seconds,
                 const profile::Settings& settings) const;
  void ChooseWeapon(const Set& pressed, double wheel, int count);

  Set held_, waiting_;
  Vec2 walk_{0};  // by the stick: right and forward
  bool sprintLatched_ = false;
  double yaw_, pitch_;
  int weapon_;
  double turning_ = 0;  // seconds for which a key has turned the view
  double swing_ = 0;    // degrees of a half turn that are still to come, anticlockwise
  std::optional<int> scatterGun_;
  double scatterFor_ = 0;  // seconds for which it stays in hand
};

// The avatar's first weapon that fires pellets.
std::optional<int> ScatterGunOf(const World& world);

// Gives `key` to one of a control's slots. Returns the other control that it took it from, if any.
std::optional<profile::Control> Bind(profile::Bindings& bindings, profile::Control control,
                                     int slot, platform::Key key);

bool IsBound(const profile::Bindings& bindings, platform::Key key);

}  // namespace ui
