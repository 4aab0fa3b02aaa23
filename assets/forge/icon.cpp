// The game's icon: the stalker's mask against the evening sky, as a PNG and a Windows ICO.
#include <string>
#include <vector>

#include "formats/images/image_file.h"
#include "io/files.h"
#include "jobs.h"
#include "little_endian.h"
#include "media/colour.h"
#include "namespaces.h"

namespace {

// The right half of a shape; the left is its mirror image. The icon spans -50 to 50, y up.
struct Facet {
  Colour colour;
  std::vector<Vec2> corners;
};

const std::vector<Facet> facets = {
    {0xc4302e, {{0, -14}, {24, -22}, {44, -50}, {0, -50}}},
    {0x8e1f2c, {{0, -14}, {14, -19}, {24, -50}, {0, -50}}},
    {0x231c33, {{7, 17}, {19, 27}, {17, 45}, {25, 29}, {32, 31}, {42, 45}, {37, 26}, {16, 11}}},
    {0xeadcc0, {{0, 23}, {14, 20}, {23, 6}, {20, -10}, {9, -21}, {0, -46}}},
    {0xfff6e0, {{0, 23}, {8, 21.3}, {3, -2}, {4, -20}, {0, -46}}},
    {0x231c33, {{3, -4}, {9, 7}, {21, 9}, {16, -6}}},
    {0xffd050, {{7.5, -0.5}, {12.5, 6}, {16.5, 1.5}, {12, -4}}},
};

bool Inside(const std::vector<Vec2>& corners, Vec2 p) {
  bool inside = false;
  Vec2 a = corners.back();
  for (const Vec2 b : corners) {
    if ((a.y > p.y) != (b.y > p.y) && p.x < glm::mix(a.x, b.x, (p.y - a.y) / (b.y - a.y))) {
      inside = !inside;
    }
    a = b;
  }
  return inside;
}

// Transparent outside the rounded square.
Vec4 IconColour(Vec2 p) {
  constexpr double half = 48, rounding = 18;
  if (glm::length(glm::max(glm::abs(p) - (half - rounding), 0.0)) > rounding) return Vec4(0);
  Vec3 colour = glm::mix(Colour(0xe8683c).rgb, Colour(0xffd488).rgb, 0.5 + p.y / 100);
  for (const Facet& facet : facets) {
    const double shade = p.x > 0 ? 0.88 : 1;
    if (Inside(facet.corners, {std::abs(p.x), p.y})) colour = facet.colour.rgb * shade;
  }
  return {colour, 1};
}

std::string IconPng(int size) {
  constexpr int samples = 4;  // a side, in each pixel
  std::vector<unsigned char> rgba;
  for (int pixel = 0; pixel < size * size; ++pixel) {
    Vec4 sum(0);
    for (int sample = 0; sample < samples * samples; ++sample) {
      const Vec2 within = (Vec2(sample % samples, sample / samples) + 0.5) / double{samples};
      const Vec2 at = (Vec2(pixel % size, pixel / size) + within) * (100.0 / size);
      sum += IconColour({at.x - 50, 50 - at.y});
    }
    const Vec4 mean(Vec3(sum) / std::max(sum.a, 1.0), sum.a / (samples * samples));
    for (int i = 0; i < 4; ++i) rgba.push_back(static_cast<unsigned char>(mean[i] * 255));
  }
  return EncodePng(Image{size, size, rgba});
}

}  // namespace

void MakeIcon(const std::filesystem::path& assets) {
  const std::vector<int> sizes = {16, 32, 48, 256};
  constexpr std::size_t headerSize = 6, entrySize = 16;
  std::string directory = LittleEndian(0, 2) + LittleEndian(1, 2) + LittleEndian(sizes.size(), 2);
  std::string pictures;
  for (const int size : sizes) {
    const std::string png = IconPng(size);
    directory += LittleEndian(size, 1) + LittleEndian(size, 1) + LittleEndian(0, 2) +
                 LittleEndian(1, 2) + LittleEndian(32, 2) + LittleEndian(png.size(), 4) +
                 LittleEndian(headerSize + entrySize * sizes.size() + pictures.size(), 4);
    pictures += png;
  }
  WriteFileAtomically(assets / "icon.ico", directory + pictures);
  WriteFileAtomically(assets / "icon.png", IconPng(sizes.back()));
}
