#include "lecture/panels/sketch.h"

#include <algorithm>
#include <utility>

namespace lecture {

Sketch::Sketch(Board& onBoard, const render::View& ofView, Area inArea)
    : board(onBoard), view(ofView), area(inArea) {
  board.PushClip(area);
}

Sketch::~Sketch() {
  for (const Placed& label : labels_) board.Tag(label.plate, label.text, label.ink);
  board.PopClip();
}

std::optional<Vec2> Sketch::Project(Vec3 point) const {
  const Vec4 clip = view.viewProjection * Vec4(point, 1);
  if (!(clip.w > render::View::nearPlane / 2)) return std::nullopt;
  return area.At(0.5 + clip.x / clip.w / 2, 0.5 - clip.y / clip.w / 2);
}

double Sketch::RadiusOf(const Sphere& sphere) const {
  return sphere.radius * view.FocalLength() / board.unit /
         std::max(Depth(sphere.centre), render::View::nearPlane);
}

Ray Sketch::RayThrough(Vec2 place) const {
  const BillBoard::Axes axes = BillBoard::Facing(view.camera);
  const Vec2 offset = (place - area.At(0.5, 0.5)) * board.unit / view.FocalLength();
  const Vec3 ahead = Unit(view.camera.lookAt - view.camera.eye);
  return {view.camera.eye,
          (ahead + axes.right * offset.x - axes.up * offset.y) * render::View::farPlane};
}

void Sketch::Line(std::span<const Vec3> points, Ink ink, double width) {
  std::vector<Vec2> run;
  for (std::size_t n = 0; n < points.size(); ++n) {
    // Where the line crosses the near plane, one run ends or the next begins.
    const double depth = Depth(points[n]) - render::View::nearPlane;
    const double last = n == 0 ? depth : Depth(points[n - 1]) - render::View::nearPlane;
    if ((depth > 0) != (last > 0)) {
      run.push_back(
          Project(mix(points[n - 1], points[n], last / (last - depth))).value_or(Vec2(0)));
    }
    if (depth > 0) run.push_back(*Project(points[n]));
    if (depth <= 0 || n + 1 == points.size()) board.Line(std::exchange(run, {}), ink, width);
  }
}

void Sketch::Line(Vec3 from, Vec3 to, Ink ink, double width) {
  Line(std::array{from, to}, ink, width);
}

void Sketch::Outline(Vec3 centre, Vec3 right, Vec3 up, Ink ink, double width) {
  const Vec3 east = centre + right, west = centre - right;
  Line(std::array{east + up, west + up, west - up, east - up, east + up}, ink, width);
}

void Sketch::Dashed(Vec3 from, Vec3 to, Ink ink) {
  constexpr double pieces = 15;
  for (int n = 0; n < pieces; n += 2)
    Line(mix(from, to, n / pieces), mix(from, to, (n + 1) / pieces), ink);
}

void Sketch::Arrow(Vec3 from, Vec3 to, Ink ink) {
  const auto tail = Project(from), head = Project(to);
  if (tail && head) board.Arrow(*tail, *head, ink, 3);
}

void Sketch::Dot(Vec3 point, Ink ink, double radius) {
  if (const auto place = Project(point)) board.Disc(*place, radius, ink);
}

void Sketch::Ring(Vec3 point, Ink ink, double radius) {
  if (const auto place = Project(point)) board.Circle(*place, radius, ink, 2);
}

void Sketch::Label(Area plate, std::string text, Ink ink) {
  labels_.push_back({plate, std::move(text), ink});
}

void Sketch::Label(Vec3 point, std::string text, Ink ink, Vec2 side) {
  const auto place = Project(point);
  if (!place || !area.Contains(*place)) return;
  constexpr double gap = 10;
  const Vec2 size = board.TagSize(text);
  for (const double turn : {0, 45, -45, 90, -90, 180}) {
    const Vec2 way = Heading(Bearing(side) + turn);
    const Vec2 centre =
        *place + way * gap + way / std::max(std::abs(way.x), std::abs(way.y)) * size / 2.0;
    const Area plate{
        max(min(centre - size / 2.0, area.End() - size - gutter), area.corner + gutter), size};
    const auto covers = [&](const Placed& other) {
      return other.plate.Inset(-size / 2.0).Contains(plate.At(0.5, 0.5));
    };
    if (std::ranges::none_of(labels_, covers)) return Label(plate, std::move(text), ink);
  }
}

}  // namespace lecture
