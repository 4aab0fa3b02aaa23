// How a game is going, counted from its events, for the end screen.
#pragma once
#include <string>

#include "engine/world.h"

namespace ui {

// Why the avatar died, and what to do about it next time.
struct Epitaph {
  std::string cause, hint;
};

struct Tally {
  void Count(const World& world);  // after every tick, up to the one that ends the game

  int shots = 0, kills = 0, blindsides = 0, longestChain = 0;
  int hits = 0;  // shots that hurt an enemy; a blast or a fan of pellets is one
  double seconds = 0;
  Epitaph epitaph;  // of the wound that killed the avatar

  bool pelletsLanded = false;  // of the last shot that had any
};

}  // namespace ui
