// Random numbers that are the same on every platform (SplitMix64). Draw one number a statement:
// compilers disagree on the order in which the arguments of a call are evaluated.
#pragma once
#include "base/maths.h"

class Random {
 public:
  // Each stream of a seed is a sequence of its own.
  explicit Random(std::uint64_t seed = 0, std::uint64_t stream = 0)
      : state_(Scramble(Scramble(seed) + stream)) {}

  std::uint64_t Bits() { return Scramble(state_ += 0x9e3779b97f4a7c15); }

  // Uniform in [low, high).
  double Between(double low, double high) {
    return low + (high - low) * (static_cast<double>(Bits() >> 11) * 0x1p-53);
  }

  // Uniform in centre ± spread, on each axis for a vector.
  double Around(double centre, double spread) { return Between(centre - spread, centre + spread); }
  template <int axes>
  glm::vec<axes, double> Around(glm::vec<axes, double> centre, glm::vec<axes, double> spread) {
    for (int axis = 0; axis < axes; ++axis) centre[axis] = Around(centre[axis], spread[axis]);
    return centre;
  }

 private:
  static std::uint64_t Scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::uint64_t state_;
};
