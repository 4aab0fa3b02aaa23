// The lecture's keys. They keep clear of the game's default keys, which go on steering the avatar.
#pragma once
#include <array>

#include "platform/keys.h"

namespace lecture {

struct Shortcut {
  static constexpr platform::Key play = platform::Key::P, slower = platform::Key::Minus,
                                 faster = platform::Key::Equal;
  static constexpr platform::Key tickBack = platform::Key::LeftBracket,
                                 tick = platform::Key::RightBracket;
  static constexpr platform::Key phaseBack = platform::Key::Semicolon,
                                 phase = platform::Key::Apostrophe;
  static constexpr platform::Key callBack = platform::Key::Comma, call = platform::Key::Period;
  static constexpr platform::Key until = platform::Key::U, untilState = platform::Key::F5,
                                 untilHit = platform::Key::F6;
  static constexpr platform::Key untilJoin = platform::Key::F7, untilLeave = platform::Key::F8;
  static constexpr platform::Key start = platform::Key::Home, end = platform::Key::End,
                                 secondBack = platform::Key::Backspace;
  static constexpr platform::Key reset = platform::Key::R, view = platform::Key::V,
                                 page = platform::Key::Tab, select = platform::Key::O;
  static constexpr platform::Key code = platform::Key::K, layout = platform::Key::H,
                                 shaders = platform::Key::L, help = platform::Key::F2;
  static constexpr platform::Key zoomIn = platform::Key::I, zoomOut = platform::Key::J;
  static constexpr platform::Key scrollDown = platform::Key::Slash,
                                 scrollUp = platform::Key::Backslash, answer = platform::Key::Y;
  static constexpr platform::Key theme = platform::Key::F4, smallerText = platform::Key::F9,
                                 largerText = platform::Key::F10, save = platform::Key::F12;
  static constexpr platform::Key link = platform::Key::Grave;  // in a browser

  // A panel's switches take these in turn.
  static constexpr std::array switches = {platform::Key::Z, platform::Key::X, platform::Key::B,
                                          platform::Key::N, platform::Key::M};
  static constexpr std::array scenes = {
      platform::Key::Digit1, platform::Key::Digit2, platform::Key::Digit3, platform::Key::Digit4,
      platform::Key::Digit5, platform::Key::Digit6, platform::Key::Digit7, platform::Key::Digit8,
      platform::Key::Digit9, platform::Key::Digit0};
};

}  // namespace lecture
