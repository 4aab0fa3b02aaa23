// Marks for the enemies out of view, so that the game needs no sound. They stand on a ring round
// the crosshair, clear of the gun, and behind is down. Shape tells the state as well as colour.
#pragma once
#include "engine/world.h"
#include "render/fringes.h"
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

void DrawMarkers(Pen& pen, const World& world, const render::View& view);

// The side to turn to lights up, so that the cue reaches an eye that is looking elsewhere.
void AddTurnFringe(render::Fringes& fringes, const World& world, const render::View& view);

}  // namespace ui
