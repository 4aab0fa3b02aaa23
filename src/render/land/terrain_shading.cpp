#include "render/land/terrain_shading.h"

#include <algorithm>
#include <cmath>

#include "campaign/noise.h"

namespace render {

namespace {

constexpr double zoneMargin = 110, smallestZone = 240;  // around where one can walk
constexpr double longestShadow = 780;
constexpr double mostGridSamples = 1100;                  // along a side
constexpr double finestSpacing = 1, coarsestSpacing = 2;  // metres between samples, if that allows
constexpr int surveyReach = 16;
constexpr double blurReach = 10;
constexpr double groundPerTree = 55;  // square metres, in a dense forest

Vec2 ZoneOf(const campaign::Scenario& level) {
  const double walked = level.arena > 0 ? level.arena : campaign::farthest;
  return glm::max(glm::min(level.ground->size / 2.0, walked) + zoneMargin, smallestZone);
}

}  // namespace

TerrainShading::TerrainShading(const campaign::Scenario& level, const media::Look& levelLook,
                               std::span<const campaign::Prop> props)
    : look(levelLook),
      cell(level.ground->size / Vec2(level.ground->cells)),
      zone(ZoneOf(level)),
      water(level.water > 0 ? level.water : -campaign::farthest),
      ground_(*level.ground) {
  const HeightField& ground = ground_;
  for (int i = -surveyReach; i <= surveyReach; ++i) {
    for (int j = -surveyReach; j <= surveyReach; ++j) {
      const double z = std::max(ground.Under(Vec2(i, j) * zone / double{surveyReach}).z, water);
      lowland = std::min(lowland, z);
      highland = std::max(highland, z);
    }
  }
  const Vec2 half = glm::clamp(ground.size / 2.0, zone, zone + longestShadow);
  spacing = Step(
      glm::max(2.0 * half / mostGridSamples, glm::clamp(cell, finestSpacing, coarsestSpacing)));
  origin = Snap(-half, spacing);
  count = glm::ivec2(glm::ceil((half - origin) / spacing)) + 1;
  samples.reserve(count.x * count.y);
  for (int j = 0; j < count.y; ++j) {
    for (int i = 0; i < count.x; ++i) {
      const auto z = static_cast<float>(Height(origin + Vec2(i, j) * spacing));
      samples.push_back({z, z, z, 0});
    }
  }
  for (const campaign::Prop& prop : props) {
    if (prop.kind != campaign::PropKind::Pine && prop.kind != campaign::PropKind::Aspen) continue;
    const Vec2 grid = glm::round((prop.position - origin) / spacing);
    if (grid != glm::clamp(grid, Vec2(0), Vec2(count - 1))) continue;
    samples[static_cast<int>(grid.y * count.x + grid.x)].woods +=
        static_cast<float>(groundPerTree / (spacing.x * spacing.y));
  }
  for (const int axis : {0, 1, 0, 1}) BlurRiseAndWoods(axis);
  for (Sample& sample : samples) sample.rise = sample.height - sample.rise;
  CastShadows();
}

double TerrainShading::Height(Vec2 place) const {
  const double z = ground_.Height(place.x, place.y);
  const Vec2 beyond = glm::max(glm::abs(place) - ground_.size / 2.0, 0.0);
  if (beyond == Vec2(0)) return z;

  // Ridges grow taller and longer with distance, and stay low where the sun must shine in.
  const double out = glm::length(beyond), range = glm::length(place);
  const double crest = 1 - std::abs(campaign::FractalNoise(place / (15 * std::sqrt(range)), 3));
  const double sunward = std::max(glm::dot(place / range, Vec2(towardSun)), 0.0);
  const double slope = look.ridges * (0.04 + 0.26 * std::pow(crest, 4)) * (1 - 0.3 * sunward);
  return glm::mix(z, lowland, glm::smoothstep(0.0, 400.0, out)) +
         slope * out * glm::smoothstep(0.0, 300.0, out);
}

Vec3 TerrainShading::Normal(Vec2 place, double reach) const {
  const auto drop = [&](Vec2 way) { return Height(place - way) - Height(place + way); };
  return Unit(Vec3(drop({reach, 0}), drop({0, reach}), 2 * reach));
}

TerrainShading::Sample TerrainShading::At(Vec2 place) const {
  const Vec2 grid = (place - origin) / spacing;
  if (grid != glm::clamp(grid, Vec2(0), Vec2(count) - 1.001)) return {0, -campaign::farthest, 0, 0};
  const glm::vec2 t = glm::fract(grid);
  const int first = static_cast<int>(grid.y) * count.x + static_cast<int>(grid.x);
  const auto at = [&](int offset) {
    const Sample& s = samples[first + offset];
    return glm::vec4(s.height, s.shadowTop, s.rise, s.woods);
  };
  const glm::vec4 v =
      glm::mix(glm::mix(at(0), at(1), t.x), glm::mix(at(count.x), at(count.x + 1), t.x), t.y);
  return {v.x, v.y, v.z, v.w};
}

Vec2 TerrainShading::Step(Vec2 metres) const {
  return cell * glm::exp2(glm::ceil(glm::log2(metres / cell) - 1e-9));
}

Vec2 TerrainShading::Snap(Vec2 place, Vec2 step) const {
  const Vec2 corner = -ground_.size / 2.0;
  return corner + glm::floor((place - corner) / step) * step;
}

// Sweeps line by line away from the sun. The shadow over a sample is that over the point one line
// nearer the sun, or the ground there if it is higher, less the fall of the light between them.
void TerrainShading::CastShadows() {
  const Vec2 way = Vec2(towardSun) / spacing;
  const int major = std::abs(way.x) > std::abs(way.y) ? 0 : 1, minor = 1 - major;
  const glm::ivec2 stride(1, count.x);
  const int ahead = way[major] > 0 ? 1 : -1, aside = way[minor] > 0 ? 1 : -1;
  const auto slant = static_cast<float>(std::abs(way[minor] / way[major]));
  const auto fall = static_cast<float>(towardSun.z / std::abs(way[major]));
  for (int done = 1; done < count[major]; ++done) {
    const int line = ahead > 0 ? count[major] - 1 - done : done;
    const auto top = [&](int i) {
      const Sample& s = samples[(line + ahead) * stride[major] +
                                std::clamp(i, 0, count[minor] - 1) * stride[minor]];
      return std::max(s.height, s.shadowTop);
    };
    for (int i = 0; i < count[minor]; ++i) {
      samples[line * stride[major] + i * stride[minor]].shadowTop =
          glm::mix(top(i), top(i + aside), slant) - fall;
    }
  }
}

// A running mean along one axis.
void TerrainShading::BlurRiseAndWoods(int axis) {
  const glm::ivec2 stride(1, count.x);
  const int reach = std::max(static_cast<int>(blurReach / spacing[axis]), 1), length = count[axis];
  std::vector<Vec2> sums(length + 2 * reach + 1);
  for (int line = 0; line < count[1 - axis]; ++line) {
    const auto at = [&](int i) -> Sample& {
      return samples[line * stride[1 - axis] + std::clamp(i, 0, length - 1) * stride[axis]];
    };
    for (int i = 0; i < length + 2 * reach; ++i) {
      sums[i + 1] = sums[i] + Vec2(at(i - reach).rise, at(i - reach).woods);
    }
    for (int i = 0; i < length; ++i) {
      const glm::vec2 mean = (sums[i + 2 * reach + 1] - sums[i]) * (1.0 / (2 * reach + 1));
      at(i).rise = mean.x;
      at(i).woods = mean.y;
    }
  }
}

}  // namespace render
