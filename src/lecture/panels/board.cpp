#include "lecture/panels/board.h"

#include <algorithm>
#include <cstdint>

namespace lecture {

Area Area::CutTop(double height) {
  const Area strip{corner, {size.x, height}};
  corner.y += height;
  size.y -= height;
  return strip;
}

Area Area::CutBottom(double height) {
  size.y -= height;
  return {At(0, 1), {size.x, height}};
}

Area Area::CutLeft(double width) {
  const Area strip{corner, {width, size.y}};
  corner.x += width;
  size.x -= width;
  return strip;
}

Area Area::CutRight(double width) {
  size.x -= width;
  return {At(1, 0), {width, size.y}};
}

Area Area::Fit(double aspect) const {
  return Inset((size - Vec2(aspect, 1) * std::min(size.x / aspect, size.y)) / 2.0);
}

void Board::Tell(double y, std::string_view text, double share) const {
  const bool seen = y * unit > list_.GetClipRectMin().y && y * unit < list_.GetClipRectMax().y;
  if (reader_ && seen) reader_(text, share);
}

double Board::Text(Vec2 at, std::string_view text, Type type) {
  const double width = Pen::Text(at, text, type);
  if (reader_ && width > 0) Tell(at.y, text, width / Width(text, {type.face}));
  return width;
}

double Board::Paragraph(Vec2 at, std::string_view text, const Type& type) {
  const double height = Pen::Paragraph(at, text, type);
  Tell(at.y + height - rowHeight, text, type.scale);
  return height;
}

void Board::Lighten() {
  constexpr std::pair<Ink, Ink> inks[] = {{Ink::night, paperInk}, {slateInk, {0xe9e2d4}},
                                          {lineInk, {0xc4bbd0}},  {Ink::bone, {0x1b1530}},
                                          {Ink::ash, {0x4f4760}}, {Ink::ember, {0x9c4400}},
                                          {Ink::ice, {0x005f73}}, {Ink::blood, {0xf2998a}},
                                          {roseInk, {0xb3184a}},  {leafInk, {0x2c6600}}};
  for (ImDrawVert& vertex : list_.VtxBuffer) {
    for (const auto& [dark, light] : inks) {
      if ((vertex.col | IM_COL32_A_MASK) != dark.Packed()) continue;
      vertex.col = (vertex.col & IM_COL32_A_MASK) | light.Faded(0).Packed();
      break;
    }
  }
}

void Board::Box(Area area, Ink ink) {
  list_.AddRectFilled(ToPixels(area.corner), ToPixels(area.End()), ink.Packed());
}

void Board::Disc(Vec2 centre, double radius, Ink ink) {
  const ImVec2 at = ToPixels(centre);
  list_.AddCircleFilled(at, static_cast<float>((radius + 1.5) * unit), Ink::night.Packed());
  list_.AddCircleFilled(at, static_cast<float>(radius * unit), ink.Packed());
}

void Board::Circle(Vec2 centre, double radius, Ink ink, double width) {
  const int sides = radius < 10 ? 12 : 48;
  std::vector<Vec2> points;
  for (int n = 0; n <= sides; ++n) points.push_back(centre + Heading(360.0 * n / sides) * radius);
  Line(points, ink, width);
}

void Board::Line(std::span<const Vec2> points, Ink ink, double width) {
  // All but hairlines get a dark edge, to show on sky and on shade alike.
  if (width >= 2) PlainLine(points, width + 2.5, Ink::night.Faded(0.7 * ink.alpha));
  PlainLine(points, width, ink);
}

void Board::Arrow(Vec2 from, Vec2 to, Ink ink, double width) {
  const Vec2 head = Unit(to - from) * (7 + 2 * width), across = Vec2(-head.y, head.x) / 2.0;
  Line(std::array{from, to - head}, ink, width);
  Shape({to, to - head + across, to - head - across}, ink);
}

void Board::Picture(Area area, unsigned texture) {
  // ImTextureID is a pointer in some versions of ImGui and a number in others.
  list_.AddImage((ImTextureID)std::uintptr_t{texture}, ToPixels(area.corner), ToPixels(area.End()));
}

void Board::Tag(Area plate, std::string_view text, Ink ink, Ink ground) {
  Slab(plate.corner, plate.size, ground);
  Text(plate.At(0.5, 0.5), text, {.ink = ink, .align = Align::Centre, .room = plate.size.x - 8});
}

double Board::KeyCap(Vec2 left, std::string_view label) {
  const Type type{Face::Mono, Ink::night, Align::Centre};
  const Vec2 size(Width(label, type) + 9, 19);
  Box({left - Vec2(0, size.y / 2), size}, Ink::bone);
  Text(left + Vec2(size.x / 2, 0), label, type);
  return size.x;
}

void Board::PushClip(Area area) {
  list_.PushClipRect(ToPixels(area.corner), ToPixels(area.End()), true);
}

render::Viewport Board::ViewportOf(Area area) const {
  const glm::ivec2 low(round(Vec2(area.corner.x, Size().y - area.End().y) * unit));
  const glm::ivec2 size(max(round(area.size * unit), 1.0));
  return {low.x, low.y, size.x, size.y};
}

}  // namespace lecture
