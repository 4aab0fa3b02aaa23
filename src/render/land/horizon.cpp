#include "render/land/horizon.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace render {

namespace {

constexpr double firstRing = 8, ringGrowth = 1.1;
constexpr double ringStep = 0.01;  // of its range

// The mesh is coarser than the land, and more so beyond the zone: it may lie this much lower, as a
// share of its distance.
constexpr double meshSag = 0.006, backdropSag = 0.03;

// A gap in the sky would show more than a missing hill, so less of a high skyline is trusted.
constexpr double trustedSkyline = 0.7;

}  // namespace

Horizon::Horizon(const TerrainShading& shading) : shading_(shading) {
  for (int n = 0; n < bearings; ++n) ways_[n] = Heading(360.0 * n / bearings);
  for (int n = 0; n < rings; ++n) rings_[n].range = firstRing * std::pow(ringGrowth, n);
}

void Horizon::SetEye(Vec3 eye) {
  eye_ = eye;
  marched_.reset();
  for (Ring& ring : rings_) {
    const double step = ringStep * ring.range;
    const Vec2 centre = glm::round(Vec2(eye) / step) * step;
    if (std::exchange(ring.centre, centre) != centre) ring.known.reset();
  }
}

double Horizon::SlopeTo(Ring& ring, int bearing) {
  const Vec2 way = ways_[bearing], place = ring.centre + way * ring.range;
  if (!ring.known[bearing]) {
    const bool inZone = glm::all(glm::lessThan(glm::abs(place), shading_.zone));
    const double sag = ring.range * (inZone ? meshSag : backdropSag);
    ring.heights[bearing] = static_cast<float>(shading_.Height(place) - sag);
    ring.known[bearing] = true;
  }
  return (ring.heights[bearing] - eye_.z) / glm::dot(place - Vec2(eye_), way);
}

const Horizon::Slopes& Horizon::Along(int bearing) {
  Slopes& slopes = slopes_[bearing];
  if (marched_[bearing]) return slopes;
  marched_[bearing] = true;
  // All heights first, so that their fetches from memory overlap.
  for (int n = 0; n < rings; ++n) slopes[n] = static_cast<float>(SlopeTo(rings_[n], bearing));
  const int aside = (bearing + 2) % bearings;
  double steepest = -campaign::farthest, last = -campaign::farthest;
  for (int n = 0; n < rings; ++n) {
    // The mesh may miss what is thin, so only what spans two rings and three bearings blocks.
    const double here = slopes[n], deep = std::min(here, std::exchange(last, here));
    if (deep > steepest) steepest = std::clamp(SlopeTo(rings_[n], aside), steepest, deep);
    slopes[n] = static_cast<float>(steepest);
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
  double lowest = campaign::farthest;
  for (auto bearing = static_cast<int>(std::floor(from * perDegree)); bearing < to * perDegree + 1;
       ++bearing) {
    lowest = std::min<double>(lowest, Along((bearing % bearings + bearings) % bearings).back());
  }
  return std::min(lowest, trustedSkyline * lowest);
}

}  // namespace render
