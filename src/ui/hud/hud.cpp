#include "ui/hud/hud.h"

#include "campaign/events.h"
#include "campaign/scenario.h"
#include "game/avatar.h"
#include "ui/hud/icons.h"
#include "ui/hud/marks.h"
#include "ui/hud/panels.h"

namespace ui {

constexpr double hudMargin = 30;
constexpr double bannerSeconds = 2.6, messageSeconds = 9, helpSeconds = 10;

void Hud::Notice(const World& world) {
  now_ += 1 / world.rules.tickRate;
  flashes_.Notice(world);
  if (world.tick > 1 && std::ranges::any_of(world.events, campaign::Is<campaign::LandEntered>))
    arrived_ = now_;
}

// How much shows of something that lasts this long: it fades in and out.
static double Showing(double age, double seconds) {
  return std::clamp(std::min(5 * age, 2 * (seconds - age)), 0.0, 1.0);
}

// A stage begins in mid-fight, so its words keep to the top. A coach's stay for the whole of it.
static void DrawBanner(Pen& pen, const campaign::WaveStatus& wave, bool coach) {
  if (wave.stage != nullptr) {
    return DrawCaption(pen, 112, wave.message,
                       Showing(wave.clock, coach ? boundless : messageSeconds));
  }
  const double top = pen.Size().y * 0.09 + 56;
  const std::string name = wave.number == wave.count && wave.count > 1
                               ? "Last wave"
                               : "Wave " + std::to_string(wave.number);
  pen.Text({pen.Size().x / 2, top}, name,
           {Face::Heading, Ink::bone.Faded(Showing(wave.clock, bannerSeconds)), Align::Centre});
  DrawCaption(pen, top + 52, wave.message, Showing(wave.clock, messageSeconds));
}

static void DrawAdvice(Pen& pen, const Advice& advice, double y) {
  const Ink ink = std::array{Ink::bone, Ink::ice, Ink::ember}[static_cast<int>(advice.tone)];
  const Type type{Face::Label, ink, Align::Centre, 0.92, pen.Size().x - 120};
  const Vec2 at(pen.Size().x / 2, y);
  const Vec2 size(std::min(pen.Width(advice.text, type), type.room) + 40, 36);
  pen.Slab(at - size / 2.0, size, Ink::night.Faded(0.85));
  pen.Text(at, advice.text, type);
  if (!advice.meter) return;
  pen.Slab(at + Vec2(-size.x / 2 - 3, 16), {size.x * std::min(*advice.meter, 1.0), 5}, Ink::blood);
}

render::Fringes Hud::Fringes(const World& world, const render::View& view) const {
  render::Fringes fringes;
  flashes_.AddFringes(fringes, world);
  if (Avatar::Of(world).health > 0) AddTurnFringe(fringes, world, view);
  return fringes;
}

void Hud::Draw(Pen& pen, const World& world, const render::View& view) const {
  const campaign::WaveStatus wave = campaign::CurrentWave(world);
  flashes_.DrawWounds(pen, view);
  if (Avatar::Of(world).health <= 0) return;
  DrawGoal(pen, world, view);
  DrawTags(pen, world, view);
  DrawMarkers(pen, world, view);

  // On a very wide screen the corners come in to where a 2:1 screen has them.
  const Vec2 size = pen.Size();
  const double side = hudMargin + std::max(size.x - 2 * size.y, 0.0) / 2;
  DrawHealth(pen, world, flashes_, {side, size.y - hudMargin});
  DrawPower(pen, world, keys.jump, {side + 12, size.y - hudMargin - 88});
  DrawBossHealth(pen, world);
  DrawWave(pen, world, {side, hudMargin});
  DrawScore(pen, world, flashes_, {size.x - side, hudMargin});
  DrawBanner(pen, wave, campaign::Scenario::Of(world).hunt.coach);
  DrawCrosshair(pen, world, view);
  flashes_.DrawConfirmations(pen, view);
  if (const std::optional<Advice> advice = AdviceFor(world, keys)) {
    DrawAdvice(pen, *advice, size.y - 112);
  } else {
    DrawCaption(pen, size.y - 172, help, Showing(now_, helpSeconds));
  }
  DrawCaption(pen, size.y - 220, said_, Showing(now_ - saidAt_, bannerSeconds));

  // A new land fades in from the loading screen's dark.
  const Ink dark = Ink::night.Faded(std::clamp(1 - (now_ - arrived_), 0.0, 1.0));
  if (dark.alpha > 0) pen.Veil(dark);
}

}  // namespace ui
