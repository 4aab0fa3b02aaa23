// What the hills hide. Along each bearing it marches outward, and keeps the steepest line of sight
// that the land has blocked so far.
#pragma once
#include <array>
#include <bitset>

#include "render/relief.h"

class Horizon {
 public:
  Horizon(const Relief& relief, Vec3 eye) : relief_(relief), eye_(eye) {}

  // True only if land that is nearer than the box covers all of it, with a margin.
  bool Hides(Vec3 low, Vec3 high);

  // A slope under which land fills the view, with a margin, between two bearings in degrees.
  double Skyline(double from, double to);

 private:
  static constexpr int bearings = 192, rings = 58;
  using Slopes = std::array<float, rings>;

  const Slopes& Along(int bearing);

  const Relief& relief_;
  Vec3 eye_;
  std::array<Slopes, bearings> slopes_{};
  std::bitset<bearings> marched_;
};
