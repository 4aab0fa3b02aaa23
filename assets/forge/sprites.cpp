// The particles' atlas, with a row for each Sprite, and the bullets' pattern. A sprite holds fields
// that shaders/billboard.frag colours: its density in red and its tone in green.
#include <algorithm>
#include <array>
#include <cmath>

#include "base/random.h"
#include "jobs.h"
#include "paint.h"

namespace {

// Each function takes a point from -1 to 1, with y up, and gives density and tone.
struct Sprites {
  static constexpr int tile = 128, columns = 4, rows = 5;

  static double Falling(double from, double to, double x) {
    return 1 - glm::smoothstep(from, to, x);
  }

  // The first shape is a particle's; the others are glare, with a tighter core.
  static Vec2 Glow(Vec2 p, int shape) {
    const double r = glm::length(p), rim = Falling(0.5, 0.97, r);
    if (shape == 0)
      return {rim * std::exp(-2.2 * r * r) * (0.9 + 0.25 * Noise(p * 2.5)), Falling(0, 0.4, r)};
    return {rim * (0.6 * std::exp(-4 * r * r) + 0.4 * std::exp(-22 * r * r)), Falling(0, 0.3, r)};
  }

  // The thickness of a heap of lumps, torn by turbulence.
  static double Billow(Vec2 p, int seed, double turbulence) {
    const Vec2 offset(17.0 * seed, 5);
    p += turbulence * Vec2(FractalNoise(p * 2.2 + offset, 3), FractalNoise(p * 2.2 - offset, 3));
    Random random(seed);
    double top = 0;
    for (int lump = 0; lump < 22; ++lump) {
      const double out = std::sqrt(lump / 21.0);
      const Vec2 centre = Heading(137.5 * lump) * out * random.Between(0.42, 0.66);
      const double radius = glm::mix(0.5, 0.22, out) * random.Around(1, 0.2);
      const double r = glm::distance(p, centre) / radius;
      top = std::max(top, (1 - r * r) * (1 - 0.55 * out));
    }
    return top;
  }

  // Strands of noise, drawn out one way and curled by an eddy, in a veil that frays at its rim.
  static double Wisps(Vec2 p, int shape) {
    const Vec2 offset(13.0 * shape + 4, 7);
    const double r = glm::length(p), eddy = (shape % 2 == 0 ? 28 : -20) * Falling(0, 1, r);
    const Vec2 along = Heading(25 + 40 * shape + eddy);
    Vec2 q(glm::dot(p, along), p.y * along.x - p.x * along.y);
    q += 0.32 * Vec2(FractalNoise(q * 1.8 + offset, 4), FractalNoise(q * 1.8 - offset, 4));
    const double strands = FractalNoise(q * Vec2(1.4, 3) + offset, 4);
    const double veil = Falling(0, 1.1, glm::length(q * Vec2(0.85, 1.3)));
    return std::max(veil * (0.8 + 1.1 * strands) + 0.3 * strands * Falling(0.5, 1, r) - 0.04, 0.0);
  }

  static Vec2 Smoke(Vec2 p, int shape) {
    const double here = Wisps(p, shape), exposed = here - Wisps(p + Vec2(-0.03, 0.09), shape);
    return {here * Falling(0.75, 0.98, glm::length(p)), 0.5 + 0.5 * exposed + 0.35 * p.y};
  }

  // It is hottest deep inside, and in the creases between its lumps.
  static Vec2 Fire(Vec2 p, int shape) {
    const double here = Billow(p, shape + 11, 0.3), r = glm::length(p);
    const double veins = std::abs(FractalNoise(p * 2.4 + Vec2(7.0 * shape + 3), 3));
    const double density = here * Falling(0.8, 0.98, r);
    return {density * (1.1 - 0.6 * veins),
            (0.3 * here + 0.75 * Falling(0, 0.9, r)) * (1 - 1.1 * veins)};
  }

  // The first shape is a comet that flies to the right; the others are rays.
  static Vec2 Spark(Vec2 p, int shape) {
    const double lead = (p.x + 1) / 2;
    const double body =
        shape == 0 ? lead * Falling(0.85, 0.98, p.x) : Falling(0, 0.98, std::abs(p.x));
    const double across = Falling(0, 0.2 + 0.78 * body, std::abs(p.y));
    return {1.5 * body * across, body * across * across};
  }

  // A chip with five flat faces.
  static Vec2 Debris(Vec2 p, int shape) {
    Random random(shape + 21);
    double out = 0, tone = 0;
    for (int face = 0; face < 5; ++face) {
      const Vec2 normal = Heading(random.Around(72.0 * face + 40 * shape, 18));
      const double share = glm::dot(p, normal) / random.Between(0.3, 0.66);
      if (share > out) tone = 0.5 + 0.5 * normal.y;
      out = std::max(out, share);
    }
    return {(1 - out) * Falling(0.9, 0.98, glm::length(p)), tone};
  }

  // Molten, with rafts of cooler crust. It repeats from left to right.
  static double Crust(Vec2 uv) {
    const Vec3 point = Direction(360 * uv.x, 180 * uv.y - 90) * 1.7;
    const double swirl =
        FractalNoise({point.x + 9, point.z}, 3) + FractalNoise({point.y, point.z - point.x}, 3);
    return 0.5 + 0.5 * Falling(0, 0.4, std::abs(swirl));
  }
};

}  // namespace

void MakeSprites(const std::filesystem::path& assets) {
  using S = Sprites;
  const auto atlas = [](Vec2 texel) {
    constexpr std::array shapes = {S::Glow, S::Smoke, S::Fire, S::Spark, S::Debris};
    const glm::ivec2 cell = glm::ivec2(texel) / S::tile;
    const Vec2 p = (texel - Vec2(cell * S::tile)) * (2.0 / S::tile) - 1.0;
    return Vec4(shapes[cell.y]({p.x, -p.y}, cell.x), 0, 1);
  };
  const auto bullet = [](Vec2 texel) {
    return Vec4(Vec3(S::Crust(texel * Vec2(1, 2) / (1.0 * S::tile))), 1);
  };
  std::filesystem::create_directories(assets / "sprites");
  WritePng(assets / "sprites" / "particles.png",
           Paint(S::columns * S::tile, S::rows * S::tile, atlas));
  WritePng(assets / "sprites" / "bullet.png", Paint(S::tile, S::tile / 2, bullet));
}
