// What a journey adds to the HUD.
#include "campaign/journey/journey.h"
#include "campaign/journey/landmark.h"
#include "campaign/signals.h"
#include "game/avatar.h"
#include "ui/hud/advice.h"
#include "ui/hud/icons.h"
#include "ui/hud/marks.h"

namespace ui {

// Out of view it sits on a ring of its own, well outside that of the creatures' markers.
void DrawGoal(Pen& pen, const World& world, const render::View& view) {
  const campaign::Landmark* goal = campaign::Landmark::Goal(world);
  const Vec2 place = Avatar::Of(world).position;
  if (goal == nullptr || goal->Holds(place)) return;
  const auto seen =
      OnScreen(pen, view, goal->position + upward * (campaign::Landmark::stoneSize + 3));
  const Vec2 outward = Pointing(view, goal->position);
  const Vec2 at = seen.value_or(pen.Size() / 2.0 + outward * pen.Size().y * Vec2(0.42, 0.3));
  if (!seen) DrawSpike(pen, at + outward * 17.0, outward, {6, 11}, Ink::ember);
  pen.Diamond(at, {12, 15}, Ink::night.Faded(0.85));
  pen.Diamond(at, {9, 12}, Ink::ember);
  pen.Diamond(at, {4, 6}, Ink::night);
  const std::string metres = Grouped(std::lround(distance(place, Vec2(goal->position)))) + " m";
  const Vec2 label = at + Vec2(0, !seen && outward.y < 0 ? 30 : -30), reach(32, 11);
  pen.Slab(label - reach, 2.0 * reach, hudPlate);
  pen.Text(label, metres, {Face::Label, Ink::bone, Align::Centre, 0.68});
}

void DrawBossHealth(Pen& pen, const World& world) {
  using Goal = campaign::HuntStage::Goal;
  const campaign::HuntStage* stage = campaign::CurrentWave(world).stage;
  if (stage == nullptr || stage->until != Goal::Wounds) return;
  for (const Enemy* boss : world.All<Enemy>()) {
    if (boss->name != stage->kinds[0]) continue;
    constexpr double healthPanelEnd = 410, widest = 460;
    const Vec2 at(std::max((pen.Size().x - widest) / 2, healthPanelEnd), pen.Size().y - 52);
    const Vec2 bar(std::min(widest, pen.Size().x - at.x - 40), 10);
    pen.Slab(at - Vec2(14, 32), bar + Vec2(28, 44), hudPlate);
    pen.Text(at - Vec2(-4, 16), boss->name, {Face::Label, Ink::bone, Align::Left, 0.8, bar.x});
    pen.Meter(at, bar, boss->health / boss->kind->health, Ink::blood);
    for (const campaign::HuntStage& phase : campaign::Scenario::Of(world).stages) {
      if (phase.until == Goal::Wounds && phase.count < 100)
        pen.Slab(at + Vec2(bar.x * (1 - phase.count / 100), -2), {2.5, bar.y + 4}, Ink::bone);
    }
    return;
  }
}

void DrawPower(Pen& pen, const World& world, const std::string& key, Vec2 corner) {
  const campaign::Journey* journey = campaign::Journey::Of(world);
  if (journey == nullptr || !journey->HasPower()) return;
  const char* stomp = journey->perks.decoy > 0 ? "Stomp, decoy" : "Stomp";
  const std::string text = (journey->perks.stomp > 0 ? stomp : "Decoy") + KeyHint(key);
  const double ready = 1 - journey->untilPower / campaign::Journey::powerSeconds;
  const Type type{Face::Label, ready < 1 ? Ink::ash : Ink::ice, Align::Left, 0.72, 190};
  const double width = std::min(pen.Width(text, type), type.room) + 26;
  pen.Slab(corner, {width, 25}, hudPlate);
  pen.Text(corner + Vec2(14, 12), text, type);
  pen.Slab(corner + Vec2(-2, 23), {width * ready, 3}, type.ink);
}

}  // namespace ui
