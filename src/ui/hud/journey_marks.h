// What a journey adds to the HUD: the way to the next stone, the boss's health, a card's power.
#pragma once
#include "engine/world.h"
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

void DrawGoal(Pen& pen, const World& world, const render::View& view);
void DrawBossHealth(Pen& pen, const World& world);
void DrawPower(Pen& pen, const World& world, const std::string& key, Vec2 corner);

}  // namespace ui
