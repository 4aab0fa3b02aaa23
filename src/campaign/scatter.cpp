#include "campaign/scatter.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/random.h"
#include "campaign/noise.h"

namespace campaign {

namespace {

constexpr double clearing = 7;             // metres kept free around the avatar's start
constexpr double mostPlaces = 200000;      // that one rule tries; a huge map widens its spacing
constexpr std::size_t mostProps = 400000;  // of all rules together
constexpr double boundaryStoneGap = 9;     // metres
constexpr double mostBoundaryStones = 2000;

// Scenery does not change with the level's seed: a player learns the land.
void Sow(const Scatter& rule, const Scenario& level, double within, Random random,
         std::vector<Prop>& props) {
  const HeightField& ground = *level.ground;
  const Vec2 half = glm::min(ground.size / 2.0, rule.radius.y);
  const double spacing = std::max(rule.spacing, std::sqrt(4 * half.x * half.y / mostPlaces));
  const glm::ivec2 count(2.0 * half / spacing);
  const double steepest = Sin(rule.slope) / std::max(Cos(rule.slope), 1e-9);
  const double lowest = std::max(rule.altitude.x, level.water);
  for (int n = 0; n < count.x * count.y && props.size() < mostProps; ++n) {
    const int row = n / count.x;
    const Vec2 cell = (Vec2(n % count.x, row) + 0.5) * spacing - half;
    const Vec2 place = random.Around(cell, Vec2(0.45 * spacing));
    const double luck = random.Between(0, 1), growth = random.Between(0, 1);
    const double yaw = random.Between(0, 360);
    if (length(place) < rule.radius.x || length(place) > std::min(rule.radius.y, within)) continue;

    // Clumps are where the noise is high. They thin out toward their edges and the tree line.
    const double z = ground.Height(place.x, place.y);
    if (z < lowest || z > rule.altitude.y) continue;
    const double depth = FractalNoise(place / rule.clump, 3) + (rule.cover - 0.5) * 1.2;
    const double treeLine = std::min((rule.altitude.y - z) / (0.3 * rule.altitude.y + 1e-9), 1.0);
    const double density = rule.cover >= 1 ? 1 : glm::smoothstep(-0.1, 0.1, depth);
    if (luck > density * treeLine || length(Gradient(ground, place)) > steepest) continue;
    if (distance(place, level.avatar.position) < clearing) continue;

    // Most rocks are small; trees come in every size alike.
    const double share = rule.kind == PropKind::Rock ? growth * growth * growth : growth;
    props.push_back({rule.kind, place, glm::mix(rule.size.x, rule.size.y, share), yaw});
  }
}

void MarkArena(const Scenario& level, std::vector<Prop>& props) {
  Random random;
  const double radius = level.arena + 1.5;
  const int stones = static_cast<int>(
      std::min(2 * std::numbers::pi * radius / boundaryStoneGap, mostBoundaryStones));
  for (int n = 0; n < stones; ++n) {
    const double bearing = 360.0 * n / stones;
    const Vec2 place = Heading(bearing) * radius;
    const bool onMap = abs(place) == glm::min(abs(place), level.ground->size / 2.0);
    if (onMap) props.push_back({PropKind::Stone, place, random.Between(2.2, 3.4), bearing});
  }
}

}  // namespace

std::vector<Prop> PlaceProps(const Scenario& level, double within) {
  std::vector<Prop> props = level.props;
  for (std::uint64_t stream = 0; const Scatter& rule : level.scatters) {
    Sow(rule, level, within, Random(0, ++stream), props);
  }
  if (level.arena > 0) MarkArena(level, props);
  return props;
}

Vec2 Gradient(const HeightField& ground, Vec2 place) {
  constexpr double reach = 0.5;
  const auto rise = [&](Vec2 way) {
    return ground.Under(place + way * reach).z - ground.Under(place - way * reach).z;
  };
  return Vec2(rise({1, 0}), rise({0, 1})) / (2 * reach);
}

}  // namespace campaign
