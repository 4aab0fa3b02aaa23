// What the player is told of a game beyond what is in view. The HUD shows exactly this, and the
// bot knows no more.
#pragma once
#include <vector>

#include "campaign/hunt/hunt_rules.h"
#include "game/enemy.h"

namespace campaign {

// A marker for an enemy.
struct Signal {
  enum class Kind {
    Straggler,  // it is not hunting, but nothing else is either, so the player must go and find it
    Hunting,
    Striking,  // a hunter winds up, or a beast attacks
    Rearing,   // or drawing breath to spit: the cue to turn round
    Charging,
    Frozen,
  };

  Kind kind;
  const Enemy* enemy;  // good until the next tick
  double bearing;      // anticlockwise from the avatar's heading, in (-180, 180]
  double metres;
};

// What an enemy is plainly doing, however far away it is.
Signal::Kind SignalKindOf(const Enemy& enemy);

// Of beasts, only the few that matter: for each kind of signal, the nearest of each pack.
std::vector<Signal> Signals(const World& world);

// A wave, or a stage of the hunt.
struct WaveStatus {
  int number = 0, count = 0;  // `number` of `count`; both 0 in a level with neither
  double clock = 0;           // seconds since it began: negative in the rest before a wave
  int enemiesLeft = 0;  // alive or still to come in this wave; what a stage's goal still needs
  std::string_view message;
  const HuntStage* stage = nullptr;
};

WaveStatus CurrentWave(const World& world);

// Hunters' kills count for more while each follows the last within this many seconds.
inline constexpr double chainSeconds = 5;

}  // namespace campaign
