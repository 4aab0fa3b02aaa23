// The fixed-step loop. The idle callback gives it real time, and it hands that on in whole ticks,
// so that the game runs at the same speed, and the same way, at any frame rate.
#pragma once
#include <algorithm>

struct GameLoop {
  // Time lost in a longer stall (a breakpoint, a dragged window) is dropped, not replayed.
  static constexpr double longestFrame = 0.25;

  // How many ticks are due, now that this much more real time has passed.
  int Advance(double elapsedSeconds, double tickRate) {
    const double dt = 1 / tickRate;
    int due = 0;
    accumulator += std::min(elapsedSeconds, longestFrame);
    for (; accumulator >= dt; accumulator -= dt) ++due;
    lag = dt - accumulator;
    return due;
  }

  double accumulator = 0;  // seconds that no tick has used yet
  double lag = 0;          // for this frame's canvas
};
