#include "ui/hud/panels.h"

#include <cmath>
#include <locale>

#include "campaign/hunt/hunt.h"
#include "game/avatar.h"
#include "ui/controls.h"
#include "ui/hud/icons.h"

namespace ui {

constexpr double healthWidth = 220, numberWidth = 76;
constexpr Vec2 healthPanel{numberWidth + healthWidth + 40, 60};

static double LoadedShare(const Weapon& weapon) {
  return std::min(weapon.sinceShot / weapon.kind->reload, 1.0);
}

// A mark below the crosshair shows where a level shot comes down at its distance d: the gun is then
// raised by the angle a, with sin 2a = g d / v².
void DrawCrosshair(Pen& pen, const World& world, const render::View& view) {
  const Avatar& avatar = Avatar::Of(world);
  if (avatar.weapons.empty()) return;
  const Weapon& weapon = *world.Find<Weapon>(avatar.weapons[avatar.held]);
  const Vec2 centre = pen.Size() / 2.0;
  const double unready = 1 - LoadedShare(weapon);
  const double gap = 7 + 7 * unready;
  pen.Diamond(centre, Vec2(4.2), Ink::night.Faded(0.85));
  pen.Diamond(centre, Vec2(2.4), Ink::bone);
  for (const Vec2 arm : {Vec2(-1, 0), Vec2(1, 0), Vec2(0, -1)}) {
    pen.Stroke({centre + arm * gap, centre + arm * (gap + 8)}, 2.2, Ink::bone);
  }

  // The scatter gun is fired without being chosen, so its reload shows whatever is in hand.
  if (const std::optional<int> gun = ScatterGunOf(world)) {
    const double loaded = LoadedShare(*world.Find<Weapon>(avatar.weapons[*gun]));
    for (const double side : {0, 180}) {
      DrawArc(pen, centre, 32, side, 26 * loaded, 2,
              loaded < 1 ? Ink::ember : Ink::bone.Faded(0.6));
    }
  }

  constexpr double leastGap = 13, lowest = 150;
  const double v = weapon.MuzzleSpeed(world), focal = view.projection[1][1] * centre.y;
  double last = 0;
  for (const int metres : {10, 20, 30, 40, 50, 100, 150}) {
    const double sine = world.rules.gravity * metres / (v * v);
    const double drop = focal * std::tan(std::asin(std::min(sine, 1.0)) / 2);
    if (drop < last + leastGap || drop > lowest || metres > v * weapon.kind->lifetime) continue;
    const Vec2 mark = centre + Vec2(0, last = drop);
    pen.Diamond(mark, {6.5, 3.2}, Ink::night.Faded(0.85));
    pen.Diamond(mark, {4, 1.6}, Ink::bone);
    // The rifle's marks lie over its target, where a number would be in the way.
    if (campaign::Scenario::Of(world).payloads.at(*weapon.name).splash == 0) continue;
    pen.Text(mark + Vec2(11, 0), std::to_string(metres),
             {Face::Label, Ink::bone, Align::Left, 0.55});
  }
}

void DrawHealth(Pen& pen, const World& world, const Flashes& flashes, Vec2 corner) {
  constexpr int segments = 10;
  constexpr double segmentWidth = healthWidth / segments;
  const double health = Avatar::Of(world).health, share = health / world.level->avatar.health;
  const double healed = flashes.healed.Fresh(1);
  const Ink ink = healed > 0 ? Ink::ice : share < lowHealth ? Ink::blood : Ink::bone;
  pen.Slab(corner - Vec2(0, healthPanel.y), healthPanel, hudPlate);
  pen.Text(corner + Vec2(numberWidth / 2 + 14, -31), Grouped(std::llround(std::ceil(health))),
           {Face::Heading, ink, Align::Centre, 0.9, numberWidth - 6});
  for (int i = 0; i < segments; ++i) {
    const Vec2 at = corner + Vec2(numberWidth + 24 + i * segmentWidth, -23), size(19, 13);
    pen.Slab(at, size, Ink::bone.Faded(0.15));
    pen.Slab(at, {size.x * std::clamp(share * segments - i, 0.0, 1.0), size.y}, ink);
  }
  if (healed > 0) {
    pen.Text(corner + Vec2(numberWidth / 2 + 18, -healthPanel.y - 44 + 24 * healed * healed),
             "+" + Grouped(std::lround(std::ceil(flashes.healed.amount))),
             {Face::Heading, Ink::ice.Faded(std::min(3 * healed, 1.0)), Align::Centre, 0.7});
  }
  if (const double cold = campaign::Scenario::Of(world).hunt.cold; cold > 0) {
    const Vec2 tab = corner + Vec2(healthPanel.x - 88, -healthPanel.y - 28);
    pen.Slab(tab, {96, 25}, hudPlate);
    pen.Text(tab + Vec2(14, 12), "Cold", {Face::Label, Ink::ice, Align::Left, 0.72});
    const double fall = std::fmod(world.tick / world.rules.tickRate, 1.0);
    DrawChevron(pen, tab + Vec2(76, 11 + 9 * fall), {0, 1}, 6, Ink::ice.Faded(1 - fall * fall));
  }

  // The weapons' names stand above the bar. The line under each fills as it reloads.
  const Avatar& avatar = Avatar::Of(world);
  const double slot = healthWidth / std::max(static_cast<double>(avatar.weapons.size()), 2.0);
  for (int i = 0; i < std::ssize(avatar.weapons); ++i) {
    const Weapon& weapon = *world.Find<Weapon>(avatar.weapons[i]);
    const Vec2 at = corner + Vec2(numberWidth + 27 + i * slot, -44);
    const Ink tone = i == avatar.held ? Ink::ice : Ink::bone.Faded(0.45);
    const double loaded = LoadedShare(weapon);
    pen.Text(at, *weapon.name, {Face::Label, tone, Align::Left, 0.72, slot - 8});
    pen.Slab(at + Vec2(-1, 11), {(slot - 4) * loaded, i == avatar.held ? 4 : 1.5}, tone);
  }
}

// A chain of blindsides lasts until a blow lands. One of hunters' deaths runs out with time.
void DrawScore(Pen& pen, const World& world, const Flashes& flashes, Vec2 corner) {
  const std::string score = Grouped(world.score);
  const Ink ink = flashes.blindside.Fresh(0.5) > 0 ? Ink::ice : Ink::bone;
  const Type type{Face::Heading, ink, Align::Right, 0.76};
  const double width = std::max(pen.Width(score, type) + 36, 110.0);
  pen.Slab(corner - Vec2(width, 0), {width, 46}, hudPlate);
  pen.Text(corner + Vec2(-16, 22), score, type);

  const campaign::Hunt* hunt = campaign::Hunt::Of(world);
  const bool lasting = hunt != nullptr && hunt->chain > 0;
  const double links = lasting ? hunt->chain : flashes.chain.amount;
  const double left = lasting ? 1 : flashes.chain.Fresh(campaign::chainSeconds);
  const bool broken = hunt != nullptr && !lasting && flashes.blindside.age <= flashes.chain.age;
  if (links < 2 || left <= 0 || broken) return;
  pen.Slab(corner + Vec2(-128, 50), {120, 32}, hudPlate);
  pen.Text(corner + Vec2(-20, 64), "Chain " + Grouped(std::lround(links)),
           {Face::Label, Ink::ember, Align::Right, 0.84 + 0.16 * flashes.chain.Fresh(0.25), 100});
  if (!lasting) pen.Slab(corner + Vec2(-130, 79), {120 * left, 3}, Ink::ember);
}

std::string GoalText(const campaign::WaveStatus& wave) {
  using enum campaign::HuntStage::Goal;
  if (wave.clock < 0) return "in " + Grouped(std::lround(std::ceil(-wave.clock)));
  const std::string count = Grouped(wave.enemiesLeft), plural = wave.enemiesLeft == 1 ? "" : "s";
  if (wave.stage == nullptr) return count + " left";
  switch (wave.stage->until) {
    case Kills: return count + " to kill";
    case Blindsides: return count + " blindside" + plural;
    case Watching: return "watch for " + count + " s";
    case Charges: return count + " charge" + plural;
    case Stone: return count + " blindside" + plural + " at a stone";
    case Ring: return "go through the ring";
    case Wounds: return "bring it down";
  }
  return "";
}

std::string Whereabouts(const World& world) {
  const campaign::WaveStatus wave = campaign::CurrentWave(world);
  const campaign::HuntRules& hunt = campaign::Scenario::Of(world).hunt;
  if (wave.count == 0) return "";
  std::string name = wave.stage == nullptr ? "Wave" : hunt.land.empty() ? "Stage" : hunt.land;
  name[0] = std::toupper(name[0], std::locale::classic());
  return name + ' ' + std::to_string(wave.number) +
         (hunt.endless ? "" : "/" + std::to_string(wave.count));
}

void DrawWave(Pen& pen, const World& world, Vec2 corner) {
  const campaign::WaveStatus wave = campaign::CurrentWave(world);
  if (wave.count == 0) return;
  const std::string name = Whereabouts(world);
  const std::string goal = GoalText(wave);
  const Type small{Face::Label, wave.clock < 0 ? Ink::ice : Ink::ember, Align::Left, 0.8};
  const double indent = pen.Width(name, {Face::Label}) + 32;
  const double width = indent + pen.Width(goal, small) + 18;
  pen.Slab(corner, {width, 46}, hudPlate);
  pen.Text(corner + Vec2(16, 22), name, {Face::Label});
  pen.Text(corner + Vec2(indent, 24), goal, small);
  if (wave.stage == nullptr) return;
  const double done = 1 - wave.enemiesLeft / std::max(wave.stage->count, 1.0);
  pen.Slab(corner + Vec2(-4, 43), {width * done, 3}, Ink::ember);
}

}  // namespace ui
