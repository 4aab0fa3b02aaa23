// Marks at the picture's edge for the enemies out of view, so that the game needs no sound.
// Behind is down. The shape tells the state: a diamond idles, an eye hunts, a spiked eye strikes.
#pragma once
#include "engine/world.h"
#include "render/view.h"
#include "ui/pen.h"

void DrawMarkers(Pen& pen, const World& world, const View& view);

// Where a place in the world shows, in points, if it is in view.
std::optional<Vec2> OnScreen(const Pen& pen, const View& view, Vec3 place);

// The direction on the screen that stands for the way to a place.
Vec2 Pointing(const View& view, Vec3 place);
