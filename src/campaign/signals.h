// What the player is told of a game beyond what is in view. The HUD shows exactly this, and the
// bot knows no more.
#pragma once
#include <vector>

#include "game/enemy.h"

namespace campaign {

// A marker for an enemy.
struct Signal {
  enum class Kind {
    Straggler,  // it is not hunting, but nothing else is either, so the player must go and find it
    Hunting,
    Striking,
  };

  Kind kind;
  const Enemy* enemy;  // good until the next tick
  double bearing;      // anticlockwise from the avatar's heading, in (-180, 180]
  double metres;
};

std::vector<Signal> Signals(const World& world);

struct WaveStatus {
  int number = 0, count = 0;  // wave `number` of `count`; both 0 in a level with no waves
  double clock = 0;           // seconds since it began: negative in the rest before it
  int enemiesLeft = 0;        // alive or still to come in this wave
  std::string_view message;
};

WaveStatus CurrentWave(const World& world);

// Kills in a row count for more while each follows the last within this many seconds.
inline constexpr double chainSeconds = 5;

}  // namespace campaign
