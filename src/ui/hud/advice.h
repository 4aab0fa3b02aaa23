// The one line that tells the player what to do right now: a warning in any level, and the next
// step of the hunt in one that coaches.
#pragma once
#include <optional>
#include <string>

#include "engine/world.h"

namespace ui {

// The first key of each control, as the player would call it. It is empty if there is none.
struct KeyNames {
  std::string fire = "Left click", scatter = "Right click", turnRound = "T", jump = "Space";
};

// To follow a text: "  [T]", or nothing for no key.
inline std::string KeyHint(const std::string& key) { return key.empty() ? "" : "  [" + key + "]"; }

struct Advice {
  enum class Tone { Calm, Now, Danger };

  std::string text;
  Tone tone = Tone::Calm;
  std::optional<double> meter;  // how near the danger is, from 0 to 1
};

std::optional<Advice> AdviceFor(const World& world, const KeyNames& keys);

}  // namespace ui
