// The classic program's pictures. It has no light map, fog or props of its own, so they are painted
// here: the ground as seen from above, the far land on the sky, and a forest of flat cut-outs.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "base/random.h"
#include "engine/height_field.h"
#include "io/files.h"
#include "jobs.h"
#include "paint.h"

namespace classic_art {
namespace {

// These agree with src/classic/mesh.h and shaders/classic.
constexpr double reach = 256, lakeLevel = 4, domeDegrees = 100, sunBearing = 127, sunHeight = 15;

Vec3 Rgb(int hex) { return Vec3(hex >> 16, hex >> 8 & 255, hex & 255) / 255.0; }

// The air: blue, but peach toward the sun.
double Sunward(Vec2 place) { return Ramp(0.45, 1, glm::dot(Unit(place), Heading(sunBearing))); }

Vec3 Hazed(Vec3 colour, double metres, double sunward) {
  const double haze = 1 - std::exp(-std::max(metres - 60, 0.0) / glm::mix(850.0, 480.0, sunward));
  return glm::mix(colour, glm::mix(Rgb(0x5888a8), Rgb(0xecc290), sunward), haze);
}

Vec3 SkyColour(Vec3 way) {
  const double fromSun = glm::distance(way, Direction(sunBearing, sunHeight));
  Vec3 colour = glm::mix(Rgb(0xf7c08c), Rgb(0x9dbfb8), Ramp(-0.02, 0.26, way.z));
  colour = glm::mix(colour, Rgb(0x3f7f9a), Ramp(0.12, 0.75, way.z));
  colour = glm::mix(colour, Rgb(0xffe2a8), std::exp(-7 * fromSun * fromSun));
  return glm::mix(colour, Rgb(0xfffdf0), Ramp(0.035, 0.033, fromSun));
}

// A cut-out's colour at p, with x from -1 to 1 and y from 0 to 1. Each fits in the triangle or the
// box that bears it.
Vec4 Pine(Vec2 p, int shape) {
  const double ragged = Noise({p.x * 13 + 7 * shape, p.y * 9});
  const double tiers = (9 + 2 * shape) * (p.y + 0.13 * std::abs(p.x) + 0.016 * ragged);
  const double up = glm::fract(tiers), width = (0.96 - p.y) * (0.9 - 0.42 * up);
  const bool bough = std::abs(p.x) < width && tiers > 1.6;
  const bool trunk = std::abs(p.x) < 0.06 && p.y < 0.3 && p.y > 0.02;
  if (trunk && !bough) return {Rgb(0x3a3030), 1};
  const double lit = Ramp(-0.1, 0.1, p.x / (1.01 - p.y) - 0.1 + 0.3 * ragged - 0.3 * up);
  const Vec3 needles = glm::mix(Rgb(0x1e4a48), Rgb(shape == 1 ? 0x5a8044 : 0x3c6c44), lit);
  return {needles * (0.8 + 0.35 * p.y + (up > 0.7 ? -0.14 : 0.05)), bough};
}

Vec4 Aspen(Vec2 p) {
  Vec4 colour(Rgb(0xd8882c), 0);
  if (std::abs(p.x) < 0.06 - 0.04 * p.y && p.y > 0.02 && p.y < 0.7) colour = {Rgb(0xd8ccb8), 1};
  const Vec2 leafy = p + 0.035 * Vec2(2 * Noise(p * Vec2(11, 30)), Noise(p * Vec2(12, 28) + 9.0));
  Random random(5);
  for (int clump = 0; clump < 26; ++clump) {
    const double y = 0.36 + 0.02 * clump;
    const Vec2 centre(random.Around(0, 0.62 * Sin(20 + 6 * clump)), y);
    const Vec2 from = (leafy - centre) / Vec2(0.27, 0.08);
    if (glm::length(from) > 1) continue;
    colour = {glm::mix(Rgb(0xb8642c), Rgb(0xf4b038), Ramp(-0.3, 0.1, from.y + 0.5 * from.x)), 1};
  }
  return colour;
}

// The broken ring of stones that stands in the lake.
Vec4 Ring(Vec2 p) {
  const Vec2 from(p.x, 2 * p.y - 0.9);
  const double stones = (Bearing(from) + 180) / 18, stone = std::floor(stones);
  const double grain = Noise({stone * 1.37, 0.5}),
               out = (glm::length(from) - 0.84) / (0.1 + 0.04 * grain);
  const bool solid = std::abs(out) < 1 && stones - stone > 0.05 && stone != 18 && p.y > 0.02;
  return {Rgb(out < -0.45 ? 0x8c8484 : 0x565c6c) * (1 + 0.2 * grain), solid};
}

struct Tree {
  Vec2 place;
  double height;
  int shape;  // three pines, and the aspen
};

class Valley {
 public:
  explicit Valley(const std::filesystem::path& file)
      : ground_(std::make_shared<HeightMap>(formats::ReadHeightMap(file)), Vec2(2048),
                480.0 / 65535) {}

  Vec3 At(Vec2 place) const { return {place, std::max(ground_.Under(place).z, lakeLevel)}; }

  // How densely trees stand, from 0 to 1.
  double Woods(Vec2 place) const {
    const double z = At(place).z, edge = glm::length(place) + 45 * Noise(place / 47.0);
    return Ramp(105, 150, edge) * Ramp(4.2, 5, z) * Ramp(120, 60, z + 40 * Noise(place / 90.0)) *
           Ramp(0.68, 0.8, Normal(place, 4).z);
  }

  // On a jittered grid, from far to near.
  std::vector<Tree> Trees(double nearest, double farthest, double spacing) const {
    std::vector<Tree> trees;
    Random random(11);
    const int half = static_cast<int>(farthest / spacing);
    for (int j = -half; j <= half; ++j) {
      for (int i = -half; i <= half; ++i) {
        const Vec2 place = random.Around(Vec2(i, j), Vec2(0.5)) * spacing;
        const double range = glm::length(place), height = random.Between(11, 21);
        if (range < nearest || range > farthest || random.Between(0, 1) > Woods(place)) continue;
        const bool aspen = range < 190 && Noise(place / 23.0 + 5.0) > 0.27;
        trees.push_back({place, aspen ? 0.75 * height : height, aspen ? 3 : (i + j + 999) % 3});
      }
    }
    std::ranges::sort(trees, {}, [](const Tree& tree) { return -glm::length(tree.place); });
    return trees;
  }

  Vec3 Colour(Vec2 place, double shadow = 0) const {
    const Vec3 point = At(place), normal = Normal(place, 2.5),
               sun = Direction(sunBearing, sunHeight);
    const double range = glm::length(place), patches = FractalNoise(place / 26.0, 3);
    Vec3 paint = glm::mix(Rgb(0x7c9440), Rgb(0xc8a448), Ramp(-0.3, 0.2, patches));
    paint = glm::mix(paint, Rgb(0xc89c74), Trail(place) * Ramp(150, 110, range));
    paint = glm::mix(paint, Rgb(0x4c7440), Ramp(0, 0.6, Woods(place) + Ramp(200, 300, range)));
    const double rock = Ramp(0.8, 0.76, normal.z + 0.06 * patches) + Ramp(110, 130, point.z);
    paint = glm::mix(paint, Rgb(0xb09890), std::min(rock, 1.0) * Ramp(150, 260, range));
    paint =
        glm::mix(paint, Rgb(0xfff0e8), Ramp(0, 8, point.z + 150 * normal.z + 30 * patches - 290));

    const double facing = glm::dot(normal, sun), sunlit = Ramp(-0.02, 0.2, facing) * (1 - shadow);
    const Vec3 light = Vec3(0.42, 0.55, 0.66) * (0.85 + 0.3 * normal.z + 0.15 * normal.x) +
                       Vec3(0.56, 0.36, 0.16) * sunlit * (0.75 + facing);
    const double depth = lakeLevel - ground_.Under(place).z;
    const Vec3 water = glm::mix(Rgb(0x88c0b4), Rgb(0x449cb0), Ramp(0, 2.5, depth));
    return Hazed(glm::mix(paint * light, water, Ramp(-0.1, 0.1, depth)), range, Sunward(place));
  }

  bool InShade(Vec2 place) const {
    const Ray ray{At(place) + upward * 3.0, Direction(sunBearing, sunHeight) * 900.0};
    return ground_.Intersect(ray).has_value();
  }

 private:
  Vec3 Normal(Vec2 place, double span) const {
    const Vec2 east(span, 0), north(0, span);
    return Unit(
        glm::cross(At(place + east) - At(place - east), At(place + north) - At(place - north)));
  }

  // Two paths that wind across the meadow.
  static double Trail(Vec2 p) {
    const double one = p.x - 0.45 * p.y - 17 - 7 * Sin(4 * p.y + 150);
    const double other = p.y + 12 + 0.2 * p.x - 9 * Sin(2.6 * p.x);
    return Ramp(1.4, 0.9, std::min(std::abs(one), std::abs(other)) + 0.4 * Noise(p * 0.7));
  }

  HeightField ground_;
};

// Its first row is the south edge.
Image GroundMap(const Valley& valley, const std::vector<Tree>& trees) {
  constexpr int size = 1024;
  constexpr double texel = 2 * reach / size;
  std::vector<double> shadows(size * size);
  for (const Tree& tree : trees) {
    const double length = 2.2 * tree.height;
    for (int step = 0; step < 4 * length; ++step) {
      const double along = step / 4.0;
      const int half = static_cast<int>(tree.height * (1 - along / length));
      for (int across = -half; across <= half; ++across) {
        const Vec2 place =
            tree.place - Heading(sunBearing) * along + Heading(sunBearing + 90) * (across / 4.0);
        const glm::ivec2 at = glm::clamp(glm::ivec2((place + reach) / texel), 0, size - 1);
        shadows[at.y * size + at.x] = 0.85;
      }
    }
  }
  const auto paint = [&](Vec2 p) {
    const glm::ivec2 at(p);
    return Vec4(valley.Colour(p * texel - reach, shadows[at.y * size + at.x]), 1);
  };
  return Paint(size, size, paint, 3);
}

// What lies beyond the terrain's mesh, as seen from the middle of the meadow, at twice the size of
// the picture. The picture runs clockwise from east, and down from the zenith.
class Panorama {
 public:
  static constexpr int width = 8192, height = 2276;

  explicit Panorama(const Valley& valley) : eye_(valley.At(Vec2(0)) + upward * 2.0) {
    for (int x = 0; x < width; ++x) PaintColumn(valley, x);
    for (const Tree& tree : valley.Trees(reach - 30, 800, 7)) PaintTree(valley, tree);
  }

  // The land's colour, and as alpha its distance; that is 0 where the sky shows.
  glm::vec4& At(int x, int y) { return texels_[y * width + (x + width) % width]; }

 private:
  int Row(Vec3 point) const {
    return static_cast<int>((90 - Elevation(point - eye_)) / domeDegrees * height);
  }

  // March outward, and paint whatever rises above all that came before.
  void PaintColumn(const Valley& valley, int x) {
    const Vec2 way = Heading(-360.0 * x / width);
    int top = height;
    for (int step = 0; step < 1000; ++step) {
      const double range = reach - 40 + 0.8 * step;
      const int row = Row(valley.At(way * range));
      if (row >= top) continue;
      const Vec4 colour(valley.Colour(way * range, valley.InShade(way * range)), range);
      while (top > row) At(x, --top) = colour;
    }
  }

  void PaintTree(const Valley& valley, const Tree& tree) {
    const Vec3 foot = valley.At(tree.place);
    const double range = glm::length(tree.place), sunward = Sunward(tree.place);
    const int middle = static_cast<int>(-Bearing(tree.place) / 360 * width);
    const int bottom = std::min(Row(foot), height - 1),
              top = Row(foot + upward * (0.8 * tree.height));
    const int half = (bottom - top) / 4 + 1;
    for (int y = top; y < bottom; ++y) {
      for (int x = -half; x <= half; ++x) {
        glm::vec4& texel = At(middle + x, y);
        if (texel.a > 0 && texel.a < range - 8) continue;
        const Vec4 needles =
            Pine({1.0 * x / half, 1.0 * (bottom - y) / (bottom - top)}, tree.shape);
        if (needles.a > 0) texel = Vec4(Hazed(needles, range, sunward), range);
      }
    }
  }

  Vec3 eye_;
  std::vector<glm::vec4> texels_ = std::vector<glm::vec4>(width * height);
};

Image SkyMap(const Valley& valley, const Image& clouds) {
  Panorama land(valley);
  constexpr int width = Panorama::width / 2, height = Panorama::height / 2;
  return Paint(width, height, [&](Vec2 p) {
    // The texture repeats, so its last row is filtered into the zenith.
    if (p.y > height - 8) return Vec4(SkyColour(upward), 1);
    const glm::ivec2 at(p);
    const std::uint8_t* cloud =
        &clouds.rgba[4 * (std::min(at.y, clouds.height - 1) * width + at.x)];
    const Vec3 clear = SkyColour(Direction(-360 * p.x / width, 90 - domeDegrees * p.y / height));
    const Vec3 sky = glm::mix(clear, Vec3(cloud[0], cloud[1], cloud[2]) / 255.0, cloud[3] / 255.0);
    return Smoothed(p, [&](Vec2 sample) {
      const Vec4 texel = land.At(static_cast<int>(2 * sample.x), static_cast<int>(2 * sample.y));
      return Vec4(
          texel.a > 0 ? glm::round(Vec3(texel) * 85.0) / 85.0 : glm::round(sky * 127.5) / 127.5, 1);
    });
  });
}

// The forest's skin has a row for each of three distances, and in it each shape in four kinds of
// haze. The ring has a fourth row.
constexpr glm::ivec2 treeCell{128, 256};
constexpr double nearestTree = 92, rowMetres = 55;

Image ForestSkin() {
  return Paint(
      16 * treeCell.x, 4 * treeCell.y,
      [](Vec2 texel) {
        const glm::ivec2 cell = glm::ivec2(texel) / treeCell;
        if (cell.y == 3 && cell.x > 1) return Vec4(0);
        const Vec4 colour = Smoothed(texel, [&](Vec2 sample) {
          const Vec2 p = glm::fract(sample / Vec2(treeCell.x * (cell.y == 3 ? 2 : 1), treeCell.y));
          const Vec2 at(2 * p.x - 1, 1 - p.y);
          return cell.y == 3 ? Ring(at) : cell.x % 4 == 3 ? Aspen(at) : Pine(at, cell.x % 4);
        });
        const double range = nearestTree + rowMetres * (cell.y == 3 ? 1.5 : cell.y + 0.5);
        const int haze = cell.y == 3 ? 2 : cell.x / 4;
        return Vec4(Hazed(colour, range, haze / 3.0), colour.a);
      },
      5);
}

// An MD2 file of one frame, in metres. A byte for each coordinate puts corners on a 2 m grid.
class ForestModel {
 public:
  // It faces the middle of the meadow, and is a triangle if `pointed`.
  void AddCutOut(Vec3 foot, Vec2 size, glm::ivec2 corner, glm::ivec2 texels, bool pointed) {
    const Vec2 place = glm::round(Vec2(foot) / 2.0) * 2.0;
    const Vec2 right = glm::round(Heading(Bearing(foot) - 90) * size.x / 4.0) * 2.0;
    const int first = static_cast<int>(vertices_.size());
    const auto add = [&](int x, int y) {
      const Vec3 point(place + right * (1.0 * x), foot.z - 0.06 * size.y + y * size.y);
      vertices_.emplace_back(glm::clamp(glm::round((point - origin) / scale), 0.0, 255.0), 0);
      uvs_.emplace_back(corner + glm::ivec2((x + 1) * texels.x / 2, (1 - y) * texels.y));
    };
    add(-1, 0), add(1, 0), add(pointed ? 0 : 1, 1);
    triangles_.insert(triangles_.end(), 2, glm::u16vec3(first, first + 2, first + 1));
    if (pointed) return;
    add(-1, 1);
    triangles_.insert(triangles_.end(), 2, glm::u16vec3(first, first + 3, first + 2));
  }

  std::string Bytes() const {
    const auto bytes = [](const auto& list) {
      return std::string(reinterpret_cast<const char*>(list.data()), list.size() * sizeof list[0]);
    };
    const std::string frame = bytes(std::array<glm::vec3, 2>{scale, origin}) +
                              bytes(std::array<char, 16>{"stand1"}) + bytes(vertices_);
    const int count = static_cast<int>(vertices_.size()),
              frameSize = static_cast<int>(frame.size());
    const int triangles = static_cast<int>(triangles_.size() / 2), uvsAt = 68;
    const int trianglesAt = uvsAt + 4 * count, frameAt = trianglesAt + 12 * triangles;
    const int end = frameAt + frameSize;
    const std::array header{
        8, 16 * treeCell.x, 4 * treeCell.y, frameSize,   0,       count, count, triangles, 0,
        1, uvsAt,           uvsAt,          trianglesAt, frameAt, end,   end};
    return "IDP2" + bytes(header) + bytes(uvs_) + bytes(triangles_) + frame;
  }

 private:
  static constexpr Vec3 scale{2, 2, 0.5}, origin{-reach, -reach, 0};
  std::vector<glm::u8vec4> vertices_;
  std::vector<glm::i16vec2> uvs_;
  std::vector<glm::u16vec3> triangles_;  // each twice: its vertices, and its texels
};

std::string Forest(const Valley& valley, const std::vector<Tree>& trees) {
  const Vec2 ring(-66, 140);
  ForestModel model;
  bool ringAdded = false;
  for (const Tree& tree : trees) {
    const double range = glm::length(tree.place);
    if (range < glm::length(ring) && !std::exchange(ringAdded, true)) {
      model.AddCutOut(valley.At(ring), Vec2(46), {0, 3 * treeCell.y}, glm::ivec2(treeCell.y),
                      false);
    }
    const glm::ivec2 cell(4 * std::round(3 * Sunward(tree.place)) + tree.shape,
                          std::min((range - nearestTree) / rowMetres, 2.0));
    const Vec2 size(tree.height * (tree.shape == 3 ? 0.6 : 0.52), tree.height);
    model.AddCutOut(valley.At(tree.place), size, cell * treeCell, treeCell, tree.shape != 3);
  }
  return model.Bytes();
}

// Blades of grass and a few flowers, mid-grey on average, on a tile that repeats.
Image DetailMap() {
  constexpr int size = 512;
  std::vector<Vec3> texels(size * size, Vec3(0.49));
  Random random(2);
  const auto stroke = [&](Vec2 root, double angle, Vec2 radii, Vec3 colour) {
    const Vec2 along = Heading(angle) / radii.x, across = Heading(angle + 90) / radii.y;
    const int span = static_cast<int>(radii.x);
    for (int y = -span; y <= span; ++y) {
      for (int x = -span; x <= span; ++x) {
        const double u = glm::dot(Vec2(x, y), along), v = glm::dot(Vec2(x, y), across);
        const glm::ivec2 at = (glm::ivec2(root) + glm::ivec2(x, y) + size) % size;
        if (u * u + std::abs(v) < 1) texels[at.y * size + at.x] = colour;
      }
    }
  };
  for (int tuft = 0; tuft < 1100; ++tuft) {
    const Vec2 root = random.Around(Vec2(size / 2.0), Vec2(size / 2.0));
    const double tone = random.Around(0, 1);
    for (int blade = 0; blade < 7; ++blade) {
      const double angle = random.Between(0, 360), shade = std::round(random.Around(tone, 1) * 2);
      stroke(root + Heading(angle) * 11.0, angle, {14, 2}, 0.5 + shade * Vec3(0.026, 0.019, 0.016));
    }
  }
  for (int flower = 0; flower < 36; ++flower) {
    stroke(random.Around(Vec2(size / 2.0), Vec2(size / 2.0)), 0, {2.5, 2.5}, {0.7, 0.72, 1});
  }
  return Paint(size, size, [&](Vec2 p) {
    return Vec4(texels[static_cast<int>(p.y) * size + static_cast<int>(p.x)], 1);
  });
}

void Make(const std::filesystem::path& assets) {
  const std::filesystem::path folder = assets / "classic";
  std::filesystem::create_directories(folder);
  const Valley valley(assets / "land/valley.png");
  const std::vector<Tree> trees = valley.Trees(nearestTree, reach - 8, 11.5);
  WritePng(folder / "ground.png", GroundMap(valley, trees));
  WritePng(folder / "detail.png", DetailMap());
  WritePng(folder / "sky.png", SkyMap(valley, formats::ReadImage(assets / "skies/valley.png")));
  WritePng(folder / "forest.png", ForestSkin());
  io::WriteFileAtomically(folder / "forest.md2", Forest(valley, trees));
  MakeClassicSprites(assets);
}

}  // namespace
}  // namespace classic_art

void MakeClassic(const std::filesystem::path& assets) { classic_art::Make(assets); }
