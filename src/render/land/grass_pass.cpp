#include "render/land/grass_pass.h"

#include <algorithm>
#include <cmath>

#include "campaign/noise.h"
#include "render/shadow_map.h"

namespace render {

namespace {

constexpr double squareSide = 4;
constexpr double tuftsInSquare = 142;  // where the grass is lush
constexpr double sparse = 0.2;         // below this density it grows as lone, bushy tussocks

// Sparse grass is cheap, so it thins out later.
double LushRange(const media::Look& look, const Preset& preset) {
  return preset.lushRange / std::sqrt(look.grass);
}

}  // namespace

GrassPass::GrassPass(Shaders& shaders, const TerrainShading& shading, const LightMap& lightMap)
    : shading_(shading), lightMap_(lightMap), program_(shaders.Load("grass.vert", "grass.frag")) {}

void GrassPass::AddTuft(std::vector<Vertex>& vertices, Vec2 place, double range, int blades,
                        Random random) const {
  const media::Look& look = shading_.look;
  const Vec4 baked = lightMap_.At(place);
  const double lushness = glm::smoothstep(-0.4, 0.6, campaign::Noise(place / 2.6));
  const bool tussock = look.grass < sparse;
  const bool bare = std::abs(baked.g - 0.5) > random.Between(0.08, 0.24);
  if (bare || random.Between(0, 1) > (tussock ? lushness : 0.6 + lushness)) return;

  // The roots have the ground's own colour, as ground.frag shades it.
  const Vec3 turf = baked.b < 0.5 ? glm::mix(look.meadow.rgb, look.moss.rgb, 2 * baked.b)
                                  : glm::mix(look.moss.rgb, look.woods.rgb, 2 * baked.b - 1);
  const double sunlit = glm::smoothstep(0.35, 0.65, baked.r);
  const auto colour = [&](Vec3 albedo) { return glm::min(Vec4(albedo, sunlit), 1.0) * 255.0; };
  const Vec3 base = tussock ? 0.85 * look.straw.rgb : 0.88 * turf * (0.4 + 0.8 * baked.a);
  const Vec3 top = tussock ? glm::mix(look.straw.rgb, turf, 0.25)
                           : 1.1 * glm::mix(turf, look.straw.rgb, random.Between(0.15, 0.6));
  const double height = look.grassHeight * (0.55 + 0.8 * lushness) * random.Between(0.7, 1.2);
  const double spread = tussock ? 0.06 : 0.15, width = tussock ? 0.65 : 1;

  Vec4 root(0), tip(0);
  for (int blade = 0; blade < (tussock ? 2 * blades : blades); ++blade) {
    const Vec2 out = random.Around(Vec2(0), Vec2(1)), foot = place + spread * out;
    root = {foot, shading_.Height(foot) - 0.02, range};
    tip = Vec4(0.45 * out + Vec2(0.2, 0), random.Between(0.6, 1.1), 0) * height;
    vertices.push_back({root, {0, 0, 0, -width}, colour(base)});
    vertices.push_back({root, {0, 0, 0, width}, colour(base)});
    vertices.push_back({root, tip, colour(top)});
  }
  if (look.flowers == 0 || campaign::Noise(place / 4.0 + 8.5) < 0.6 - 1.4 * look.flowers) return;
  const Vec4 petal = Vec4(1, 0.98, 0.92, 0.35 + 0.65 * sunlit) * 255.0;
  for (const Vec2 corner : {Vec2(-1, 0), {0, -1}, {1, 0}, {-1, 0}, {1, 0}, {0, 1}}) {
    vertices.push_back({root, tip + Vec4(0, 0, 0.018 * corner.y, 1.1 * corner.x), petal});
  }
}

void GrassPass::Sow(Square& square, glm::ivec2 address, int tufts, const Preset& preset) const {
  const double lush = tuftsInSquare * shading_.look.grass;
  Random random(address.x, address.y);
  std::vector<Vertex> vertices;
  square.ends.clear();
  for (int tuft = 0; tuft < tufts; ++tuft) {
    const Vec2 place = random.Around(Vec2(address) + 0.5, Vec2(0.5)) * squareSide;
    const double range = std::min(LushRange(shading_.look, preset) * std::sqrt(lush / (tuft + 1)),
                                  preset.grassRange * random.Between(0.7, 1));
    AddTuft(vertices, place, range, preset.quality == Quality::Low ? 5 : 6, Random(random.Bits()));
    square.ends.push_back(static_cast<int>(vertices.size()));
  }
  constexpr double sway = 0.15;  // metres that a gust and a blade's width add
  for (const Vertex& vertex : vertices) {
    const Vec3 point = vertex.root + vertex.offset;
    square.low = glm::min(square.low, point - sway);
    square.high = glm::max(square.high, point + sway);
  }
  square.mesh.SetVertices(vertices);
}

void GrassPass::Draw(const Frame& frame) {
  const Preset& preset = frame.preset;
  const Vec3 eye = frame.culling.camera.eye;
  const double lush = tuftsInSquare * shading_.look.grass, above = eye.z - shading_.Height(eye);
  const Vec2 here = Vec2(eye) / squareSide;
  const int reach = static_cast<int>(preset.grassRange / squareSide) + 1;
  std::erase_if(squares_, [&](const auto& entry) {
    return glm::distance(Vec2(entry.first.first, entry.first.second), here) > 2 * reach;
  });
  if (lush < 1 || above > preset.grassRange) return;

  program_.Use().Set("share", preset.grassShare);
  if (frame.shadowMap) frame.shadowMap->Bind(program_);
  for (int n = 0; n < (2 * reach + 1) * (2 * reach + 1); ++n) {
    // 0, -1, 1, -2, 2...: outward from the camera, so that near blades hide far ones early.
    const auto outward = [](int i) { return i % 2 ? -(i + 1) / 2 : i / 2; };
    const glm::ivec2 address =
        glm::ivec2(glm::floor(here)) +
        glm::ivec2(outward(n % (2 * reach + 1)), outward(n / (2 * reach + 1)));
    const Vec2 low = Vec2(address) * squareSide, centre = low + squareSide / 2;
    const double distance =
        glm::distance(Vec2(eye), glm::clamp(Vec2(eye), low, low + squareSide)) / preset.grassShare;
    if (distance > preset.grassRange ||
        glm::any(glm::greaterThan(glm::abs(centre), shading_.zone)) ||
        !frame.culling.Sees({centre, shading_.Height(centre)}, 0.85 * squareSide)) {
      continue;
    }
    const double share = std::pow(LushRange(shading_.look, preset) / (distance + 0.01), 2);
    const int tufts = static_cast<int>(lush * std::min(share, 1.0));
    if (tufts == 0) continue;
    Square& square = squares_[{address.x, address.y}];
    if (std::ssize(square.ends) < tufts) {
      Sow(square, address, std::min(2 * tufts, static_cast<int>(lush)), preset);
    }
    if (frame.Sees(square.low, square.high))
      square.mesh.Draw(frame.stats, 0, square.ends[tufts - 1]);
  }
}

}  // namespace render
