// How a game is going, counted from its events, for the end screen.
#pragma once
#include "engine/world.h"

namespace ui {

struct Tally {
  void Count(const World& world);  // after every tick, up to the one that ends the game

  int shots = 0, kills = 0, longestChain = 0;
  int hits = 0;  // shots that hurt an enemy; a blast that hurts several is one
  double seconds = 0;
};

}  // namespace ui
