// The fixed-step loop. The idle callback gives it real time, and it hands that on in whole ticks,
// so that the game runs at the same speed, and the same way, at any frame rate.
#pragma once
#include <algorithm>

class GameLoop {
 public:
  // Time lost in a longer stall (a breakpoint, a dragged window) is dropped, not replayed.
  static constexpr double longestFrame = 0.25;

  // Calls tick() for each tick that is due. Returns the canvas's lag for this frame.
  double Advance(double elapsedSeconds, double tickRate, auto tick) {
    const double dt = 1 / tickRate;
    accumulator_ += std::min(elapsedSeconds, longestFrame);
    while (accumulator_ >= dt) {
      tick();
      accumulator_ -= dt;
    }
    return dt - accumulator_;
  }

 private:
  double accumulator_ = 0;
};
