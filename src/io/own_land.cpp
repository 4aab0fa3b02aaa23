#include "io/own_land.h"

#include <algorithm>

#include "campaign/scatter.h"
#include "engine/height_field.h"
#include "io/files.h"
#include "io/land_samples.h"

namespace {

// A cell is a metre wide, unless that would put the shorter side outside these bounds.
constexpr double narrowestLand = 500, widestLand = 2000, longestLand = 20000;
constexpr double arenaShare = 0.4;    // of the shorter side: the arena's radius, at most
constexpr double reliefShare = 0.16;  // of the shorter side: the height, at most
constexpr double easyGradient = 0.45, easyShare = 0.9;  // so much of the arena is no steeper
constexpr double wadingDepth = 0.7, wettestShare = 0.3;
constexpr double startReach = 40;  // metres from the centre

// The centres of a grid of cells over a rectangle around the origin.
std::vector<Vec2> SurveyPoints(Vec2 size) {
  constexpr int side = 64;
  std::vector<Vec2> points;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      points.push_back(((Vec2(column, row) + 0.5) / double{side} - 0.5) * size);
    }
  }
  return points;
}

// The value of measure(place) that this share of a rectangle does not exceed.
double Quantile(Vec2 size, double share, auto measure) {
  std::vector<double> values;
  for (const Vec2 place : SurveyPoints(size)) values.push_back(measure(place));
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

// As tall as it can be while most of the arena is easy to walk on.
void ChooseScale(Land& land, Vec2 cells) {
  const double shorter = std::min(cells.x, cells.y), longer = std::max(cells.x, cells.y);
  const double cell =
      std::min(std::clamp(shorter, narrowestLand, widestLand) / shorter, longestLand / longer);
  land.size = cells * cell;
  land.arena = std::min(land.arena, arenaShare * shorter * cell);
  land.height = reliefShare * shorter * cell;

  const HeightField ground(land);
  const double steep = Quantile(land.arena > 0 ? Vec2(2 * land.arena) : land.size, easyShare,
                                [&](Vec2 place) { return length(Gradient(ground, place)); });
  if (steep > easyGradient) land.height *= easyGradient / steep;
}

// A lake fills the lowest ground, unless that would flood too much of it.
double ChooseWater(const HeightField& ground) {
  const auto z = [&](Vec2 place) { return ground.Under(place).z; };
  const bool floods = Quantile(ground.size, wettestShare, z) < wadingDepth ||
                      Quantile(Vec2(2 * startReach), wettestShare, z) < wadingDepth;
  return floods ? 0 : wadingDepth;
}

// Dry, near the centre, and level all round, so that the first view is not of a bank.
Vec2 ChooseStart(const HeightField& ground, double water) {
  const auto cost = [&](Vec2 place) {
    constexpr int bearings = 8;
    constexpr double wetCost = 100, costPerMetre = 0.1;
    const double z = ground.Under(place).z;
    double sum = length(place) * costPerMetre + (z < water ? wetCost : 0);
    for (int i = 0; i < bearings; ++i) {
      const Vec2 way = Heading(360.0 * i / bearings);
      sum += 3 * std::abs(ground.Under(place + way * 3.0).z - z);
      sum += std::max(ground.Under(place + way * 15.0).z - z, 0.0);
    }
    return sum;
  };
  return std::ranges::min(SurveyPoints(glm::min(Vec2(2 * startReach), ground.size / 2.0)), {},
                          cost);
}

// The tree line and the snow line keep their order, high on the new land.
void MoveAltitudes(Level& level, double oldHeight) {
  constexpr double lowestTreeLine = 40;
  const double oldLine = std::min(level.look.treeLine, oldHeight);
  const double scale =
      std::max(level.terrain.height * 0.8, lowestTreeLine) / std::max(oldLine, 1.0);
  const auto move = [&](double& z) { z = std::min(z * scale, farthest); };
  move(level.look.treeLine);
  move(level.look.snowLine);
  for (Scatter& scatter : level.scatters) {
    scatter.altitude.x = 0;
    move(scatter.altitude.y);
  }
}

}  // namespace

void UseOwnLand(Level& level, const FilePath& heightmap, const Feedback& feedback) {
  Land& land = level.terrain;
  const Land old = land;
  land.heightmap = heightmap;
  land.stretch = land.smooth = true;
  LoadSamples(land, {}, feedback);
  const Vec2 cells(land.samples->width - 1, land.samples->height - 1);
  if (old.heightmap.text.empty() || !IsShipped(old.heightmap)) {
    land.size =
        glm::max(cells * std::max(old.size.x, old.size.y) / std::max(cells.x, cells.y), 1.0);
    return;
  }

  ChooseScale(land, cells);
  const HeightField ground(land);
  if (old.water > 0) land.water = ChooseWater(ground);
  const Vec2 start = ChooseStart(ground, land.water), shift = start - level.avatar.position;
  for (EnemyStart& enemy : level.enemies) {
    enemy.position = glm::clamp(enemy.position + shift, -land.size / 2.0, land.size / 2.0);
  }
  level.avatar.position = start;
  level.props.clear();
  MoveAltitudes(level, old.height);
}
