// Anyone's height map, made into ground for a good game.
#include <algorithm>

#include "campaign/scatter.h"
#include "engine/height_field.h"
#include "io/files.h"
#include "level/land_samples.h"

namespace level {

namespace {

// A cell is a metre wide, unless that would put the shorter side outside these bounds.
constexpr double narrowestLand = 500, widestLand = 2000, longestLand = 20000;
constexpr double arenaShare = 0.4;    // of the shorter side: the arena's radius, at most
constexpr double reliefShare = 0.16;  // of the shorter side: the height, at most
constexpr double easyGradient = 0.45, easyShare = 0.9;  // so much of the arena is no steeper
constexpr double wadingDepth = 0.7, wettestShare = 0.3;
constexpr double startReach = 25, startClearing = 6;  // metres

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

Vec2 ChooseSize(Vec2 cells) {
  const double shorter = std::min(cells.x, cells.y), longer = std::max(cells.x, cells.y);
  return glm::max(cells * std::min(std::clamp(shorter, narrowestLand, widestLand) / shorter,
                                   longestLand / longer),
                  1.0);
}

// As tall as it can be while most of the arena is easy to walk on.
void ChooseScale(Land& land, Vec2 cells) {
  land.size = ChooseSize(cells);
  const double shorter = std::min(land.size.x, land.size.y);
  land.arena = std::min(land.arena, arenaShare * shorter);
  land.height = reliefShare * shorter;

  const HeightField ground = land.Ground();
  const double steep =
      Quantile(land.arena > 0 ? Vec2(2 * land.arena) : land.size, easyShare,
               [&](Vec2 place) { return length(campaign::Gradient(ground, place)); });
  if (steep > easyGradient) land.height *= easyGradient / steep;
}

// A lake fills the lowest ground, unless that would flood too much of the land or of the arena.
// An island has its sea.
double ChooseWater(const HeightField& ground, double arena, bool island) {
  const auto z = [&](Vec2 place) { return ground.Under(place).z; };
  const bool floods = (!island && Quantile(ground.size, wettestShare, z) < wadingDepth) ||
                      Quantile(Vec2(arena), wettestShare, z) < wadingDepth;
  return floods ? 0 : wadingDepth;
}

// The most that the ground differs from that at `place`, all round it at this distance.
double Unevenness(const HeightField& ground, Vec2 place, double distance) {
  double most = 0;
  for (int bearing = 0; bearing < 360; bearing += 45) {
    const double rise = ground.Under(place + Heading(bearing) * distance).z - ground.Under(place).z;
    most = std::max(most, std::abs(rise));
  }
  return most;
}

// Near the old start, dry, and level, so that the first view is not of a bank.
Vec2 ChooseStart(const HeightField& ground, double water, Vec2 old) {
  const auto onMap = [&](Vec2 shift) {
    return glm::clamp(old + shift, -ground.size / 2.0, ground.size / 2.0);
  };
  const auto cost = [&](Vec2 shift) {
    constexpr double wetCost = 100, costPerMetre = 0.1;
    const Vec2 place = onMap(shift);
    return length(shift) * costPerMetre + (ground.Under(place).z < water ? wetCost : 0) +
           3 * Unevenness(ground, place, 3) + Unevenness(ground, place, 12);
  };
  return onMap(std::ranges::min(SurveyPoints(Vec2(2 * startReach)), {}, cost));
}

// The cover and the landmark that were placed by hand stay wherever they can still stand.
bool CanStay(const campaign::Prop& prop, const Definition& level, const HeightField& ground) {
  const double foot = prop.kind == campaign::PropKind::Ring ? prop.size / 2 : 2;
  return abs(prop.position) == glm::min(abs(prop.position), ground.size / 2.0) &&
         ground.Under(prop.position).z >= level.terrain.water &&
         Unevenness(ground, prop.position, foot) < easyGradient * foot &&
         distance(prop.position, level.avatar.position) > startClearing;
}

// What grew on the old land's lower slopes spreads over most of the new one, below its snow.
void MoveAltitudes(Definition& level, double oldHeight) {
  constexpr double lowerSlopes = 0.35, leastRelief = 50;
  const double scale =
      std::max(level.terrain.height, leastRelief) / std::max(lowerSlopes * oldHeight, 1.0);
  const auto move = [&](double& z) { z = std::min(z * scale, campaign::farthest); };
  move(level.look.treeLine);
  move(level.look.snowLine);
  for (campaign::Scatter& scatter : level.scatters) {
    move(scatter.altitude.x);
    move(scatter.altitude.y);
  }
}

}  // namespace

void UseOwnLand(Definition& level, const io::FilePath& heightmap, const io::Feedback& feedback) {
  Land& land = level.terrain;
  const Land old = land;
  land.heightmap = heightmap;
  land.stretch = land.smooth = true;
  const bool shipped = !old.heightmap.text.empty() && io::IsShipped(old.heightmap);
  if (!shipped && !old.heightmap.text.empty() && old.heightmap != heightmap) land.hints = {};
  formats::HeightGrid grid = ReadGrid(land, {}, feedback);
  const Vec2 arena = land.arena > 0 ? 2 * land.arena / ChooseSize(Extent(grid)) : Vec2(1);
  const bool island = shipped && CropToLand(grid, arena);
  if (island) {
    feedback.notice(heightmap.text +
                    ": its middle is sea or has no data, so the game is played on " +
                    std::to_string(grid.width) + " x " + std::to_string(grid.height) +
                    " samples around its widest land");
  }
  const Vec2 cells = Extent(grid);
  SetSamples(land, std::move(grid), feedback);
  if (!shipped) {
    land.size =
        glm::max(cells * std::max(old.size.x, old.size.y) / std::max(cells.x, cells.y), 1.0);
    return;
  }

  ChooseScale(land, cells);
  const HeightField ground = land.Ground();
  if (old.water > 0) land.water = ChooseWater(ground, land.arena, island);
  const Vec2 start = ChooseStart(ground, land.water, level.avatar.position);
  for (EnemyStart& enemy : level.enemies) {
    enemy.position = glm::clamp(enemy.position + start - level.avatar.position, -land.size / 2.0,
                                land.size / 2.0);
  }
  level.avatar.position = start;
  std::erase_if(level.props,
                [&](const campaign::Prop& prop) { return !CanStay(prop, level, ground); });
  MoveAltitudes(level, old.height);
}

}  // namespace level
