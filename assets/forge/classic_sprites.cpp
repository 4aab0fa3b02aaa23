// The classic program's sheet of particles and characters.
#include <algorithm>
#include <array>
#include <functional>

#include "io/files.h"
#include "jobs.h"
#include "paint.h"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace {

// 16 by 8 cells, white so that they can be tinted: first each Sprite, and from 32 on the
// characters.
class SpriteSheet {
 public:
  static constexpr int cell = 128;

  explicit SpriteSheet(const std::filesystem::path& fontFile) {
    const std::string bytes = io::ReadFile(fontFile);
    stbtt_fontinfo font;
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(bytes.data()), 0);
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, 104);
    for (int c = '!'; c <= 'z'; ++c) {
      int x0 = 0, y0 = 0, x1 = 0, y1 = 0;
      stbtt_GetCodepointBitmapBox(&font, c, scale, scale, &x0, &y0, &x1, &y1);
      unsigned char* corner = &ink_[Index(c, {(cell - x1 + x0) / 2, 100 + y0})];
      stbtt_MakeCodepointBitmap(&font, corner, x1 - x0, y1 - y0, 16 * cell, scale, scale, c);
    }
    Shape('+', [](Vec2 p) {
      const Vec2 size = glm::abs(p);
      const double along = std::max(size.x, size.y), across = std::min(size.x, size.y);
      return along < 0.09 || (across < 0.07 && along > 0.3 && along < 0.75);
    });
    Shape('^',
          [](Vec2 p) { return p.y < 0.6 - 1.3 * std::abs(p.x) && p.y > -0.6 * std::abs(p.x); });
    Shape('|', [](Vec2 p) { return std::abs(p.x - 0.2 * p.y) < 0.38 && std::abs(p.y) < 0.36; });
    Shape('_',
          [](Vec2 p) { return std::abs(p.x - 0.2 * p.y) < 0.38 && std::abs(p.y + 0.32) < 0.04; });
  }

  Vec4 operator()(Vec2 texel) const {
    const glm::ivec2 at = glm::ivec2(texel) % cell;
    const int number = static_cast<int>(texel.y) / cell * 16 + static_cast<int>(texel.x) / cell;
    if (number < 5) return Particle(number, InCell(Vec2(at) + 0.5));

    // A dark rim keeps a character legible against the sky and the grass.
    double rim = 0;
    for (int angle = 0; angle < 360; angle += 30) {
      const glm::ivec2 beside = glm::clamp(Vec2(at) + Heading(angle) * 5.0 + 0.5, 0.0, cell - 1.0);
      rim = std::max(rim, ink_[Index(number, beside)] / 255.0);
    }
    const double ink = ink_[Index(number, at)] / 255.0;
    return {Vec3(glm::mix(0.16, 1.0, ink)), std::max(ink, 0.8 * rim)};
  }

 private:
  static int Index(int number, glm::ivec2 at) {
    return (number / 16 * cell + at.y) * 16 * cell + number % 16 * cell + at.x;
  }
  static Vec2 InCell(Vec2 at) { return (at * (2.0 / cell) - 1.0) * Vec2(1, -1); }

  static Vec4 Particle(int sprite, Vec2 p) {
    const double r = glm::length(p), lumps = FractalNoise(p * 2.5 + 7.0 * sprite, 3);
    const std::array<Vec2, 5> toneAndAlpha{{
        {1, Ramp(0.95, 0.1, r + 0.15 * lumps)},                                         // glow
        {0.8 + 0.4 * lumps, Ramp(0.8, 0.55, r + 0.3 * lumps)},                          // smoke
        {1, Ramp(0.7, 0.6, r + 0.45 * lumps)},                                          // fire
        {1, Ramp(1, 0.7, std::sqrt(std::abs(p.x)) + std::sqrt(std::abs(p.y)))},         // spark
        {0.8 + 0.3 * p.y, Ramp(0.8, 0.75, std::abs(p.x) + std::abs(p.y + 0.3 * p.x))},  // debris
    }};
    return {Vec3(toneAndAlpha[sprite].x), toneAndAlpha[sprite].y};
  }

  void Shape(char c, auto inside) {
    for (int n = 0; n < cell * cell; ++n) {
      const glm::ivec2 at(n % cell, n / cell);
      const Vec4 cover = Smoothed(Vec2(at) + 0.5, [&](Vec2 p) { return Vec4(inside(InCell(p))); });
      ink_[Index(c, at)] = static_cast<unsigned char>(255 * cover.a);
    }
  }

  std::vector<unsigned char> ink_ = std::vector<unsigned char>(16 * 8 * cell * cell);
};

}  // namespace

void MakeClassicSprites(const std::filesystem::path& assets) {
  const std::filesystem::path folder = assets / "classic";
  constexpr int cell = SpriteSheet::cell;
  const SpriteSheet sheet(assets / "fonts/display.ttf");
  WritePng(folder / "sprites.png", Paint(16 * cell, 8 * cell, std::cref(sheet), 5));
  WritePng(folder / "white.png", Paint(2, 2, [](Vec2) { return Vec4(1); }));
}
