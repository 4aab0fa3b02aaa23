// The HUD's marks, which follow what is in the world. Shape tells the state as well as colour.
#pragma once
#include "campaign/hunt/beast.h"
#include "render/fringes.h"
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

// For the enemies out of view, so that the game needs no sound. They stand on a ring round the
// crosshair, clear of the gun, and behind is down.
void DrawMarkers(Pen& pen, const World& world, const render::View& view);

// The side to turn to lights up, so that the cue reaches an eye that is looking elsewhere.
void AddTurnFringe(render::Fringes& fringes, const World& world, const render::View& view);

// On the beasts ahead: which count as watched and how much nerve they have left, which are frozen
// and for how long, and which charge.
struct BeastTag {
  enum class Kind { Watched, Glaring, Frozen, Charging };

  Kind kind;
  std::optional<double> meter;  // its nerve, if that can run out; or what is left of its freeze
};

std::optional<BeastTag> TagOf(const campaign::Beast& beast);

// One that is watched from beyond the picture's edge is tagged at that edge.
void DrawTags(Pen& pen, const World& world, const render::View& view);

// What a journey adds: the way to the next stone, the boss's health, a card's power.
void DrawGoal(Pen& pen, const World& world, const render::View& view);
void DrawBossHealth(Pen& pen, const World& world);
void DrawPower(Pen& pen, const World& world, const std::string& key, Vec2 corner);

}  // namespace ui
