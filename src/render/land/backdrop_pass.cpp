#include "render/land/backdrop_pass.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/random.h"
#include "campaign/noise.h"

namespace render {

namespace {

constexpr double backdropDepth = 3200;  // metres beyond the zone
constexpr double tuck = 6;              // the first ring lies this far inside the zone and below it
constexpr int patchesAround = 32, patchRings = 3;

struct FacetVertex {
  glm::vec3 position;
  glm::vec<4, std::uint8_t> colour;  // albedo, and how sunlit it is
};

double Step(double from, double to, double x) { return glm::smoothstep(from, to, x); }

// Point i of `around`, anticlockwise on the edge of the square from -1 to 1.
Vec2 OnSquare(int i, int around) {
  const int side = around / 4;
  Vec2 point(1, 2.0 * (i % side) / side - 1);
  for (int turn = 0; turn < i / side; ++turn) point = {-point.y, point.x};
  return point;
}

// Ring after ring of jittered points on the land or on its lakes.
std::vector<Vec3> RingPoints(const TerrainShading& shading, int around) {
  std::vector<Vec3> points;
  Random random;
  const double radius = std::min(shading.zone.x, shading.zone.y);
  for (double out = -tuck, step = tuck; out < backdropDepth; out += step) {
    const double width = (radius + out) * 2 * std::numbers::pi / around;
    if (out >= 0) step = std::clamp(width, 7.0, 8 + out / 4) * (1 + 2 * Step(650, 1300, out));
    for (int i = 0; i < around; ++i) {
      const Vec2 edge = OnSquare(i, around);
      const Vec2 jitter = random.Around(Vec2(0), Vec2(out > 0 ? 0.3 * std::min(width, step) : 0));
      const Vec2 place = edge * shading.zone + Unit(edge) * out + jitter;
      const double z = std::max(shading.Height(place), shading.water);
      points.emplace_back(place, out < 0 ? z - tuck : z);
    }
  }
  return points;
}

Vec3 FacetAlbedo(const TerrainShading& shading, Vec3 at, Vec3 normal,
                 const TerrainShading::Sample& around) {
  const media::Look& look = shading.look;
  if (at.z <= shading.water + 0.01) return glm::mix(look.water.rgb, look.sky.rgb, 0.5);
  const double wobble = campaign::Noise(Vec2(at) / 60.0), steepness = 1 - normal.z;
  Vec3 albedo =
      glm::mix(look.meadow.rgb, look.moss.rgb, Step(-0.9, 0.3, campaign::Noise(Vec2(at) / 37.0)));
  albedo = glm::mix(albedo, look.woods.rgb, Step(0.05, 0.6, around.woods));

  const double band = Step(-0.2, 0.2, campaign::Noise({at.z / 14, 0.5}));
  const Vec3 rock = glm::mix(look.rock.rgb, look.peak.rgb, look.strata * band + 0.1);
  const double bareness = steepness + 0.3 * Step(0.65, 1.35, at.z / (look.treeLine + 1));
  const double rockSteepness = 1 - Cos(look.rockSlope);
  albedo = glm::mix(albedo, rock, Step(-0.04, 0.06, bareness - rockSteepness + 0.04 * wobble));

  // Snow lies lower in gullies, and slides off cliffs.
  const double snow = at.z - look.snowLine - 6 * around.rise - 90 * steepness + 25 * wobble;
  return glm::mix(albedo, look.peak.rgb, Step(-12, 12, snow));
}

// Mountains lit from the front or from behind seem flat, so the high ones are lit from the side.
double FacetSunlight(const TerrainShading& shading, Vec3 at, Vec3 normal,
                     const TerrainShading::Sample& around) {
  const Vec3 sun = shading.towardSun, outward(Unit(Vec2(at)), 0), across(-outward.y, outward.x, 0);
  const double facing = glm::dot(outward, sun);
  const double swing = std::copysign(0.6, glm::dot(across, sun)) * Step(0.5, 0.95, -facing);
  const Vec3 sideways = Unit(sun - 0.8 * facing * outward + swing * across);
  const double lofty =
      Step(25, 130, at.z - shading.lowland + 30 * campaign::Noise(Vec2(at) / 60.0));
  const double incidence = glm::dot(normal, Unit(glm::mix(sun, sideways, Step(0, 0.2, lofty))));
  const double unshadowed =
      Step(-2, 1, at.z - around.shadowTop) * (1 - 0.7 * Step(0.1, 0.7, around.woods));
  return (0.7 * Step(0.12, 0.24, incidence) + 0.3 * Step(0.2, 0.8, incidence)) *
         glm::mix(unshadowed, 1.0, lofty);
}

// A facet's own normal alone gives a speckle, so it leans toward that of the slope around it.
glm::vec<4, std::uint8_t> FacetColour(const TerrainShading& shading, Vec3 a, Vec3 b, Vec3 c) {
  const Vec3 centre = (a + b + c) / 3.0;
  const Vec3 slope = shading.Normal(centre, 8 + 0.6 * glm::distance(Vec2(a), Vec2(c)));
  const Vec3 normal = Unit(glm::mix(Unit(glm::cross(b - a, c - a)), slope, 0.62));
  const TerrainShading::Sample around = shading.At(centre);
  const double sunlight = FacetSunlight(shading, centre, normal, around);
  const double skylight = glm::mix(0.72 + 0.28 * normal.z, 1.0, sunlight);
  return Vec4(FacetAlbedo(shading, centre, normal, around) * skylight, sunlight) * 255.0;
}

}  // namespace

// Each point has two vertices. A triangle takes its colour from its last vertex, which no other
// triangle ends on.
BackdropPass::BackdropPass(Shaders& shaders, const TerrainShading& shading, const Preset& preset)
    : program_(shaders.Load("facet.vert", "facet.frag")) {
  const int around = preset.facets, patchWidth = around / patchesAround;
  const std::vector<Vec3> points = RingPoints(shading, around);
  const int rings = static_cast<int>(points.size()) / around - 1;
  std::vector<FacetVertex> vertices;
  for (const Vec3 point : points) vertices.insert(vertices.end(), 2, {point, {}});

  std::vector<GLuint> indices;
  const auto addFacet = [&](int a, int b, int c, int copy) {
    vertices[2 * c + copy].colour = FacetColour(shading, points[a], points[b], points[c]);
    for (const int index : {2 * a, 2 * b, 2 * c + copy}) indices.push_back(index);
    Patch& patch = patches_.back();
    patch.count += 3;
    for (const int point : {a, b, c}) {
      patch.low = glm::min(patch.low, points[point]);
      patch.high = glm::max(patch.high, points[point]);
    }
  };
  const auto error = [&](int a, int b) {
    const Vec3 middle = (points[a] + points[b]) / 2.0;
    return std::abs(middle.z - shading.Height(middle));
  };
  for (int patch = 0; patch / patchesAround * patchRings < rings; ++patch) {
    patches_.push_back({static_cast<int>(indices.size()), 0});
    for (int quad = 0; quad < patchWidth * patchRings; ++quad) {
      const int ring = patch / patchesAround * patchRings + quad / patchWidth;
      const int i = patch % patchesAround * patchWidth + quad % patchWidth;
      if (ring >= rings) break;
      const int a = ring * around + i, b = ring * around + (i + 1) % around;
      const int c = b + around, d = a + around;
      const bool alongAc = error(a, c) < error(b, d);  // the diagonal that follows the crest
      addFacet(alongAc ? c : d, b, a, 0);
      addFacet(c, alongAc ? a : b, d, 1);
    }
  }
  mesh_.SetVertices(vertices);
  mesh_.SetIndices(indices);
}

void BackdropPass::Draw(const Frame& frame) const {
  program_.Use();
  int first = 0, count = 0;  // neighbours share a call
  for (const Patch& patch : patches_) {
    if (frame.Sees(patch.low, patch.high)) {
      count += patch.count;
    } else {
      mesh_.Draw(frame.stats, first, std::exchange(count, 0));
      first = patch.first + patch.count;
    }
  }
  mesh_.Draw(frame.stats, first, count);
}

}  // namespace render
