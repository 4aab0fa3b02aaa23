#include "ui/toolkit/pen.h"

#include <algorithm>
#include <cstdio>

#include "media/colour.h"
#include "render/gl/gl.h"

namespace ui {

constexpr double lineSpacing = 24;
constexpr std::size_t mostLines = 6;  // a user's text may be of any length

ImU32 Ink::Packed() const {
  const auto opacity = static_cast<unsigned>(std::clamp(alpha, 0.0, 1.0) * 255);
  return IM_COL32(rgb >> 16, (rgb >> 8) & 255U, rgb & 255U, opacity);
}

Pen::Pen(const Gui& gui)
    : unit(gui.Unit()),
      list_(*ImGui::GetBackgroundDrawList()),
      fonts_(gui.GetFonts()),
      size_(FromPixels({ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y})) {}

ImVec2 Pen::ToPixels(Vec2 points) const {
  return {static_cast<float>(points.x * unit), static_cast<float>(points.y * unit)};
}

double Pen::Width(std::string_view text, const Type& type) const {
  if (text.empty()) return 0;
  return fonts_.Width(type.face, text) * type.scale / unit;
}

double Pen::Text(Vec2 at, std::string_view text, Type type) {
  text = text.substr(0, text.find('\n'));
  const double natural = Width(text, type);
  if (natural <= 0) return 0;
  const double width = std::min(natural, type.room);
  const double pixels = fonts_.Pixels(type.face) * type.scale * width / natural;
  if (pixels < 1) return 0;  // it could not be read, and ImGui 1.92 crashes on it
  const Vec2 corner = at - Vec2(width * static_cast<int>(type.align), pixels / unit) / 2.0;
  const auto print = [&](double offset, Ink ink) {
    const glm::vec2 place(glm::round(corner * unit) + offset * Vec2(0.6, 1));
    fonts_.Draw(list_, type.face, static_cast<float>(pixels), {place.x, place.y}, ink.Packed(),
                text);
  };
  constexpr double shadowDrop = 0.05;  // of the letters' height
  if (type.ink.rgb != Ink::night.rgb) {
    print(std::max(pixels * shadowDrop, 1.7), Ink::night.Faded(0.75 * type.ink.alpha));
  }
  // The edge fades first, or it would show through fading letters as a second word.
  const double edge = std::min(1.5 * pixels * shadowDrop, 1.7);
  if (type.edged) print(-edge, Ink::night.Faded(0.75 * std::pow(type.ink.alpha, 4)));
  print(0, type.ink);
  return width;
}

std::vector<std::string_view> Pen::Wrap(std::string_view text, const Type& type) const {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < mostLines) {
    std::string_view line = text.substr(0, text.find('\n'));
    // Wide enough for any line that fits, so that an endless text costs no more than a short one.
    line = line.substr(0, static_cast<std::size_t>(std::max(type.room, 0.0)));
    while (Width(line, type) > type.room && line.rfind(' ') != std::string_view::npos) {
      line = line.substr(0, line.rfind(' '));
    }
    lines.push_back(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

double Pen::ParagraphHeight(std::string_view text, const Type& type) const {
  return static_cast<double>(Wrap(text, type).size()) * lineSpacing;
}

double Pen::Paragraph(Vec2 at, std::string_view text, const Type& type) {
  double height = 0;
  for (const std::string_view line : Wrap(text, type)) {
    Text(at + Vec2(0, height), line, type);
    height += lineSpacing;
  }
  return height;
}

void Pen::Shape(std::initializer_list<Vec2> convex, Ink ink) {
  std::vector<ImVec2> points;
  for (const Vec2 point : convex) points.push_back(ToPixels(point));
  // ImGui smooths the edges of clockwise shapes only.
  const Vec2 first = convex.begin()[1] - convex.begin()[0];
  const Vec2 second = convex.begin()[2] - convex.begin()[1];
  if (first.x * second.y < first.y * second.x) std::ranges::reverse(points);
  list_.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), ink.Packed());
}

void Pen::Slab(Vec2 corner, Vec2 size, Ink ink) {
  if (size.x <= 0) return;
  const Vec2 lean(slant * size.y / 2, 0), across(size.x, 0), down(0, size.y);
  Shape({corner + lean, corner + across + lean, corner + size - lean, corner + down - lean}, ink);
}

void Pen::Meter(Vec2 corner, Vec2 size, double share, Ink ink) {
  Slab(corner - 1.5, size + 3.0, Ink::night.Faded(0.7 * ink.alpha));
  Slab(corner, size, Ink::bone.Faded(0.16 * ink.alpha));
  Slab(corner, {size.x * std::clamp(share, 0.0, 1.0), size.y}, ink);
}

void Pen::Diamond(Vec2 centre, Vec2 reach, Ink ink) {
  const Vec2 x(reach.x, 0), y(0, reach.y);
  Shape({centre - x, centre - y, centre + x, centre + y}, ink);
}

void Pen::Fade(Vec2 corner, Vec2 size, Ink left, Ink right) {
  list_.AddRectFilledMultiColor(ToPixels(corner), ToPixels(corner + size), left.Packed(),
                                right.Packed(), right.Packed(), left.Packed());
}

void Pen::PlainLine(std::span<const Vec2> points, double width, Ink ink) {
  std::vector<ImVec2> line;
  for (const Vec2 point : points) line.push_back(ToPixels(point));
  list_.AddPolyline(line.data(), static_cast<int>(line.size()), ink.Packed(), 0,
                    static_cast<float>(width * unit));
}

void Pen::Polyline(std::span<const Vec2> points, double width, Ink ink) {
  constexpr double edge = 2.4;
  PlainLine(points, width + edge, Ink::night.Faded(0.85 * ink.alpha));
  PlainLine(points, width, ink);
}

void ClearTo(Ink ink) {
  const glm::vec3 colour = media::Colour(ink.rgb).rgb;
  glClearColor(colour.r, colour.g, colour.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

std::string Grouped(long long number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) text.insert(at, ",");
  return text;
}

std::string Fixed(double number, int decimals) {
  char text[64];
  std::snprintf(text, sizeof text, "%.*f", decimals, number);
  const bool zero = std::string_view(text).find_first_not_of("-0.") == std::string_view::npos;
  return zero && text[0] == '-' ? text + 1 : text;
}

}  // namespace ui
