#include "render/horizon.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace {

constexpr double firstRing = 8, ringGrowth = 1.1;

// The mesh is coarser than the land, and more so beyond the zone: it may lie this much lower, as a
// share of its distance.
constexpr double meshSag = 0.006, backdropSag = 0.03;

// A gap in the sky would show more than a missing hill, so less of a high skyline is trusted.
constexpr double trustedSkyline = 0.7;

}  // namespace

const Horizon::Slopes& Horizon::Along(int bearing) {
  Slopes& slopes = slopes_[bearing];
  if (marched_[bearing]) return slopes;
  marched_[bearing] = true;
  const Vec2 way = Heading(360.0 * bearing / bearings);
  const auto slopeTo = [&](Vec2 direction, double range) {
    const Vec2 place = Vec2(eye_) + direction * range;
    const bool inZone = glm::all(glm::lessThan(glm::abs(place), relief_.zone));
    return (relief_.Height(place) - eye_.z) / range - (inZone ? meshSag : backdropSag);
  };
  // All heights first: with no branch between them, their fetches from memory overlap.
  double range = firstRing, steepest = -farthest, last = -farthest;
  for (float& slope : slopes) {
    slope = static_cast<float>(slopeTo(way, range));
    range *= ringGrowth;
  }
  const Vec2 aside = Heading(360.0 * (bearing + 2) / bearings);
  range = firstRing;
  for (float& slope : slopes) {
    // The mesh may miss what is thin, so only what spans two rings and three bearings blocks.
    const double here = slope, deep = std::min(here, std::exchange(last, here));
    if (deep > steepest) steepest = std::clamp(slopeTo(aside, range), steepest, deep);
    slope = static_cast<float>(steepest);
    range *= ringGrowth;
  }
  return slopes;
}

bool Horizon::Hides(Vec3 low, Vec3 high) {
  const Vec2 eye = eye_, toCentre = Vec2(low + high) / 2.0 - eye;
  const double nearest = glm::distance(eye, glm::clamp(eye, Vec2(low), Vec2(high)));
  const double range = glm::length(toCentre), radius = glm::length(Vec2(high - low)) / 2;
  if (nearest < firstRing || range <= radius) return false;

  const double rise = high.z - eye_.z, slope = rise / (rise > 0 ? nearest : range + radius);
  const int ring =
      std::min(static_cast<int>(std::log(nearest / firstRing) / std::log(ringGrowth)), rings - 1);
  constexpr double perRadian = bearings / (2 * std::numbers::pi);
  const double middle = std::atan2(toCentre.y, toCentre.x) * perRadian + bearings;
  const double half = std::asin(radius / range) * perRadian;
  for (int bearing = static_cast<int>(middle - half); bearing < middle + half + 1; ++bearing) {
    if (Along(bearing % bearings)[ring] <= slope) return false;
  }
  return true;
}

double Horizon::Skyline(double from, double to) {
  constexpr double perDegree = bearings / 360.0;
  double lowest = farthest;
  for (auto bearing = static_cast<int>(std::floor(from * perDegree)); bearing < to * perDegree + 1;
       ++bearing) {
    lowest = std::min<double>(lowest, Along((bearing % bearings + bearings) % bearings).back());
  }
  return std::min(lowest, trustedSkyline * lowest);
}
