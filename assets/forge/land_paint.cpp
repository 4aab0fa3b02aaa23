// The painted layers: a panorama of clouds for each sky, and a tile of detail for each ground.
#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "jobs.h"
#include "media/colour.h"
#include "paint.h"

namespace {

// A picture in floats, with y up. It wraps around in both directions.
class Painting {
 public:
  Painting(glm::ivec2 size, Vec4 colour) : size_(size), texels_(size.x * size.y, colour) {}

  glm::vec4& At(int x, int y) {
    return texels_[(y + size_.y) % size_.y * size_.x + (x + size_.x) % size_.x];
  }

  void Over(int x, int y, Vec3 colour, double alpha) {
    if (alpha < 0.006) return;
    const Vec4 under = At(x, y);
    const double covered = alpha + under.a * (1 - alpha);
    At(x, y) = Vec4(glm::mix(Vec3(under), colour, alpha / covered), covered);
  }

  void Write(const std::filesystem::path& file) {
    Image image{size_.x, size_.y, {}};
    for (int y = size_.y - 1; y >= 0; --y) {
      for (int x = 0; x < size_.x; ++x) {
        const glm::vec4 bytes = glm::round(glm::clamp(At(x, y), 0.0F, 1.0F) * 255.0F);
        for (int i = 0; i < 4; ++i) image.rgba.push_back(static_cast<std::uint8_t>(bytes[i]));
      }
    }
    std::filesystem::create_directories(file.parent_path());
    WritePng(file, image);
  }

 private:
  glm::ivec2 size_;
  std::vector<glm::vec4> texels_;
};

// A panorama runs clockwise from east, and from the horizon up to the zenith.
constexpr glm::ivec2 panoramaSize{4096, 1024};
constexpr double texelsPerDegree = panoramaSize.x / 360.0;

Vec3 PanoramaDirection(Vec2 texel) {
  return Direction(-(texel.x + 0.5) / texelsPerDegree, (texel.y + 0.5) / texelsPerDegree);
}

struct Weather {
  Vec3 sun;
  Colour lit, shaded;
  int clouds;
  double cirrus;
  int seed;
};

// Streaks on a level sheet high overhead, so that they crowd toward the horizon.
void PaintCirrus(Painting& sky, const Weather& weather) {
  const Vec3 colour = glm::mix(weather.shaded.rgb, weather.lit.rgb, 0.7);
  for (int y = 0; y < panoramaSize.y; ++y) {
    for (int x = 0; x < panoramaSize.x; ++x) {
      const Vec3 d = PanoramaDirection({x, y});
      const Vec2 sheet = Vec2(d) / (d.z + 0.12);
      const Vec2 along(0.3 * glm::dot(sheet, Heading(20)), 2.6 * glm::dot(sheet, Heading(110)));
      const double streak = FractalNoise(along + 3.1 * weather.seed, 4);
      const double thickness = 0.07 * Ramp(0.2, 0.24, streak) + 0.27 * Ramp(0.2, 0.7, streak);
      const double clear = Ramp(0.1, 0.5, glm::distance(d, weather.sun)) * Ramp(0.06, 0.25, d.z) *
                           Ramp(0.95, 0.6, std::abs(glm::dot(Vec2(d), Heading(20))));
      sky.Over(x, y, colour, weather.cirrus * thickness * clear);
    }
  }
}

// A heap of ellipses on a flat base, in two tones: lit where the way to the sun is short.
void PaintCumulus(Painting& sky, const Weather& weather, Vec2 base, Vec2 size, Random& random) {
  struct Billow {
    Vec2 centre, radii;
  };
  std::vector<Billow> billows;
  const double summit = random.Around(0, 0.35);
  for (int i = 0; i < 70; ++i) {
    const double along = i < 24 ? i / 11.5 - 1 : random.Around(0, 0.9);  // an unbroken base
    const double bulk = std::pow(1 - std::abs(along - summit) / (1 + std::abs(summit)), 1.2);
    const double radius = size.y * (0.08 + 0.44 * bulk) * random.Between(0.5, 1);
    const double lift = (i < 24 ? 0 : 1) * random.Between(0, 0.85) * bulk * size.y;
    billows.push_back(
        {{along * size.x, lift}, {std::max(1.35 * radius, 0.16 * (1.1 - bulk) * size.x), radius}});
  }
  const auto depth = [&](Vec2 p) {
    p += Vec2(4 * Noise(p / 13.0 + base), 2.2 * Noise(p / Vec2(20, 9) - base));
    double deepest = -size.y;
    for (const Billow& billow : billows) {
      const double inside = 1 - glm::length((p - billow.centre) / billow.radii);
      deepest = std::max(deepest, inside * billow.radii.y);
    }
    return std::min(deepest, p.y + 0.1 * size.y + 3 * Noise({p.x / 70, base.x}));
  };
  const bool sunOnLeft = glm::cross(PanoramaDirection(base), weather.sun).z > 0;
  const Vec2 sunward = Vec2(sunOnLeft ? -0.3 : 0.3, 0.2) * size.y;
  const double opacity = 0.5 + 0.45 * Ramp(60, 230, base.y);

  const glm::ivec2 reach(size * Vec2(1.3, 1.5));
  for (int y = -reach.y / 4; y < reach.y; ++y) {
    for (int x = -reach.x; x < reach.x; ++x) {
      const Vec2 p(x, y);
      const double inside = depth(p);
      if (inside < 0) continue;
      const double lit = Ramp(-1.2, 1.2, 0.35 * inside - depth(p + sunward) + 0.04 * size.y);
      const double tone = glm::mix(std::clamp(0.1 + 0.6 * y / size.y, 0.0, 1.0), 1.0, 0.85 * lit);
      sky.Over(static_cast<int>(base.x) + x, static_cast<int>(base.y) + y,
               glm::mix(weather.shaded.rgb, weather.lit.rgb, tone),
               opacity * std::min(inside / 1.2, 1.0));
    }
  }
}

// Curtains with a sharp green hem that fade upward into violet rays, among stars.
void PaintAurora(Painting& sky, Vec3 sun) {
  for (int y = 0; y < panoramaSize.y; ++y) {
    for (int x = 0; x < panoramaSize.x; ++x) {
      const Vec3 d = PanoramaDirection({x, y});
      const Vec2 around = Unit(Vec2(d));
      for (const double curtain : {0.0, 1.0, 2.6}) {
        const double hem = 0.35 + 0.1 * curtain + 0.1 * Noise(2.6 * around + 4.3 * curtain + 1.5) +
                           0.012 * Noise(14.0 * around);
        const double above = d.z - hem;
        const double rays = std::exp(-std::max(above, 0.0) * (12 + 4 * Noise(60.0 * around)));
        const double strength = Ramp(-0.012, 0.012, above) * rays * Ramp(0.98, 0.8, d.z) *
                                Ramp(0.85, 0.4, glm::dot(d, sun)) *
                                Ramp(-0.6, 0.3, Noise(3.0 * around + 9.2 * curtain));
        sky.Over(x, y,
                 glm::mix(Colour(0x50e8c8).rgb, Colour(0x9868f0).rgb,
                          std::round(16 * Ramp(0, 0.16, above)) / 16),
                 0.7 * strength);
      }
    }
  }
  Random random(7);
  for (int star = 0; star < 1500; ++star) {
    const double z = random.Between(0.2, 0.995), bearing = random.Between(0, 360);
    const double level = std::sqrt(1 - z * z);
    const Vec2 centre = Vec2(bearing, Bearing({level, z})) * texelsPerDegree;
    const double brightness = std::pow(random.Between(0.3, 1), 3) * Ramp(0.2, 0.55, z);
    for (int y = -1; y <= 1; ++y) {
      for (int x = -12; x <= 12; ++x) {
        sky.Over(static_cast<int>(centre.x) + x, static_cast<int>(centre.y) + y, Vec3(1),
                 brightness * Ramp(1.4, 0.2, glm::length(Vec2(x * level, y))));
      }
    }
  }
}

Painting PaintSky(const Weather& weather) {
  Painting sky(panoramaSize, Vec4(0));
  PaintCirrus(sky, weather);
  Random random(weather.seed);
  for (int cloud = 0; cloud < weather.clouds; ++cloud) {
    constexpr double goldenRatio = 0.618034;  // spreads any number of clouds evenly
    const Vec2 base(glm::fract(cloud * goldenRatio + 0.1) * panoramaSize.x,
                    random.Between(80, 310));
    const double width = random.Between(80, 170) * (0.55 + base.y / 480);
    const Vec2 size(width, width * random.Between(0.26, 0.4));
    if (glm::distance(PanoramaDirection(base), weather.sun) < 0.16 + width / 600) continue;
    PaintCumulus(sky, weather, base, size, random);
  }
  return sky;
}

// A detail tile is 8 m wide and mid-grey on average. Red frays the edges of shadows, rock and
// cover; green shades the open ground, and blue the cover and the rock.
constexpr int tileSize = 512;
enum Channel { Fray, Open, Covered };

// A brush stroke with pointed ends.
void Dab(Painting& tile, Channel channel, Vec2 centre, Vec2 radii, double angle, double value) {
  const int reach = static_cast<int>(radii.x) + 2;
  const Vec2 along = Heading(angle) / radii.x, across = Heading(angle + 90) / radii.y;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const double u = glm::dot(Vec2(x, y), along), v = glm::dot(Vec2(x, y), across);
      const double paint = std::clamp((1 - u * u - std::abs(v)) * radii.y, 0.0, 1.0);
      float& texel =
          tile.At(static_cast<int>(centre.x) + x, static_cast<int>(centre.y) + y)[channel];
      texel = static_cast<float>(glm::mix<double>(texel, value, paint));
    }
  }
}

struct Brush {
  Channel channel;
  int count;
  Vec2 radii;
  double angle, angleSpread;
  double value, valueSpread;
};

void Daub(Painting& tile, const Brush& brush) {
  Random random(brush.count, brush.channel);
  for (int i = 0; i < brush.count; ++i) {
    const Vec2 centre = random.Around(Vec2(tileSize / 2.0), Vec2(tileSize / 2.0));
    const Vec2 radii = random.Around(brush.radii, 0.4 * brush.radii);
    const double angle = random.Around(brush.angle, brush.angleSpread);
    Dab(tile, brush.channel, centre, radii, angle, random.Around(brush.value, brush.valueSpread));
  }
}

void StrewPebbles(Painting& tile, double sunBearing) {
  Random random(3);
  for (int i = 0; i < 260; ++i) {
    const Vec2 centre = random.Around(Vec2(tileSize), Vec2(tileSize / 2.0));
    const double radius = random.Between(2, 5);
    Dab(tile, Covered, centre - Heading(sunBearing) * radius, Vec2(1.4, 1.2) * radius, 0, 0.3);
    Dab(tile, Covered, centre, Vec2(1.2, 1) * radius, random.Between(0, 180), 0.63);
  }
}

// Noise that repeats with the tile: four shifted copies, each fading out toward the far edges.
double TiledNoise(Vec2 p, double wavelength) {
  const Vec2 t = p / static_cast<double>(tileSize);
  const auto copy = [&](int x, int y) { return Noise((p - Vec2(x, y)) / wavelength + wavelength); };
  return glm::mix(glm::mix(copy(0, 0), copy(tileSize, 0), t.x),
                  glm::mix(copy(0, tileSize), copy(tileSize, tileSize), t.x), t.y);
}

// Wind ripples, with `waves` crests along each side of the tile: a dark lee, then a long rise.
void Ripple(Painting& tile, Vec2 waves, double depth) {
  for (int y = 0; y < tileSize; ++y) {
    for (int x = 0; x < tileSize; ++x) {
      const Vec2 p(x, y);
      const double phase = glm::fract(glm::dot(p, waves) / tileSize + 0.8 * TiledNoise(p, 60.3) +
                                      0.2 * TiledNoise(p, 16.3));
      const double shade = 0.4 - 1.3 * Ramp(0, 0.12, phase) * Ramp(0.7, 0.12, phase);
      glm::vec4& texel = tile.At(x, y);
      texel[Open] += static_cast<float>(depth * shade * Ramp(-0.6, 0.3, TiledNoise(p, 100.3)));
      texel[Fray] = static_cast<float>(glm::mix<double>(texel[Fray], 0.5 + 0.4 * shade, 0.7));
    }
  }
}

Painting PrimedTile(double angleSpread) {
  Painting tile(glm::ivec2(tileSize), Vec4(0.5, 0.5, 0.5, 1));
  Daub(tile, {Fray, 5000, {14, 4.5}, 0, angleSpread, 0.5, 0.4});
  Daub(tile, {Covered, 300, {35, 13}, 0, 25, 0.5, 0.05});
  return tile;
}

}  // namespace

void MakeSkies(const std::filesystem::path& assets) {
  PaintSky({Direction(127, 15), 0xffe6c4, 0xd99c94, 24, 1, 1}).Write(assets / "skies/valley.png");
  PaintSky({Direction(52, 14), 0xffd8b0, 0xc47890, 15, 1, 2}).Write(assets / "skies/dunes.png");
  const Weather polar{Direction(156, 14), 0xffd4cc, 0x8890bc, 0, 0, 3};
  Painting night = PaintSky(polar);
  PaintAurora(night, polar.sun);
  night.Write(assets / "skies/glacier.png");
}

void MakeDetailTiles(const std::filesystem::path& assets) {
  Painting turf = PrimedTile(90);
  Daub(turf, {Open, 900, {34, 12}, 0, 90, 0.5, 0.045});
  Daub(turf, {Open, 4200, {12, 3}, 0, 90, 0.5, 0.085});
  StrewPebbles(turf, 127);
  turf.Write(assets / "land/valley_detail.png");

  Painting sand = PrimedTile(12);
  Ripple(sand, {20, 16}, 0.13);
  sand.Write(assets / "land/dunes_detail.png");

  Painting snow = PrimedTile(12);
  Ripple(snow, {-5, 11}, 0.07);
  Daub(snow, {Covered, 44, {55, 1.3}, 0, 90, 0.85, 0.05});
  Daub(snow, {Open, 500, {1.6, 1.6}, 0, 90, 0.62, 0.06});
  snow.Write(assets / "land/glacier_detail.png");
}
