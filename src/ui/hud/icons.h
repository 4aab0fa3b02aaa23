// The shapes that the HUD's marks are made of. Angles are degrees on the screen, clockwise from
// the right.
#pragma once
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

inline constexpr Ink hudPlate = Ink::night.Faded(0.72);

void DrawEye(Pen& pen, Vec2 at, double size, Ink rim);

// A triangle with a dark edge. `size` is half its width, and its length.
void DrawSpike(Pen& pen, Vec2 base, Vec2 outward, Vec2 size, Ink ink);

void DrawChevron(Pen& pen, Vec2 tip, Vec2 outward, double size, Ink ink);
void DrawArc(Pen& pen, Vec2 centre, double radius, double middle, double half, double width,
             Ink ink);

// Running text on a band of dusk that fades out to either side.
void DrawCaption(Pen& pen, double y, std::string_view text, double opacity);

// Where a place in the world shows, in points, if it is ahead; it may lie beyond the picture.
std::optional<Vec2> Projected(const Pen& pen, const render::View& view, Vec3 place);

// The same, only if it is in view.
std::optional<Vec2> OnScreen(const Pen& pen, const render::View& view, Vec3 place);

// The direction on the screen that stands for the way to a place. Behind is down.
Vec2 Pointing(const render::View& view, Vec3 place);

}  // namespace ui
