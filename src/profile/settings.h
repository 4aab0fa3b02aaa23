// What a player can set, with its defaults and its ranges.
#pragma once
#include <array>
#include <string>
#include <vector>

#include "campaign/scenario.h"
#include "io/keys.h"
#include "render/quality.h"

namespace profile {

// As the files and the command line spell them.
inline const io::Choices difficultyNames = {"easy", "normal", "hard"};
inline const io::Choices qualityNames = {"auto", "low", "medium", "high"};

inline std::string NameOf(campaign::Difficulty difficulty) {
  return std::string(difficultyNames.begin()[static_cast<int>(difficulty)]);
}

// What a key can be bound to.
// clang-format off
enum class Control {
  Forward, Back, Left, Right, Jump, Sprint, Fire, Scatter, NextWeapon, FirstWeapon, SecondWeapon,
  TurnRound, TurnLeft, TurnRight, LookUp, LookDown,
};
// clang-format on
inline constexpr int controlCount = static_cast<int>(Control::LookDown) + 1;

// For each control, the names of its keys. A name is a place on the keyboard, not a letter.
struct Bindings {
  static constexpr std::array<std::string_view, controlCount> names = {
      "forward",   "back",       "left",        "right",        "jump",          "sprint",
      "fire",      "scatter",    "next_weapon", "first_weapon", "second_weapon", "turn_round",
      "turn_left", "turn_right", "look_up",     "look_down"};

  // clang-format off
  std::array<std::vector<std::string>, controlCount> keys = {{
      {"W", "Up"}, {"S", "Down"}, {"A"}, {"D"}, {"Space"}, {"LeftShift", "RightShift"},
      {"MouseLeft", "F"}, {"MouseRight", "G"}, {"Q"}, {"1"}, {"2"},
      {"T", "MouseMiddle"}, {"Left"}, {"Right"}, {"PageUp", "E"}, {"PageDown", "C"}}};

  static Bindings OfGamepad() {
    return {{{{"GamepadUp"}, {"GamepadDown"}, {"GamepadLeft"}, {"GamepadRight"}, {"GamepadA"},
              {"GamepadLS"}, {"GamepadRT"}, {"GamepadLT"}, {"GamepadY"}, {}, {},
              {"GamepadRB", "GamepadLB"}}}};
  }
  // clang-format on

  void Keys(auto& key) {
    for (int control = 0; control < controlCount; ++control) key(names[control], keys[control]);
  }
  bool operator==(const Bindings&) const = default;
};

struct Settings {
  struct Range {
    double low, high;
  };
  static constexpr Range sensitivities{0.05, 20}, fieldsOfView{60, 120}, volumes{0, 100},
      uiScales{60, 150}, frameCaps{30, 360}, stickSpeeds{60, 720};

  double sensitivity = 1;
  bool invertLook = false;
  double fieldOfView = 90;  // degrees across a 16:9 picture; a wider one sees more
  double volume = 80;       // percent
  double musicVolume = 70, effectsVolume = 100;  // percent of that
  double uiScale = 100;                          // percent
  double frameCap = 120;
  bool fullScreen = false, vsync = true;
  glm::ivec2 windowSize{1280, 720};
  double stickSpeed = 300;  // degrees a second at which a full tilt turns the view
  bool aimAssist = true, rumble = true;
  bool bob = true, shake = true;
  render::Quality quality = render::Quality::Auto;
  campaign::Difficulty difficulty = campaign::Difficulty::Normal;
  Bindings bindings, gamepad = Bindings::OfGamepad();

  void Keys(auto& key) {
    key("sensitivity", sensitivity, sensitivities.low, sensitivities.high);
    key("invert_look", invertLook);
    key("field_of_view", fieldOfView, fieldsOfView.low, fieldsOfView.high);
    key("volume", volume, volumes.low, volumes.high);
    key("music_volume", musicVolume, volumes.low, volumes.high);
    key("effects_volume", effectsVolume, volumes.low, volumes.high);
    key("ui_scale", uiScale, uiScales.low, uiScales.high);
    key("frame_cap", frameCap, frameCaps.low, frameCaps.high);
    key("full_screen", fullScreen);
    key("vsync", vsync);
    key("window_size", windowSize, 64, 8192);
    key("stick_speed", stickSpeed, stickSpeeds.low, stickSpeeds.high);
    key("aim_assist", aimAssist);
    key("rumble", rumble);
    key("bob", bob);
    key("shake", shake);
    key("quality", quality, qualityNames);
    key("difficulty", difficulty, difficultyNames);
    key("keys", bindings);
    key("gamepad", gamepad);
  }
  bool operator==(const Settings&) const = default;
};

}  // namespace profile
