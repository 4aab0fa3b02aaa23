#include "ui/menus/postcard.h"

#include <algorithm>

#include "base/random.h"

namespace ui {

static Ink Blend(const media::Colour& a, const media::Colour& b, double share) {
  const glm::uvec3 bytes(glm::mix(a.rgb, b.rgb, share) * 255.0);
  return {bytes.r << 16 | bytes.g << 8 | bytes.b};
}

void DrawPostcard(Pen& pen, const media::Look& look, std::uint64_t seed, Vec2 corner, Vec2 size) {
  constexpr int skyBands = 9, peaks = 6, trees = 16;
  constexpr double skyline = 0.24;
  Random random(seed);
  // Across and up, each from 0 to 1, on the leaning card.
  const auto at = [&](double x, double y) {
    x = std::clamp(x, 0.0, 1.0);
    return corner + Vec2(x * size.x + Pen::slant * (y - 0.5) * size.y, (1 - y) * size.y);
  };
  // A triangle with a lit and a shaded face.
  const auto spire = [&](Vec2 foot, Vec2 reach, Ink lit, Ink shaded) {
    const Vec2 top = at(foot.x, foot.y + reach.y), right = at(foot.x + reach.x, foot.y);
    pen.Shape({at(foot.x - reach.x, foot.y), top, right}, lit);
    pen.Shape({at(foot.x - reach.x / 5, foot.y), top, right}, shaded);
  };

  pen.Slab(corner - 2.0, size + 4.0, Ink::bone);
  for (int band = 0; band < skyBands; ++band) {
    const double share = 2.0 * band / (skyBands - 1), top = 1 - (1 - skyline) * band / skyBands;
    pen.Shape(
        {at(0, top), at(1, top), at(1, skyline), at(0, skyline)},
        share < 1 ? Blend(look.zenith, look.sky, share) : Blend(look.sky, look.horizon, share - 1));
  }
  pen.Diamond(at(0.13, 0.62), Vec2(0.15 * size.y), Blend(look.glow, look.sun, 0.5));
  for (const double haze : {0.7, 0.3}) {
    for (int peak = 0; peak < peaks; ++peak) {
      const double x = 0.14 + 0.74 * (peak + random.Between(0, 1)) / peaks;
      const double height = (0.2 + haze * 0.75) * random.Between(0.6, 1) * std::min(0.3 + x, 1.0);
      spire({x, skyline}, {0.13, height}, Blend(look.rock, look.horizon, haze),
            Blend(look.shade, look.fog, haze));
    }
  }
  pen.Shape({at(0, skyline), at(1, skyline), at(1, 0), at(0, 0)}, Blend(look.moss, look.fog, 0.2));
  pen.Shape({at(0, 0.1), at(0.35, 0.2), at(1, 0.07), at(1, 0), at(0, 0)},
            Blend(look.meadow, look.sun, 0.15));
  const media::Colour dark =
      look.props == media::PropSet::Dunes ? look.rock : media::Colour(0x17403f);
  for (int tree = 0; tree < trees; ++tree) {
    const double nearness = 1.0 * tree / trees, x = random.Between(0.03, 0.97);
    spire({x, 0.22 - 0.17 * nearness}, Vec2(0.014, 0.2) * (0.6 + nearness),
          Blend(dark, look.sun, 0.15), Blend(dark, look.shade, 0.3));
  }
}

}  // namespace ui
