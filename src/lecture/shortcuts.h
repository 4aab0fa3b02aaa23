// The lecture's keys. They keep clear of the game's default keys, which go on steering the avatar.
#pragma once
#include <array>

#include "platform/keys.h"

namespace lecture {

struct Shortcut {
  using Key = platform::Key;

  static constexpr Key play = Key::P, slower = Key::Minus, faster = Key::Equal;
  static constexpr Key tickBack = Key::LeftBracket, tick = Key::RightBracket;
  static constexpr Key phaseBack = Key::Semicolon, phase = Key::Apostrophe;
  static constexpr Key callBack = Key::Comma, call = Key::Period;
  static constexpr Key until = Key::U, untilState = Key::F5, untilHit = Key::F6;
  static constexpr Key untilJoin = Key::F7, untilLeave = Key::F8;
  static constexpr Key start = Key::Home, end = Key::End, secondBack = Key::Backspace;
  static constexpr Key reset = Key::R, view = Key::V, page = Key::Tab, select = Key::O;
  static constexpr Key code = Key::K, layout = Key::H, shaders = Key::L, help = Key::F2;
  static constexpr Key zoomIn = Key::I, zoomOut = Key::J;
  static constexpr Key scrollDown = Key::Slash, scrollUp = Key::Backslash, answer = Key::Y;
  static constexpr Key theme = Key::F4, smallerText = Key::F9, largerText = Key::F10;
  static constexpr Key save = Key::F12, link = Key::Grave;  // a link only in a browser

  // A panel's switches take these in turn.
  static constexpr std::array switches = {Key::Z, Key::X, Key::B, Key::N, Key::M};
  static constexpr std::array scenes = {Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4,
                                        Key::Digit5, Key::Digit6, Key::Digit7, Key::Digit8,
                                        Key::Digit9, Key::Digit0};
};

}  // namespace lecture
