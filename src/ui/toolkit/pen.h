// The game's own style of drawing over the picture: slanted slabs and barbed capitals in the
// creatures' colours. Places are in points from the top left corner. Text is never a format.
#pragma once
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "base/maths.h"
#include "ui/toolkit/gui.h"

namespace ui {

struct Ink {
  unsigned rgb;
  double alpha = 1;

  constexpr Ink Faded(double share) const { return {rgb, alpha * share}; }
  ImU32 Packed() const;

  static const Ink night, bone, ash, blood, ember, ice;
};
inline constexpr Ink Ink::night{0x171226}, Ink::bone{0xfff4de}, Ink::ash{0xc4b8c8},
    Ink::blood{0xd5342f}, Ink::ember{0xffc84a}, Ink::ice{0x7ce8e4};

enum class Align { Left, Centre, Right };

struct Type {
  Face face = Face::Text;
  Ink ink = Ink::bone;
  Align align = Align::Left;
  double scale = 1;
  double room = 1e6;   // a longer line shrinks to this width
  bool edged = false;  // dark all round, for words that lie on the picture with no plate
};

// Draws between Gui::Begin and Gui::End.
class Pen {
 public:
  static constexpr double slant = 0.18;  // how far an upright edge leans right, for its height

  explicit Pen(const Gui& gui);

  Vec2 Size() const { return size_; }
  Vec2 FromPixels(Vec2 pixels) const { return pixels / unit; }
  ImVec2 ToPixels(Vec2 points) const;

  // One line, with `at.y` through its middle. Returns its width.
  double Text(Vec2 at, std::string_view text, Type type = {});
  double Width(std::string_view text, const Type& type) const;
  // Running text, wrapped to `type.room`, with its first line at `at`. Returns its height.
  double Paragraph(Vec2 at, std::string_view text, const Type& type);
  double ParagraphHeight(std::string_view text, const Type& type) const;

  void Shape(std::initializer_list<Vec2> convex, Ink ink);
  void Slab(Vec2 corner, Vec2 size, Ink ink);
  void Meter(Vec2 corner, Vec2 size, double share, Ink ink);
  void Diamond(Vec2 centre, Vec2 reach, Ink ink);
  void Fade(Vec2 corner, Vec2 size, Ink left, Ink right);
  void Veil(Ink ink) { Fade({0, 0}, size_, ink, ink); }  // over the whole picture
  // Joined lines with a dark edge, which show on snow and on shade alike.
  void Polyline(std::span<const Vec2> points, double width, Ink ink);
  void Stroke(std::initializer_list<Vec2> points, double width, Ink ink) {
    Polyline({points.begin(), points.size()}, width, ink);
  }

  const double unit;  // pixels in a point

 protected:
  void PlainLine(std::span<const Vec2> points, double width, Ink ink);

  ImDrawList& list_;

 private:
  std::vector<std::string_view> Wrap(std::string_view text, const Type& type) const;

  Fonts& fonts_;
  Vec2 size_;
};

// Fills the current framebuffer at once, under all that a pen draws.
void ClearTo(Ink ink);

// 12345 as "12,345".
std::string Grouped(long long number);

// With this many decimals, and never as "-0.0".
std::string Fixed(double number, int decimals);

}  // namespace ui
