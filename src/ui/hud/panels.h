// The HUD's fixed parts: health and weapons, the wave or stage, the score, and the crosshair.
#pragma once
#include "campaign/signals.h"
#include "ui/hud/flashes.h"

namespace ui {

inline constexpr double lowHealth = 0.3;  // of the full

// Each `corner` is the one nearest to the picture's own.
void DrawHealth(Pen& pen, const World& world, const Flashes& flashes, Vec2 corner);
void DrawScore(Pen& pen, const World& world, const Flashes& flashes, Vec2 corner);
void DrawWave(Pen& pen, const World& world, Vec2 corner);

void DrawCrosshair(Pen& pen, const World& world, const render::View& view);

// Such as "Wave 2/6" or "Dunes 1/4".
std::string Whereabouts(const World& world);

// What a wave or a stage still needs, such as "12 left" or "2 blindsides".
std::string GoalText(const campaign::WaveStatus& wave);

}  // namespace ui
