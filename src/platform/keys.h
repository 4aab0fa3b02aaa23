// Keys by their place on the keyboard, named after what a US keyboard prints there, so that
// W A S D stay a cluster on every layout. The buttons of a mouse or a gamepad count as keys.
#pragma once
#include <optional>
#include <span>
#include <string_view>

namespace platform {

// clang-format off
enum class Key {
  A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
  Grave, Minus, Equal, LeftBracket, RightBracket, Backslash, Semicolon, Apostrophe,
  Comma, Period, Slash,
  Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
  F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
  Escape, Enter, Space, Tab, Backspace, CapsLock,
  LeftShift, RightShift, LeftCtrl, RightCtrl, LeftAlt, RightAlt,
  Up, Down, Left, Right, Insert, Delete, Home, End, PageUp, PageDown,
  Pad0, Pad1, Pad2, Pad3, Pad4, Pad5, Pad6, Pad7, Pad8, Pad9, PadPlus, PadMinus, PadEnter,
  GamepadA, GamepadB, GamepadX, GamepadY, GamepadBack, GamepadStart, GamepadLS, GamepadRS,
  GamepadLB, GamepadRB, GamepadUp, GamepadDown, GamepadLeft, GamepadRight, GamepadLT, GamepadRT,
  MouseLeft, MouseMiddle, MouseRight, MouseBack, MouseForward,
};
// clang-format on
inline constexpr int keyCount = static_cast<int>(Key::MouseForward) + 1;

// What the settings file and each system call a key.
struct KeyCodes {
  std::string_view name;
  std::string_view xkb;  // XKB's name for the place
  int scan = -1;         // the PC scan code; 0x100 is added for the prefix E0
  int mac = -1;          // the macOS virtual key code
};

std::span<const KeyCodes> KeyTable();  // in the order of Key

// The key that has this code in one column of the table.
template <class Code>
std::optional<Key> KeyWith(Code KeyCodes::*column, Code code) {
  for (int i = 0; i < keyCount; ++i) {
    if (KeyTable()[i].*column == code) return static_cast<Key>(i);
  }
  return std::nullopt;
}

// The name in the settings file: the same on every layout and system.
std::string_view KeyName(Key key);
std::optional<Key> KeyNamed(std::string_view name);  // in any letter case

inline bool OnGamepad(Key key) { return key >= Key::GamepadA && key <= Key::GamepadRT; }

// Whether layouts disagree about what is printed on the key.
inline bool VariesWithLayout(Key key) { return key <= Key::Slash; }

}  // namespace platform
