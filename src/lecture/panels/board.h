// What a lecture draws with, on top of the game's pen: boxes, discs, arrows and tags, in points.
#pragma once
#include <functional>
#include <span>

#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace lecture {

using ui::Align;
using ui::Face;
using ui::Ink;
using ui::Type;

struct Area {
  Vec2 corner{0}, size{0};

  Vec2 End() const { return corner + size; }
  Vec2 At(double across, double down) const { return corner + size * Vec2(across, down); }
  Area Inset(Vec2 margin) const { return {corner + margin, size - 2.0 * margin}; }
  bool Contains(Vec2 point) const { return clamp(point, corner, End()) == point; }
  Area Fit(double aspect) const;  // the largest part of this shape, in the middle

  // Each takes a strip off one side, and returns it.
  Area CutTop(double height);
  Area CutBottom(double height);
  Area CutLeft(double width);
  Area CutRight(double width);
};

inline constexpr Ink slateInk{0x272040}, lineInk{0x4d4468}, paperInk{0xfaf6ec};
inline constexpr Ink roseInk{0xff8f9c}, leafInk{0xb4e878};
inline constexpr double rowHeight = 23, gutter = 4;

// Told of each text that can be seen, and of the share of its full size at which it is drawn.
using Reader = std::function<void(std::string_view text, double share)>;

class Board : public ui::Pen {
 public:
  explicit Board(const ui::Gui& gui, Reader reader = {})
      : ui::Pen(gui), reader_(std::move(reader)) {}

  double Text(Vec2 at, std::string_view text, Type type = {});
  double Paragraph(Vec2 at, std::string_view text, const Type& type);

  // Turns all that is drawn so far into dark ink on paper.
  void Lighten();

  void Box(Area area, Ink ink);
  void Disc(Vec2 centre, double radius, Ink ink);
  void Circle(Vec2 centre, double radius, Ink ink, double width = 2.5);
  void Line(std::span<const Vec2> points, Ink ink, double width = 2.5);
  void Arrow(Vec2 from, Vec2 to, Ink ink, double width = 2.5);
  void Picture(Area area, unsigned texture);

  // Text on a plate, which reads over anything.
  Vec2 TagSize(std::string_view text) const { return {Width(text, {}) + 12, rowHeight}; }
  void Tag(Area plate, std::string_view text, Ink ink, Ink ground = Ink::night.Faded(0.85));

  // A key as it looks on the keyboard, from `left` on. Returns its width.
  double KeyCap(Vec2 left, std::string_view label);

  void PushClip(Area area);
  void PopClip() { list_.PopClipRect(); }

  render::Viewport ViewportOf(Area area) const;

 private:
  void Tell(double y, std::string_view text, double share) const;

  Reader reader_;
};

}  // namespace lecture
