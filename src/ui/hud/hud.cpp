#include "ui/hud/hud.h"

#include <cmath>

#include "campaign/events.h"
#include "campaign/scenario.h"
#include "campaign/signals.h"
#include "game/avatar.h"
#include "game/weapon.h"
#include "ui/hud/markers.h"

namespace ui {

constexpr double hudMargin = 30, healthWidth = 220, numberWidth = 76;
constexpr Vec2 healthPanel{numberWidth + healthWidth + 40, 60};
constexpr double lowHealth = 0.3;  // of the full
constexpr double woundSeconds = 1.4, hitSeconds = 0.25, killSeconds = 1.2;
constexpr double bannerSeconds = 2.6, messageSeconds = 9, helpSeconds = 10;
constexpr std::size_t mostFlashes = 8;
constexpr Ink plate = Ink::night.Faded(0.72);

void Hud::Notice(const World& world) {
  now_ += 1 / world.rules.tickRate;
  for (const Event& event : world.events) {
    const Flash flash{now_, event.point, event.amount};
    if (campaign::Is<campaign::Healed>(event)) healed_ = flash;
    if (event.kind == Event::Kind::Hurt && event.id == world.player) {
      wounds_.push_back(flash);
    } else if (event.kind == Event::Kind::Hurt && event.other == world.player) {
      hit_ = flash;
    } else if (event.kind == Event::Kind::Kill) {
      kills_.push_back(flash);
      chain_ = {.time = now_, .amount = 1.0 * campaign::DetailOfKill(event).chain};
    }
  }
  while (wounds_.size() > mostFlashes) wounds_.pop_front();
  while (kills_.size() > mostFlashes) kills_.pop_front();
}

// A mark below the crosshair shows where a level shot comes down at its distance d: the gun is then
// raised by the angle a, with sin 2a = g d / v².
static void DrawCrosshair(Pen& pen, const World& world, const render::View& view,
                          const Weapon& weapon) {
  const Vec2 centre = pen.Size() / 2.0;
  const double unready = std::max(1 - weapon.sinceShot / weapon.kind->reload, 0.0);
  const double gap = 7 + 7 * unready;
  pen.Diamond(centre, Vec2(4.2), Ink::night.Faded(0.85));
  pen.Diamond(centre, Vec2(2.4), Ink::bone);
  for (const Vec2 arm : {Vec2(-1, 0), Vec2(1, 0), Vec2(0, -1)}) {
    pen.Stroke({centre + arm * gap, centre + arm * (gap + 8)}, 2.2, Ink::bone);
  }

  constexpr double leastGap = 13, lowest = 150;
  const double v = weapon.MuzzleSpeed(world), focal = view.projection[1][1] * centre.y;
  double last = 0;
  for (const int metres : {10, 20, 30, 40, 50, 100, 150}) {
    const double sine = world.rules.gravity * metres / (v * v);
    const double drop = focal * std::tan(std::asin(std::min(sine, 1.0)) / 2);
    if (drop < last + leastGap || drop > lowest) continue;
    const Vec2 mark = centre + Vec2(0, last = drop);
    pen.Diamond(mark, {6.5, 3.2}, Ink::night.Faded(0.85));
    pen.Diamond(mark, {4, 1.6}, Ink::bone);
    // The rifle's marks lie over its target, where a number would be in the way.
    if (campaign::Scenario::Of(world).payloads.at(*weapon.name).splash == 0) continue;
    pen.Text(mark + Vec2(11, 0), std::to_string(metres),
             {Face::Label, Ink::bone, Align::Left, 0.55});
  }
}

// A hit shows four ticks round the crosshair, and a kill four long blades and its points.
void Hud::DrawConfirmations(Pen& pen, const render::View& view) const {
  const Vec2 centre = pen.Size() / 2.0;
  const double kill = Fresh(chain_, 2 * hitSeconds), hit = Fresh(hit_, hitSeconds);
  for (int turn = 45; turn < 360; turn += 90) {
    const Vec2 ray = Heading(turn), side = Heading(turn + 90) * 3.5;
    const Vec2 root = centre + ray * (18 - 6 * kill);
    if (kill > 0) {
      pen.Shape({root, root + ray * 7.0 + side, root + ray * 24.0, root + ray * 7.0 - side},
                Ink::blood.Faded(2 * kill));
    } else if (hit > 0) {
      pen.Stroke({centre + ray * 10.0, centre + ray * 18.0}, 2.4, Ink::bone.Faded(2 * hit));
    }
  }
  for (const Flash& flash : kills_) {
    const double fresh = Fresh(flash, killSeconds);
    const std::optional<Vec2> at = OnScreen(pen, view, flash.place + 2.0 * upward);
    if (!at || fresh <= 0) continue;
    pen.Text(*at - Vec2(0, 80 - 40 * fresh * fresh), "+" + Grouped(std::lround(flash.amount)),
             {Face::Label, Ink::ember.Faded(std::min(3 * fresh, 1.0)), Align::Centre});
  }
}

void Hud::DrawWounds(Pen& pen, const World& world, const render::View& view) const {
  constexpr unsigned gore = 0x9c0f1e;
  constexpr double ring = 120, halfArc = 20, fringe = 130;
  const Vec2 size = pen.Size(), centre = size / 2.0;
  const bool low = Avatar::Of(world).health < lowHealth * world.level->avatar.health;
  double pain = low ? 0.36 + 0.1 * Sin(400 * now_) : 0;
  for (const Flash& wound : wounds_) {
    const double fresh = Fresh(wound, woundSeconds), from = Bearing(Pointing(view, wound.place));
    if (fresh <= 0) continue;
    pain = std::max(pain, 0.7 * Fresh(wound, woundSeconds / 2));
    const auto at = [&](double turn, double out) { return centre + Heading(from + turn) * out; };
    const Ink ink = Ink::blood.Faded(std::min(2 * fresh, 1.0));
    pen.Shape({at(-halfArc, ring), at(0, ring + 13), at(halfArc, ring), at(0, ring + 1)}, ink);
    pen.Shape({at(-5, ring + 6), at(0, ring + 36), at(5, ring + 6)}, ink);
  }
  const double healed = 0.4 * Fresh(healed_, woundSeconds / 2);
  const Ink tint = healed > 0 ? Ink::ice.Faded(healed) : Ink{gore, pain};
  if (tint.alpha <= 0) return;
  pen.Fade({0, 0}, {fringe, size.y}, tint, tint.Faded(0));
  pen.Fade({size.x - fringe, 0}, {fringe, size.y}, tint.Faded(0), tint);
}

void Hud::DrawHealth(Pen& pen, const World& world, Vec2 corner) const {
  constexpr int segments = 10;
  constexpr double segmentWidth = healthWidth / segments;
  const double health = Avatar::Of(world).health, share = health / world.level->avatar.health;
  const Ink ink = Fresh(healed_, 1) > 0 ? Ink::ice : share < lowHealth ? Ink::blood : Ink::bone;
  pen.Slab(corner - Vec2(0, healthPanel.y), healthPanel, plate);
  pen.Text(corner + Vec2(numberWidth / 2 + 14, -31), Grouped(std::llround(std::ceil(health))),
           {Face::Heading, ink, Align::Centre, 0.9, numberWidth - 6});
  for (int i = 0; i < segments; ++i) {
    const Vec2 at = corner + Vec2(numberWidth + 24 + i * segmentWidth, -23), size(19, 13);
    pen.Slab(at, size, Ink::bone.Faded(0.15));
    pen.Slab(at, {size.x * std::clamp(share * segments - i, 0.0, 1.0), size.y}, ink);
  }

  // The weapons' names stand above the bar. The line under each fills as it reloads.
  const Avatar& avatar = Avatar::Of(world);
  const double slot = healthWidth / std::max(static_cast<double>(avatar.weapons.size()), 2.0);
  for (int i = 0; i < std::ssize(avatar.weapons); ++i) {
    const Weapon& weapon = *world.Find<Weapon>(avatar.weapons[i]);
    const Vec2 at = corner + Vec2(numberWidth + 27 + i * slot, -44);
    const Ink tone = i == avatar.held ? Ink::ice : Ink::bone.Faded(0.45);
    const double loaded = std::min(weapon.sinceShot / weapon.kind->reload, 1.0);
    pen.Text(at, *weapon.name, {Face::Label, tone, Align::Left, 0.72, slot - 8});
    pen.Slab(at + Vec2(-1, 11), {(slot - 4) * loaded, i == avatar.held ? 4 : 1.5}, tone);
  }
}

void Hud::DrawScore(Pen& pen, const World& world, Vec2 corner) const {
  const std::string score = Grouped(world.score);
  const Type type{Face::Heading, Ink::bone, Align::Right, 0.76};
  const double width = std::max(pen.Width(score, type) + 36, 110.0);
  pen.Slab(corner - Vec2(width, 0), {width, 46}, plate);
  pen.Text(corner + Vec2(-16, 22), score, type);
  const double left = Fresh(chain_, campaign::chainSeconds);
  if (chain_.amount < 2 || left <= 0) return;
  pen.Slab(corner + Vec2(-128, 50), {120, 32}, plate);
  pen.Text(corner + Vec2(-20, 64), "Chain " + Grouped(std::lround(chain_.amount)),
           {Face::Label, Ink::ember, Align::Right, 0.84 + 0.16 * Fresh(chain_, hitSeconds), 100});
  pen.Slab(corner + Vec2(-130, 79), {120 * left, 3}, Ink::ember);
}

static void DrawWave(Pen& pen, const campaign::WaveStatus& wave, Vec2 corner) {
  if (wave.count == 0) return;
  const bool resting = wave.clock < 0;
  const std::string name = "Wave " + std::to_string(wave.number) + "/" + std::to_string(wave.count);
  const std::string state = resting ? "in " + Grouped(std::lround(std::ceil(-wave.clock)))
                                    : Grouped(wave.enemiesLeft) + " left";
  const Type small{Face::Label, resting ? Ink::ice : Ink::ember, Align::Left, 0.8};
  const double width = pen.Width(name, {Face::Label}) + 32;
  pen.Slab(corner, {width + pen.Width(state, small) + 18, 46}, plate);
  pen.Text(corner + Vec2(16, 22), name, {Face::Label});
  pen.Text(corner + Vec2(width, 24), state, small);
}

// Running text on a band of dusk that fades out to either side.
static void DrawCaption(Pen& pen, double y, std::string_view text, double opacity) {
  if (text.empty() || opacity <= 0) return;
  constexpr double widest = 540, longWord = 50;
  Type type{Face::Text, Ink::bone.Faded(opacity), Align::Centre};
  const double length = pen.Width(text, type);
  type.room =
      length / std::max(std::ceil(length / widest), 1.0) + longWord;  // lines of like length
  const Vec2 top(pen.Size().x / 2, y - 20), flank(110, pen.ParagraphHeight(text, type) + 16);
  const double half = std::max(type.room / 2 - longWord, 0.0);
  const Ink dusk = plate.Faded(opacity);
  pen.Fade(top - Vec2(half + flank.x, 0), flank, dusk.Faded(0), dusk);
  pen.Fade(top - Vec2(half, 0), {2 * half, flank.y}, dusk, dusk);
  pen.Fade(top + Vec2(half, 0), flank, dusk, dusk.Faded(0));
  pen.Paragraph({top.x, y}, text, type);
}

// How much shows of something that lasts this long: it fades in and out.
static double Showing(double age, double seconds) {
  return std::clamp(std::min(5 * age, 2 * (seconds - age)), 0.0, 1.0);
}

static void DrawWaveBanner(Pen& pen, const campaign::WaveStatus& wave) {
  const double top = pen.Size().y * 0.09 + 56;
  const std::string name = wave.number == wave.count && wave.count > 1
                               ? "Last wave"
                               : "Wave " + std::to_string(wave.number);
  pen.Text({pen.Size().x / 2, top}, name,
           {Face::Heading, Ink::bone.Faded(Showing(wave.clock, bannerSeconds)), Align::Centre});
  DrawCaption(pen, top + 52, wave.message, Showing(wave.clock, messageSeconds));
}

void Hud::DrawHint(Pen& pen, const World& world) const {
  constexpr double warning = 2;  // metres from the edge
  const Vec2 place = Avatar::Of(world).position;
  const double arena = world.level->arena;
  const Vec2 room = world.ground->size / 2.0 - abs(place);
  const double y = pen.Size().y - 150;
  if (std::min(room.x, room.y) < warning || (arena > 0 && length(place) > arena - warning)) {
    DrawCaption(pen, y, "The hunting ground ends here.", 1);
  } else {
    DrawCaption(pen, y, help, Showing(now_, helpSeconds));
  }
}

void Hud::Draw(Pen& pen, const World& world, const render::View& view) const {
  const Avatar& avatar = Avatar::Of(world);
  const campaign::WaveStatus wave = campaign::CurrentWave(world);
  DrawWounds(pen, world, view);
  if (avatar.health <= 0) return;

  // On a very wide screen the corners come in to where a 2:1 screen has them.
  const Vec2 size = pen.Size();
  const double side = hudMargin + std::max(size.x - 2 * size.y, 0.0) / 2;
  DrawHealth(pen, world, {side, size.y - hudMargin});
  DrawWave(pen, wave, {side, hudMargin});
  DrawScore(pen, world, {size.x - side, hudMargin});
  DrawWaveBanner(pen, wave);
  DrawHint(pen, world);
  DrawMarkers(pen, world, view, {side + healthPanel.x, size.y - hudMargin - healthPanel.y});
  if (!avatar.weapons.empty()) {
    DrawCrosshair(pen, world, view, *world.Find<Weapon>(avatar.weapons[avatar.held]));
  }
  DrawConfirmations(pen, view);
}

}  // namespace ui
