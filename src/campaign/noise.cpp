#include "campaign/noise.h"

#include <cstdint>

namespace campaign {

namespace {

// The height at `p` of a plane with a random slope through the lattice point `corner`.
double Ramp(Vec2 corner, Vec2 p) {
  const auto word = [](double whole) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(whole));
  };
  std::uint32_t bits = word(corner.x) * 0x85ebca6bU ^ word(corner.y) * 0xc2b2ae35U;
  bits = (bits ^ (bits >> 15)) * 0x27d4eb2fU;
  const Vec2 slope = Vec2(bits >> 24, (bits >> 16) & 255U) / 127.5 - 1.0;
  return glm::dot(slope, p - corner);
}

}  // namespace

double Noise(Vec2 p) {
  const Vec2 corner = glm::floor(p);
  const Vec2 ease = glm::smoothstep(0.0, 1.0, p - corner);
  const double south = glm::mix(Ramp(corner, p), Ramp(corner + Vec2(1, 0), p), ease.x);
  const double north = glm::mix(Ramp(corner + Vec2(0, 1), p), Ramp(corner + 1.0, p), ease.x);
  return 1.8 * glm::mix(south, north, ease.y);
}

double FractalNoise(Vec2 p, int octaves) {
  double sum = 0;
  double strength = 0.6;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += strength * Noise(p);
    strength /= 2;
    p = Vec2(1.6 * p.x - 1.2 * p.y, 1.2 * p.x + 1.6 * p.y) + 5.3;  // turned, to hide the lattice
  }
  return sum;
}

}  // namespace campaign
