#include "painted_skin.h"

#include <algorithm>
#include <cmath>

#include "campaign/noise.h"
#include "namespaces.h"

namespace {

constexpr int margin = 2;  // texels painted round a patch, so that filtering stays within it

// A point on a part's surface.
struct Spot {
  Vec3 position{0}, normal{0};
  Vec2 chart{0};
  Vec2 metres{0};   // round and along the part
  double edge = 0;  // texels to the nearest crease
};

double Cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

Vec3 Barycentric(const std::array<Vec2, 3>& corners, Vec2 p) {
  const Vec2 a = corners[0] - p, b = corners[1] - p, c = corners[2] - p;
  const Vec3 areas(Cross(b, c), Cross(c, a), Cross(a, b));
  return areas / (areas.x + areas.y + areas.z);
}

// The surface at this point of the chart, on the triangle that holds it or comes nearest.
Spot Locate(const Part& part, Vec2 chart) {
  Spot spot{.chart = chart};
  double best = -1e6;
  for (const Part::Triangle& triangle : part.triangles) {
    const Vec3 w = Barycentric(triangle.chart, chart);
    const double inside = std::min({w.x, w.y, w.z});
    if (inside <= best) continue;
    best = inside;
    const Vec3 a = part.vertices[triangle.vertex[0]], b = part.vertices[triangle.vertex[1]],
               c = part.vertices[triangle.vertex[2]];
    spot.position = a * w.x + b * w.y + c * w.z;
    spot.normal = Unit(glm::cross(b - a, c - a));
  }
  return spot;
}

// Noise cut into three flat tones, as a brush would leave it.
double Dabs(Vec2 p) {
  const double n = FractalNoise(p, 2);
  return glm::smoothstep(0.14, 0.2, n) - glm::smoothstep(0.14, 0.2, -n);
}

// How much lighter or darker the material's own pattern makes this spot.
double Grain(Finish finish, const Spot& spot) {
  const Vec2 m = spot.metres;
  const double worn = 1 - glm::smoothstep(0.4, 1.6, spot.edge);
  const double fromRib = std::abs(spot.chart.x - 3 * std::round(spot.chart.x / 3));
  switch (finish) {
    case Finish::Hide: return 0.11 * Dabs(m * Vec2(22, 3.5)) + 0.1 * worn;
    case Finish::Ivory: return 0.025 * Dabs(m * Vec2(26, 9)) + 0.04 * worn;
    case Finish::Feather:
      return 0.1 * Dabs({m.x, 26 * m.y - 3 * fromRib}) + (fromRib < 0.14 ? 0.22 : 0);
    case Finish::Horn: return 0.1 * Dabs(m * Vec2(2, 26)) + 0.12 * worn;
    case Finish::Stone: return 0.08 * Dabs(m * 9.0) + 0.2 * worn;
    case Finish::Metal: return 0.03 * Dabs(m * Vec2(70, 14)) + 0.38 * worn;
    case Finish::Wood: return 0.09 * Dabs(m * Vec2(230, 10)) + 0.12 * worn;
    case Finish::Cloth: return 0.07 * Dabs({m.x * 16 + m.y * 14, m.y * 46});
    case Finish::Leather: return 0.03 * Dabs(m * 70.0);
    case Finish::Membrane: return 0.12 * Dabs(m * 7.0);
    case Finish::Glow: break;
  }
  return 0;
}

// The share of the sky that other parts hide, with each of their rings taken for a ball.
double Occlusion(const Sculpture& sculpture, const Part& own, const Spot& spot) {
  double open = 1;
  for (const Part& part : sculpture.parts) {
    if (&part == &own || part.finish == Finish::Glow) continue;
    for (const Ring& ring : part.rings) {
      const Vec3 to = ring.centre - spot.position;
      const double area = ring.width * ring.depth, squared = glm::dot(to, to);
      const double facing = glm::dot(to, spot.normal);
      if (facing > 0) open *= 1 - 0.5 * facing / std::sqrt(squared) * area / (area + squared);
    }
  }
  return 1 - open;
}

// How much of a texel of this width the stroke covers.
double Coverage(const Stroke& stroke, const Spot& spot, double texelWidth) {
  const Vec3 view = Unit(stroke.view);
  if (glm::dot(spot.normal, view) < 0.05) return 0;
  const auto flatten = [&](Vec3 v) { return v - view * glm::dot(v, view); };
  double cover = 0;
  for (std::size_t i = 0; i < stroke.dabs.size(); ++i) {
    const Stroke::Dab &from = stroke.dabs[i],
                      &to = stroke.dabs[std::min(i + 1, stroke.dabs.size() - 1)];
    const Vec3 line = flatten(to.point - from.point), p = flatten(spot.position - from.point);
    const double t = std::clamp(glm::dot(p, line) / (glm::dot(line, line) + 1e-12), 0.0, 1.0);
    const double outside = glm::distance(p, line * t) - glm::mix(from.radius, to.radius, t);
    cover = std::max(cover, std::min(0.5 - outside / texelWidth, 1.0));
  }
  return cover;
}

// The colour, and in w the glow.
Vec4 Shade(const Sculpture& sculpture, const Part& part, const Spot& spot, double texelWidth) {
  const int ring =
      std::min(static_cast<int>(spot.chart.y), static_cast<int>(part.rings.size()) - 2);
  const Colour base =
      Blend(part.rings[ring].colour, part.rings[ring + 1].colour, spot.chart.y - ring);
  if (part.finish == Finish::Glow) return {base.rgb, 1};
  Vec4 paint(base.rgb, part.finish == Finish::Membrane ? 0.6 : 0);
  for (const Stroke& stroke : part.strokes) {
    paint =
        glm::mix(paint, Vec4(stroke.colour.rgb, stroke.glow), Coverage(stroke, spot, texelWidth));
  }
  const Vec3 coolShadow(0.75, 0.78, 0.6);
  const Vec3 light =
      (1 + Grain(part.finish, spot)) * (1.0 - coolShadow * Occlusion(sculpture, part, spot));
  return {Vec3(paint) * glm::mix(light, Vec3(1), paint.w), paint.w};
}

void Store(Image& image, int x, int y, Vec3 rgb) {
  for (int channel = 0; channel < 3; ++channel) {
    image.rgba[4 * (y * image.width + x) + channel] =
        static_cast<std::uint8_t>(std::lround(255 * std::clamp(rgb[channel], 0.0, 1.0)));
  }
}

Image Blank(Vec3 rgb) {
  Image image{PaintedSkin::size, PaintedSkin::size,
              std::vector<std::uint8_t>(4 * PaintedSkin::size * PaintedSkin::size, 255)};
  for (int i = 0; i < PaintedSkin::size * PaintedSkin::size; ++i)
    Store(image, i % PaintedSkin::size, i / PaintedSkin::size, rgb);
  return image;
}

}  // namespace

PaintedSkin::PaintedSkin(const Sculpture& sculpture)
    : colour(Blank(sculpture.parts[0].rings[0].colour.rgb)), glow(Blank(Vec3(0))) {
  for (const Part& part : sculpture.parts) {
    Patch patch{.metres = Vec2(0), .ringShares = {0}, .sides = part.sides};
    for (std::size_t i = 1; i < part.rings.size(); ++i) {
      const Ring &from = part.rings[i - 1], &to = part.rings[i];
      patch.metres.x =
          std::max(patch.metres.x, 3 * std::max(from.width + from.depth, to.width + to.depth));
      patch.metres.y += std::hypot(glm::distance(from.centre, to.centre), to.width - from.width);
      patch.ringShares.push_back(patch.metres.y);
    }
    for (double& share : patch.ringShares) share /= patch.metres.y;
    patches_.push_back(patch);
  }
  // Faces and other painted parts get more than their share of the picture.
  for (std::size_t i = 0; i < patches_.size(); ++i) {
    const Part& part = sculpture.parts[i];
    patches_[i].detail = part.strokes.empty() ? 1 : part.finish == Finish::Ivory ? 2.5 : 1.3;
  }
  double texelsPerMetre = 4 * size;
  while (!Pack(texelsPerMetre)) texelsPerMetre *= 0.98;
  for (int i = 0; i < std::ssize(patches_); ++i) PaintPart(sculpture, i);
}

Vec2 PaintedSkin::Texel(int part, Vec2 chart) const {
  const Patch& patch = patches_[part];
  const Vec2 share(chart.x / patch.sides, patch.ringShares[static_cast<int>(chart.y)]);
  return glm::round(patch.corner + share * patch.extent);
}

// Lays the patches on shelves, tallest first, and says whether they all fit.
bool PaintedSkin::Pack(double texelsPerMetre) {
  std::vector<Patch*> order;
  for (Patch& patch : patches_) {
    const Vec2 wanted = glm::max(patch.metres * texelsPerMetre * patch.detail, Vec2(4));
    const double column = 2 * patch.sides;  // so that corners and tips fall on whole texels
    patch.extent = {std::ceil(wanted.x / column) * column, std::ceil(wanted.y)};
    order.push_back(&patch);
  }
  std::ranges::stable_sort(order, {}, [](const Patch* patch) { return -patch->extent.y; });
  Vec2 next(0);
  double bottom = 0;
  for (Patch* patch : order) {
    const Vec2 room = patch->extent + 2.0 * margin;
    if (next.x + room.x > size) next = {0, bottom};
    patch->corner = next + Vec2(margin);
    next.x += room.x;
    bottom = std::max(bottom, next.y + room.y);
    if (next.x > size || bottom > size) return false;
  }
  return true;
}

void PaintedSkin::PaintPart(const Sculpture& sculpture, int index) {
  const Part& part = sculpture.parts[index];
  const Patch& patch = patches_[index];
  const int lastRing = static_cast<int>(part.rings.size()) - 1;
  const glm::ivec2 low = glm::ivec2(patch.corner) - margin;
  const glm::ivec2 high = glm::ivec2(patch.corner + patch.extent) + margin;
  for (int y = low.y; y < high.y; ++y) {
    int ring = 0;
    while (ring + 1 < lastRing && Texel(index, {0, ring + 1}).y <= y) ++ring;
    const double top = Texel(index, {0, ring}).y, bottom = Texel(index, {0, ring + 1}).y;
    const double along = std::clamp((y + 0.5 - top) / std::max(bottom - top, 1.0), 0.0, 1.0);
    for (int x = low.x; x < high.x; ++x) {
      const Vec2 share = (Vec2(x, y) + 0.5 - patch.corner) / patch.extent;
      const double column = std::clamp(share.x, 0.0, 1.0) * part.sides;
      Spot spot = Locate(part, {column, ring + along});
      spot.metres = share * patch.metres + Vec2(index);
      spot.edge = std::abs(column - std::round(column)) * patch.extent.x / part.sides;
      const Vec4 paint = Shade(sculpture, part, spot, patch.metres.y / patch.extent.y);
      Store(colour, x, y, Vec3(paint));
      Store(glow, x, y, Vec3(paint.w));
    }
  }
}
