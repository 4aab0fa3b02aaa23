// The props, at size 1, as binary PLY files with a normal and a colour on each vertex. A kind has
// one file for each level of detail: pine_0.ply is the finest. A mesh that lies flat in y = 0 is a
// card, which the game turns to face the camera. Alpha falls from 255 as a vertex glows.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>

#include "base/random.h"
#include "io/files.h"
#include "jobs.h"
#include "little_endian.h"
#include "media/colour.h"
#include "namespaces.h"

namespace {

struct PropCorner {
  Vec3 position, colour;
  Vec3 normal{0};  // zero takes the triangle's own
  double glow = 0;
};

using PropShape = std::vector<PropCorner>;  // three corners to a triangle

// One cross-section of a lofted solid.
struct Hoop {
  Vec3 centre;
  Vec2 radii;
  Vec3 colour;
  double glow = 0;
};

struct PropPalette {
  std::string folder;
  Colour rock, rockTop, needles, needleTips, crystal, rune;
  bool snowy = false;
};

void AddTriangle(PropShape& shape, const PropCorner& a, const PropCorner& b, const PropCorner& c) {
  const Vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
  if (glm::length(normal) < 1e-9) return;
  for (PropCorner corner : {a, b, c}) {
    corner.normal = Unit(corner.normal == Vec3(0) ? normal : corner.normal);
    shape.push_back(corner);
  }
}

void AddFan(PropShape& shape, const std::vector<PropCorner>& corners) {
  for (std::size_t i = 2; i < corners.size(); ++i) {
    AddTriangle(shape, corners[0], corners[i - 1], corners[i]);
  }
}

// Skins the hoops with flat faces and closes both ends. `roughness` moves each corner at random.
void AddLoft(PropShape& shape, const std::vector<Hoop>& hoops, int sides, double roughness,
             Random& random) {
  std::vector<std::vector<PropCorner>> rims(hoops.size());
  for (std::size_t i = 0; i < hoops.size(); ++i) {
    const Hoop& hoop = hoops[i];
    const Vec3 axis =
        Unit(hoops[std::min(i + 1, hoops.size() - 1)].centre - hoops[i > 0 ? i - 1 : 0].centre);
    const Vec3 u = Unit(glm::cross(Vec3(0, 1, 0), axis)), v = glm::cross(axis, u);
    for (int side = 0; side < sides; ++side) {
      const Vec2 out =
          Heading(360 * (side + 0.5) / sides) * hoop.radii * random.Around(1, roughness);
      const double slip = random.Around(0, roughness) * hoop.radii.x;
      rims[i].push_back(
          {hoop.centre + u * out.x + v * out.y + axis * slip, hoop.colour, {}, hoop.glow});
    }
  }
  for (std::size_t i = 1; i < rims.size(); ++i) {
    for (int side = 0; side < sides; ++side) {
      const int next = (side + 1) % sides;
      AddFan(shape, {rims[i - 1][side], rims[i - 1][next], rims[i][next], rims[i][side]});
    }
  }
  AddFan(shape, rims.back());
  AddFan(shape, {rims.front().rbegin(), rims.front().rend()});
}

// Moss, dust or snow settles on the faces that look up.
PropShape Dusted(PropShape shape, Vec3 colour) {
  for (PropCorner& corner : shape) {
    if (corner.normal.z > 0.74 && corner.glow == 0) corner.colour = colour;
  }
  return shape;
}

// Tiers of drooping boughs, each a kite that is dark at the trunk and pale at its tip.
PropShape PineTree(const PropPalette& palette, int tiers, int boughs) {
  PropShape shape;
  Random random(tiers);
  const Vec3 bark = Colour(0x5a3c34).rgb, dark = palette.needles.rgb;
  AddLoft(shape, {{{0, 0, -0.06}, Vec2(0.025), bark}, {{0, 0, 0.85}, Vec2(0), bark}},
          tiers > 10 ? 6 : 3, 0, random);
  for (int tier = tiers - 1; tier >= 0; --tier) {
    const double t = tier / (tiers - 1.0);
    const Vec3 root(0, 0, 0.3 + 0.7 * std::pow(t, 0.88));
    const double spread =
        (0.185 * std::pow(1 - t, 0.9) + 0.016 + 0.1 / tiers) * random.Around(0.95, 0.1);
    const double twist = random.Between(0, 360);
    for (int bough = 0; bough < boughs; ++bough) {
      const double bearing = twist + 360 * random.Around(bough, 0.2) / boughs;
      const double length = spread * random.Between(0.78, 1.15);
      const double droop = length * random.Between(0.4, 0.6) + (0.25 + 0.9 * t) / tiers;
      const Vec3 out(Heading(bearing), 0), normal = out + 0.55 * upward;
      const Vec3 side = Vec3(Heading(bearing + 90), 0) * (2.2 * length / boughs);
      const Vec3 tip = out * length - upward * droop;
      const Vec3 elbow = out * (0.56 * length) - upward * (1.04 * droop);
      const Vec3 pale = glm::mix(dark, palette.needleTips.rgb, random.Between(0.55, 1));
      const auto kite = [&](Vec3 from, double scale, Vec3 inner, Vec3 outer) {
        const Vec3 middle = glm::mix(inner, outer, 0.4);
        AddFan(shape, {{from, inner, normal},
                       {from + (elbow - side) * scale, middle, normal},
                       {from + tip * scale, outer, normal},
                       {from + (elbow + side) * scale, middle, normal}});
      };
      const Vec3 snow = palette.rockTop.rgb;
      if (palette.snowy) kite(root + 0.014 * upward, 0.8, snow, snow);
      kite(root, 1, dark, pale);
    }
  }
  return shape;
}

// A far pine: overlapping triangles, with normals that lean out as a cone's would.
PropShape PineCard(const PropPalette& palette, int tiers) {
  PropShape shape;
  const Vec3 hem = glm::mix(palette.needles.rgb, palette.needleTips.rgb, 0.55);
  const Vec3 top = palette.snowy ? glm::mix(hem, palette.rockTop.rgb, 0.6) : hem * 0.9;
  for (int tier = 0; tier < tiers; ++tier) {
    const double t = static_cast<double>(tier) / tiers;
    const double width = 0.195 * (1 - 0.82 * t), z = tier == 0 ? 0.06 : 0.12 + 0.82 * t;
    const double apex = tier == tiers - 1 ? 1 : std::min(z + 0.5, 1.0);
    AddTriangle(shape, {{-width, 0, z}, hem, {-1, -0.6, 0.5}}, {{width, 0, z}, hem, {1, -0.6, 0.5}},
                {{0, 0, apex}, top, {0, -0.6, 1}});
  }
  return shape;
}

constexpr double leafGlow = 0.3;  // thin leaves let the light through

Vec3 LeafColour(double ripeness) {
  return glm::mix(Colour(0xcc5620).rgb, Colour(0xffc040).rgb, std::clamp(ripeness, 0.0, 1.0));
}

Vec3 AnyDirection(Random& random) { return Unit(random.Around(Vec3(0), Vec3(1))); }

// Nine clumps in a spiral: the centre of one, and its radius.
Vec4 AspenClump(int clump) {
  const double t = clump / 8.0;
  return {Heading(137.5 * clump) * 0.13 * (1 - t * t), 0.44 + 0.49 * t, 0.13 - 0.05 * t};
}

// Each clump is a lump within a cloud of leaves, all lit as one ball.
PropShape AspenTree(int leaves, double leafSize, double lumpShare) {
  PropShape shape;
  Random random(leaves);
  const Vec3 bark = Colour(0xeadfcc).rgb;
  AddLoft(shape,
          {{{0, 0, -0.06}, Vec2(0.021), bark * 0.55},
           {{0.008, 0, 0.22}, Vec2(0.015), bark},
           {{-0.01, 0, 0.85}, Vec2(0.004), bark}},
          leaves > 20 ? 6 : 3, 0, random);
  for (int clump = 0; clump < 9; ++clump) {
    const Vec3 centre = AspenClump(clump);
    const double radius = AspenClump(clump).w;
    const auto leafy = [&](Vec3 position, Vec3 middle, double ripeness) {
      const Vec3 out = Unit(middle - centre);
      return PropCorner{position, LeafColour(ripeness + 0.4 * out.z + 0.03 * clump),
                        out + Unit(middle - 0.6 * upward) + 0.4 * upward, leafGlow};
    };
    const auto onLump = [&](double bearing, double elevation) {
      const Vec3 at = centre + Direction(bearing + 40 * clump, elevation) * radius * lumpShare;
      return leafy(at, at, 0.25);
    };
    // Two triangles with a band between: a tilted octahedron.
    for (int side = 0; side < 3; ++side) {
      const double b = 120 * side;
      AddFan(shape, {onLump(b, -35), onLump(b + 120, -35), onLump(b + 60, 35), onLump(b - 60, 35)});
    }
    for (const double end : {-35.0, 35.0}) {
      const double b = end > 0 ? 60 : 0;
      AddTriangle(shape, onLump(b, end), onLump(b + 120, end), onLump(b + 240, end));
    }
    for (int leaf = 0; leaf < leaves; ++leaf) {
      const Vec3 out = AnyDirection(random);
      const Vec3 at = centre + out * radius * random.Between(0.6, 1) * Vec3(1, 1, 0.85);
      const Vec3 facing = Unit(out + 0.7 * AnyDirection(random));
      const Vec3 along = Unit(glm::cross(facing, AnyDirection(random))) * leafSize;
      const Vec3 across = 0.7 * glm::cross(facing, along);
      const double ripeness = random.Around(0.38, 0.14);
      AddFan(shape, {leafy(at - along, at, ripeness), leafy(at - across, at, ripeness),
                     leafy(at + along, at, ripeness), leafy(at + across, at, ripeness)});
    }
  }
  return shape;
}

// A far aspen: a few ragged blobs, one above the other.
PropShape AspenCard(std::initializer_list<Vec3> blobs) {  // x, z and radius
  PropShape shape;
  Random random(6);
  const Vec3 bark = Colour(0xeadfcc).rgb;
  AddTriangle(shape, {{-0.018, 0, -0.06}, bark}, {{0.018, 0, -0.06}, bark}, {{0, 0, 0.5}, bark});
  for (const Vec3 blob : blobs) {
    std::vector<PropCorner> rim;
    for (int corner = 0; corner < 6; ++corner) {
      const Vec2 out = Heading(random.Around(60 * corner + 15, 14));
      const Vec2 at = Vec2(blob) + out * blob.z * random.Between(0.85, 1.1);
      rim.push_back({{at.x, 0, at.y},
                     LeafColour(0.15 + 0.35 * out.y + 0.35 * blob.y),
                     {out.x, -0.7, out.y + 0.4},
                     leafGlow});
    }
    AddFan(shape, rim);
  }
  return shape;
}

// No two faces of a stone have weathered alike.
PropShape Weathered(PropShape shape) {
  Random random(8);
  for (std::size_t i = 0; i < shape.size(); i += 3) {
    const double tint = random.Around(1, 0.07);
    for (std::size_t corner = i; corner < i + 3; ++corner) shape[corner].colour *= tint;
  }
  return shape;
}

// A boulder, with lesser stones that lean on it.
PropShape Boulder(const PropPalette& palette, int stones) {
  PropShape shape;
  Random random(12);
  const Vec3 rock = palette.rock.rgb;
  AddLoft(shape,
          {{{0, 0, -0.6}, {0.92, 0.88}, rock * 0.6},
           {{0.02, 0, 0.28}, {0.92, 0.86}, rock * 0.95},
           {{0.1, 0.04, 0.74}, {0.76, 0.62}, rock * 1.05},
           {{0.2, 0.08, 1.06}, {0.34, 0.3}, rock * 1.15}},
          7, 0.2, random);
  for (int stone = 0; stone < stones; ++stone) {
    const double size = 0.44 - 0.08 * stone;
    const Vec3 foot(Heading(random.Around(170 + 100 * stone, 20)) * (1.32 - 1.5 * size), 0);
    AddLoft(shape,
            {{foot - 0.5 * upward, Vec2(size), rock * 0.6},
             {foot + 0.7 * size * upward, Vec2(size), rock * 0.95},
             {0.92 * foot + 1.35 * size * upward, Vec2(0.5 * size), rock * 1.1}},
            5, 0.2, random);
  }
  return Weathered(Dusted(shape, palette.rockTop.rgb));
}

// Beds of hard and soft rock, under a cap that has sheltered them.
PropShape HoodooTower(const PropPalette& palette) {
  constexpr std::array tops = {0.14, 0.27, 0.46, 0.58, 0.76, 0.9, 1.0};
  constexpr std::array widths = {0.22, 0.18, 0.175, 0.135, 0.125, 0.085, 0.16};
  std::vector<Hoop> hoops;
  Random random(5);
  for (std::size_t bed = 0; bed < tops.size(); ++bed) {
    const Vec3 colour = glm::mix(palette.rock.rgb, palette.rockTop.rgb, bed % 2 ? 0.7 : 0.1);
    const Vec2 lean = random.Around(Vec2(0), Vec2(0.014)), radii = Vec2(1, 0.86) * widths[bed];
    hoops.push_back({{lean, bed == 0 ? -0.15 : tops[bed - 1] + 0.02}, radii, colour});
    hoops.push_back({{lean, tops[bed]}, radii * 0.9, colour});
  }
  PropShape shape;
  AddLoft(shape, hoops, 7, 0.11, random);
  return Weathered(shape);
}

PropShape RibCage() {
  PropShape shape;
  Random random(1);
  const Vec3 bone = Colour(0xffd8a4).rgb;
  for (int pair = -2; pair <= 2; ++pair) {
    for (const double side : {-1.0, 1.0}) {
      std::vector<Hoop> hoops;
      for (int joint = 0; joint < 7; ++joint) {
        const Vec2 arc = Heading(-38 + 19.5 * joint);
        const Vec3 centre(side * (0.08 + 0.54 * arc.x), 0.4 * pair + 0.015 * joint,
                          (0.26 + 0.72 * arc.y) * (1 - 0.05 * pair * pair));
        hoops.push_back({centre, Vec2(0.05, 0.062) * (1 - joint * joint / 40.0), bone, 0.42});
      }
      AddLoft(shape, hoops, 5, 0.05, random);
    }
  }
  return shape;
}

// Blades of ice that all lean one way, as the glacier left them.
PropShape IceShard(const PropPalette& palette) {
  struct Blade {
    Vec2 foot, lean;
    double length;
  };
  PropShape shape;
  Random random(4);
  for (const Blade& blade : std::initializer_list<Blade>{{{-0.07, 0}, {0.16, 0.04}, 1.12},
                                                         {{0.07, 0.07}, {0.36, 0.16}, 0.82},
                                                         {{-0.12, -0.09}, {-0.08, -0.16}, 0.66},
                                                         {{0.1, -0.11}, {0.5, -0.2}, 0.48},
                                                         {{-0.1, 0.15}, {-0.05, 0.3}, 0.4}}) {
    const Vec3 foot(blade.foot, -0.12), axis = Unit(Vec3(blade.lean, 1)) * blade.length;
    const Vec2 radii = Vec2(0.15, 0.115) * blade.length;
    AddLoft(shape,
            {{foot, 0.8 * radii, Colour(0x2a84c0).rgb, 0.25},
             {foot + 0.62 * axis, radii, palette.crystal.rgb, 0.25},
             {foot + axis, Vec2(0), Colour(0xf0ffff).rgb, 0.35}},
            4, 0.24, random);
  }
  return Weathered(shape);
}

// Two glowing bands tell it from any rock, even in the shade.
PropShape StandingStone(const PropPalette& palette) {
  PropShape shape;
  Random random(9);
  const Vec3 rock = palette.rock.rgb;
  const auto block = [&](double low, double high, double from, double to, double lean) {
    AddLoft(shape,
            {{{0, 0, low}, Vec2(1, 0.8) * from, rock * (0.8 + 0.25 * low)},
             {{lean, 0, high}, Vec2(1, 0.8) * to, rock}},
            5, 0.06, random);
  };
  block(-0.2, 0.6, 0.17, 0.14, 0);
  block(0.635, 0.71, 0.138, 0.132, 0);
  block(0.745, 1, 0.13, 0.085, 0.02);
  AddLoft(shape,
          {{{0, 0, 0.55}, {0.112, 0.09}, palette.rune.rgb, 1},
           {{0, 0, 0.78}, {0.105, 0.084}, palette.rune.rgb, 1}},
          5, 0, random);
  return Dusted(shape, palette.rockTop.rgb);
}

// Blocks on a circle of radius 1 whose foot is buried. One has fallen out.
PropShape StoneRing(const PropPalette& palette) {
  PropShape shape;
  Random random(2);
  constexpr int blocks = 18, fallen = 12;
  constexpr double arc = 17.8;
  for (int block = 0; block < blocks; ++block) {
    if (block == fallen) continue;
    const Vec2 radii(block % 3 == 1 ? 0.165 : random.Between(0.1, 0.118), 0.15);
    const Vec3 colour = palette.rock.rgb * random.Between(0.85, 1.05);
    std::vector<Hoop> hoops;
    for (const double part : {0.02, 0.5, 0.98}) {
      const Vec2 place = Heading(-70 + arc * (block + part));
      hoops.push_back({{place.x, 0, place.y + 0.7}, radii, colour});
    }
    AddLoft(shape, hoops, 6, 0.05, random);
  }
  return Weathered(Dusted(shape, palette.rockTop.rgb));
}

// Corners that are alike in every byte become one vertex.
std::string EncodePly(const PropShape& shape) {
  std::map<std::string, std::uint32_t> known;
  std::string vertices, faces;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    std::string vertex;
    for (const glm::vec3 v : {shape[i].position, shape[i].normal}) {
      for (const float x : {v.x, v.y, v.z}) vertex += FloatBytes(x);
    }
    const glm::uvec4 rgba(glm::clamp(Vec4(shape[i].colour, 1 - shape[i].glow), 0.0, 1.0) * 255.0);
    for (int channel = 0; channel < 4; ++channel) vertex += LittleEndian(rgba[channel], 1);
    const auto [entry, added] = known.emplace(vertex, static_cast<std::uint32_t>(known.size()));
    if (added) vertices += vertex;
    if (i % 3 == 0) faces += '\3';
    faces += LittleEndian(entry->second, 4);
  }
  std::string header = "ply\nformat binary_little_endian 1.0\n";
  header += "element vertex " + std::to_string(known.size()) + '\n';
  for (const std::string name : {"x", "y", "z", "nx", "ny", "nz"}) {
    header += "property float " + name + '\n';
  }
  for (const std::string name : {"red", "green", "blue", "alpha"}) {
    header += "property uchar " + name + '\n';
  }
  header += "element face " + std::to_string(shape.size() / 3) + '\n';
  return header + "property list uchar uint vertex_indices\nend_header\n" + vertices + faces;
}

void WritePropSet(const std::filesystem::path& assets, const PropPalette& palette) {
  const std::map<std::string, std::vector<PropShape>> kinds = {
      {"pine",
       {PineTree(palette, 20, 11), PineTree(palette, 12, 8), PineTree(palette, 7, 6),
        PineCard(palette, 4), PineCard(palette, 1)}},
      {"aspen",
       {AspenTree(64, 0.026, 0.7), AspenTree(18, 0.042, 0.85), AspenTree(4, 0.06, 1.05),
        AspenCard({{0.1, 0.47, 0.14},
                   {-0.1, 0.55, 0.14},
                   {0.05, 0.68, 0.14},
                   {-0.04, 0.79, 0.12},
                   {0.01, 0.92, 0.09}}),
        AspenCard({{0, 0.55, 0.22}, {0, 0.83, 0.16}})}},
      {"rock", {Boulder(palette, 4), Boulder(palette, 0)}},
      {"hoodoo", {HoodooTower(palette)}},
      {"ribs", {RibCage()}},
      {"shard", {IceShard(palette)}},
      {"stone", {StandingStone(palette)}},
      {"ring", {StoneRing(palette)}}};
  const std::filesystem::path folder = assets / "props" / palette.folder;
  std::filesystem::create_directories(folder);
  for (const auto& [kind, levels] : kinds) {
    for (std::size_t level = 0; level < levels.size(); ++level) {
      WriteFileAtomically(folder / (kind + '_' + std::to_string(level) + ".ply"),
                          EncodePly(levels[level]));
    }
  }
}

}  // namespace

void MakeProps(const std::filesystem::path& assets) {
  WritePropSet(assets, {"valley", 0x9a8580, 0xb6a480, 0x17403f, 0x4f7a42, 0x7ce0f0, 0x7cf0e0});
  WritePropSet(assets, {"dunes", 0xc0603e, 0xe89a68, 0x2f5a5a, 0x5a9488, 0x7ce0f0, 0x7cf0e0});
  WritePropSet(assets,
               {"glacier", 0x566484, 0xeceef8, 0x173c50, 0x2a5560, 0x7ce0f0, 0x7cf0e0, true});
}
