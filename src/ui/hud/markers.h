// Marks at the picture's edge for the enemies out of view, so that the game needs no sound.
// Behind is down. The shape tells the state: a diamond idles, an eye hunts, a spiked eye strikes.
#pragma once
#include "engine/world.h"
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

// `panel` is the top right corner of what fills the bottom left of the screen.
void DrawMarkers(Pen& pen, const World& world, const render::View& view, Vec2 panel);

// Where a marker that points this way stands on a screen of this size: on an oval that rises over
// the panel.
Vec2 MarkerPlace(Vec2 screen, Vec2 panel, Vec2 outward);

// Where a place in the world shows, in points, if it is in view.
std::optional<Vec2> OnScreen(const Pen& pen, const render::View& view, Vec3 place);

// The direction on the screen that stands for the way to a place.
Vec2 Pointing(const render::View& view, Vec3 place);

}  // namespace ui
