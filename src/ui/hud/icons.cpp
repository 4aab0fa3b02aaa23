#include "ui/hud/icons.h"

#include <algorithm>
#include <cmath>

namespace ui {

void DrawEye(Pen& pen, Vec2 at, double size, Ink rim) {
  const auto almond = [&](double x, double y, Ink ink) {
    pen.Shape({at + Vec2(-x, 0), at + Vec2(-0.4 * x, -y), at + Vec2(0.4 * x, -y), at + Vec2(x, 0),
               at + Vec2(0.4 * x, y), at + Vec2(-0.4 * x, y)},
              ink);
  };
  almond(size + 3, 0.56 * size + 2, Ink::night.Faded(0.8));
  almond(size, 0.56 * size, rim);
  pen.Diamond(at, Vec2(0.36, 0.56) * size, Ink::night);
}

void DrawSpike(Pen& pen, Vec2 base, Vec2 outward, Vec2 size, Ink ink) {
  const Vec2 across(-outward.y, outward.x);
  for (const double edge : {2.0, 0.0}) {
    const Vec2 root = base - outward * (0.7 * edge), half = across * (size.x + 1.4 * edge);
    pen.Shape({root - half, root + half, base + outward * (size.y + 1.4 * edge)},
              edge > 0 ? Ink::night.Faded(0.7 * ink.alpha) : ink);
  }
}

void DrawChevron(Pen& pen, Vec2 tip, Vec2 outward, double size, Ink ink) {
  const Vec2 back = tip - outward * (0.7 * size), across = Vec2(-outward.y, outward.x) * size;
  pen.Stroke({back - across, tip, back + across}, 1.5 + 0.22 * size, ink);
}

void DrawArc(Pen& pen, Vec2 centre, double radius, double middle, double half, double width,
             Ink ink) {
  constexpr double degreesPerPiece = 6;
  if (half <= 0) return;
  const int pieces = static_cast<int>(std::ceil(2 * half / degreesPerPiece));
  std::vector<Vec2> points;
  for (int n = 0; n <= pieces; ++n) {
    points.push_back(centre + Heading(middle + half * (2.0 * n / pieces - 1)) * radius);
  }
  pen.Polyline(points, width, ink);
}

void DrawCaption(Pen& pen, double y, std::string_view text, double opacity) {
  if (text.empty() || opacity <= 0) return;
  constexpr double widest = 540, longWord = 50;
  Type type{Face::Text, Ink::bone.Faded(opacity), Align::Centre};
  const double length = pen.Width(text, type);
  // Lines of like length.
  type.room = length / std::max(std::ceil(length / widest), 1.0) + longWord;
  const Vec2 top(pen.Size().x / 2, y - 20), flank(110, pen.ParagraphHeight(text, type) + 16);
  const double half = std::max(type.room / 2 - longWord, 0.0);
  const Ink dusk = hudPlate.Faded(opacity);
  pen.Fade(top - Vec2(half + flank.x, 0), flank, dusk.Faded(0), dusk);
  pen.Fade(top - Vec2(half, 0), {2 * half, flank.y}, dusk, dusk);
  pen.Fade(top + Vec2(half, 0), flank, dusk, dusk.Faded(0));
  pen.Paragraph({top.x, y}, text, type);
}

std::optional<Vec2> Projected(const Pen& pen, const render::View& view, Vec3 place) {
  const Vec4 clip = view.viewProjection * Vec4(place, 1);
  if (clip.w < render::View::nearPlane) return std::nullopt;
  return (Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * pen.Size();
}

std::optional<Vec2> OnScreen(const Pen& pen, const render::View& view, Vec3 place) {
  const std::optional<Vec2> at = Projected(pen, view, place);
  return at && *at == glm::clamp(*at, Vec2(0), pen.Size()) ? at : std::nullopt;
}

Vec2 Pointing(const render::View& view, Vec3 place) {
  const Camera& camera = view.camera;
  const double bearing = Bearing(place - camera.eye) - Bearing(camera.lookAt - camera.eye);
  return {-Sin(bearing), -Cos(bearing)};
}

}  // namespace ui
