// A map whose middle is sea. The arena lies at the origin, so the map is cut around its land.
#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "level/land_samples.h"

namespace level {

namespace {

constexpr int chartSide = 65;

glm::ivec2 ChartPoint(int n) { return {n % chartSide, n / chartSide}; }

// For each point of a coarse chart of the map, whether it is sea: no-data, or ground at sea level
// that reaches an edge. So the floor of a crater is land.
std::vector<bool> ChartSea(const formats::HeightGrid& grid) {
  const auto value = [&](int n) {
    const glm::ivec2 at =
        ChartPoint(n) * glm::ivec2(grid.width - 1, grid.height - 1) / (chartSide - 1);
    return grid.values[at.y * grid.width + at.x];
  };
  std::vector<bool> sea(chartSide * chartSide);

  // A picture's sea is its darkest fifth, if that is flat. It is not always black.
  std::vector<float> known;
  for (int n = 0; n < std::ssize(sea); ++n) {
    if (!std::isnan(value(n))) known.push_back(value(n));
  }
  if (known.empty()) return sea;
  std::ranges::sort(known);
  const float ripple = (known.back() - known.front()) / 100, level = known[known.size() / 5];
  const bool flat = level - known[known.size() / 50] <= 2 * ripple;
  const float shore = grid.metres ? 0 : flat ? level + ripple / 2 : -INFINITY;
  for (bool spreading = true; std::exchange(spreading, false);) {
    for (int n = 0; n < std::ssize(sea); ++n) {
      if (sea[n] || value(n) > shore) continue;
      const glm::ivec2 onEdge = ChartPoint(n) % (chartSide - 1);
      spreading |= sea[n] = onEdge.x == 0 || onEdge.y == 0 || std::isnan(value(n)) || sea[n - 1] ||
                            sea[n + 1] || sea[n - chartSide] || sea[n + chartSide];
    }
  }
  return sea;
}

}  // namespace

bool CropToLand(formats::HeightGrid& grid, Vec2 arena) {
  constexpr double wettestArena = 0.3, leastRadius = 4, reachInRadii = 2.2;
  const std::vector<bool> sea = ChartSea(grid);
  const Vec2 cells(grid.width - 1, grid.height - 1);
  const auto place = [&](int n) { return Vec2(ChartPoint(n)) / (chartSide - 1.0) * cells; };
  std::vector<Vec2> seaPlaces;
  double inArena = 0, wet = 0;
  for (int n = 0; n < std::ssize(sea); ++n) {
    if (sea[n]) seaPlaces.push_back(place(n));
    if (length((place(n) / cells - 0.5) * 2.0 / arena) > 1) continue;
    ++inArena;
    wet += sea[n];
  }
  if (wet <= wettestArena * inArena) return false;

  // The centre of the largest circle of land, in cells.
  Vec2 centre{0};
  double radius = 0;
  for (int n = 0; n < std::ssize(sea); ++n) {
    const Vec2 here = place(n), toEdge = glm::min(here, cells - here);
    double inland = sea[n] ? 0 : std::min(toEdge.x, toEdge.y);
    for (auto other = seaPlaces.begin(); inland > radius && other != seaPlaces.end(); ++other) {
      inland = std::min(inland, distance(here, *other));
    }
    if (inland > radius) std::tie(centre, radius) = std::pair(glm::floor(here), inland);
  }
  if (radius < leastRadius) return false;

  const glm::ivec2 half(glm::min(glm::min(centre, cells - centre), reachInRadii * radius));
  const glm::ivec2 first = glm::ivec2(centre) - half, sides = 2 * half + 1;
  for (int n = 0; n < sides.x * sides.y; ++n) {
    grid.values[n] = grid.values[(first.y + n / sides.x) * grid.width + first.x + n % sides.x];
  }
  grid.values.resize(sides.x * sides.y);
  grid.width = sides.x;
  grid.height = sides.y;
  return true;
}

}  // namespace level
