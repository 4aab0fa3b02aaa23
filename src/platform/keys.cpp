#include "platform/keys.h"

#include <algorithm>
#include <cctype>

namespace platform {

// clang-format off
static constexpr KeyCodes table[] = {
    {"A", "AC01", 0x1E, 0x00},                {"B", "AB05", 0x30, 0x0B},
    {"C", "AB03", 0x2E, 0x08},                {"D", "AC03", 0x20, 0x02},
    {"E", "AD03", 0x12, 0x0E},                {"F", "AC04", 0x21, 0x03},
    {"G", "AC05", 0x22, 0x05},                {"H", "AC06", 0x23, 0x04},
    {"I", "AD08", 0x17, 0x22},                {"J", "AC07", 0x24, 0x26},
    {"K", "AC08", 0x25, 0x28},                {"L", "AC09", 0x26, 0x25},
    {"M", "AB07", 0x32, 0x2E},                {"N", "AB06", 0x31, 0x2D},
    {"O", "AD09", 0x18, 0x1F},                {"P", "AD10", 0x19, 0x23},
    {"Q", "AD01", 0x10, 0x0C},                {"R", "AD04", 0x13, 0x0F},
    {"S", "AC02", 0x1F, 0x01},                {"T", "AD05", 0x14, 0x11},
    {"U", "AD07", 0x16, 0x20},                {"V", "AB04", 0x2F, 0x09},
    {"W", "AD02", 0x11, 0x0D},                {"X", "AB02", 0x2D, 0x07},
    {"Y", "AD06", 0x15, 0x10},                {"Z", "AB01", 0x2C, 0x06},
    {"Grave", "TLDE", 0x29, 0x32},            {"Minus", "AE11", 0x0C, 0x1B},
    {"Equal", "AE12", 0x0D, 0x18},            {"LeftBracket", "AD11", 0x1A, 0x21},
    {"RightBracket", "AD12", 0x1B, 0x1E},     {"Backslash", "BKSL", 0x2B, 0x2A},
    {"Semicolon", "AC10", 0x27, 0x29},        {"Apostrophe", "AC11", 0x28, 0x27},
    {"Comma", "AB08", 0x33, 0x2B},            {"Period", "AB09", 0x34, 0x2F},
    {"Slash", "AB10", 0x35, 0x2C},            {"0", "AE10", 0x0B, 0x1D},
    {"1", "AE01", 0x02, 0x12},                {"2", "AE02", 0x03, 0x13},
    {"3", "AE03", 0x04, 0x14},                {"4", "AE04", 0x05, 0x15},
    {"5", "AE05", 0x06, 0x17},                {"6", "AE06", 0x07, 0x16},
    {"7", "AE07", 0x08, 0x1A},                {"8", "AE08", 0x09, 0x1C},
    {"9", "AE09", 0x0A, 0x19},                {"F1", "FK01", 0x3B, 0x7A},
    {"F2", "FK02", 0x3C, 0x78},               {"F3", "FK03", 0x3D, 0x63},
    {"F4", "FK04", 0x3E, 0x76},               {"F5", "FK05", 0x3F, 0x60},
    {"F6", "FK06", 0x40, 0x61},               {"F7", "FK07", 0x41, 0x62},
    {"F8", "FK08", 0x42, 0x64},               {"F9", "FK09", 0x43, 0x65},
    {"F10", "FK10", 0x44, 0x6D},              {"F11", "FK11", 0x57, 0x67},
    {"F12", "FK12", 0x58, 0x6F},              {"Escape", "ESC", 0x01, 0x35},
    {"Enter", "RTRN", 0x1C, 0x24},            {"Space", "SPCE", 0x39, 0x31},
    {"Tab", "TAB", 0x0F, 0x30},               {"Backspace", "BKSP", 0x0E, 0x33},
    {"CapsLock", "CAPS", 0x3A, 0x39},         {"LeftShift", "LFSH", 0x2A, 0x38},
    {"RightShift", "RTSH", 0x36, 0x3C},       {"LeftCtrl", "LCTL", 0x1D, 0x3B},
    {"RightCtrl", "RCTL", 0x11D, 0x3E},       {"LeftAlt", "LALT", 0x38, 0x3A},
    {"RightAlt", "RALT", 0x138, 0x3D},        {"Up", "UP", 0x148, 0x7E},
    {"Down", "DOWN", 0x150, 0x7D},            {"Left", "LEFT", 0x14B, 0x7B},
    {"Right", "RGHT", 0x14D, 0x7C},           {"Insert", "INS", 0x152, 0x72},
    {"Delete", "DELE", 0x153, 0x75},          {"Home", "HOME", 0x147, 0x73},
    {"End", "END", 0x14F, 0x77},              {"PageUp", "PGUP", 0x149, 0x74},
    {"PageDown", "PGDN", 0x151, 0x79},        {"Pad0", "KP0", 0x52, 0x52},
    {"Pad1", "KP1", 0x4F, 0x53},              {"Pad2", "KP2", 0x50, 0x54},
    {"Pad3", "KP3", 0x51, 0x55},              {"Pad4", "KP4", 0x4B, 0x56},
    {"Pad5", "KP5", 0x4C, 0x57},              {"Pad6", "KP6", 0x4D, 0x58},
    {"Pad7", "KP7", 0x47, 0x59},              {"Pad8", "KP8", 0x48, 0x5B},
    {"Pad9", "KP9", 0x49, 0x5C},              {"PadPlus", "KPAD", 0x4E, 0x45},
    {"PadMinus", "KPSU", 0x4A, 0x4E},         {"PadEnter", "KPEN", 0x11C, 0x4C},
    {"GamepadA"},                             {"GamepadB"},
    {"GamepadX"},                             {"GamepadY"},
    {"GamepadBack"},                          {"GamepadStart"},
    {"GamepadLS"},                            {"GamepadRS"},
    {"GamepadLB"},                            {"GamepadRB"},
    {"GamepadUp"},                            {"GamepadDown"},
    {"GamepadLeft"},                          {"GamepadRight"},
    {"GamepadLT"},                            {"GamepadRT"},
    {"MouseLeft"},                            {"MouseMiddle"},
    {"MouseRight"},                           {"MouseBack"},
    {"MouseForward"},
};
// clang-format on
static_assert(std::size(table) == keyCount);

std::span<const KeyCodes> KeyTable() { return table; }

std::string_view KeyName(Key key) { return table[static_cast<int>(key)].name; }

std::optional<Key> KeyNamed(std::string_view name) {
  const auto sameLetter = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  for (int i = 0; i < keyCount; ++i) {
    if (std::ranges::equal(table[i].name, name, sameLetter)) return static_cast<Key>(i);
  }
  return std::nullopt;
}

}  // namespace platform
