#include "ui/hud/flashes.h"

#include <cmath>

#include "campaign/events.h"
#include "game/avatar.h"
#include "media/colour.h"
#include "ui/hud/icons.h"
#include "ui/hud/panels.h"

namespace ui {

constexpr double woundSeconds = 1.4, hitSeconds = 0.25, killSeconds = 1.2, glanceSeconds = 0.7;
constexpr double togetherSeconds = 0.9;  // within which blindsides add up to one figure
constexpr double woundRing = 74, woundHalfArc = 20, woundGap = 2 * woundHalfArc + 10;
constexpr std::size_t mostKills = 8;

bool Struck(const World& world, const Event& event) {
  const auto* blow = campaign::DetailOf<campaign::Blow>(event);
  return event.kind == Event::Kind::Hurt && event.id == world.player &&
         (blow == nullptr || blow->harm == campaign::Harm::Strike ||
          blow->harm == campaign::Harm::Charge);
}

void Flashes::Notice(const World& world) {
  const double dt = 1 / world.rules.tickRate;
  for (Flash* flash : {&hit, &glance, &chain, &blindside, &healed, &flask, &burn}) flash->age += dt;
  for (Flash& flash : wounds) flash.age += dt;
  for (Flash& flash : kills) flash.age += dt;
  const auto addUp = [](Flash& sum, double amount) {
    sum = {.age = 0, .amount = amount + (sum.age < togetherSeconds ? sum.amount : 0)};
  };

  for (const Event& event : world.events) {
    const Flash flash{0, event.point, event.amount};
    if (const auto* healing = campaign::DetailOf<campaign::Healed>(event)) {
      addUp(healed, event.amount);
      if (healing->byPickup) flask = flash;
    } else if (Struck(world, event)) {
      AddWound(world, flash);
    } else if (const auto* blow = campaign::DetailOf<campaign::Blow>(event)) {
      if (blow->harm == campaign::Harm::Burn) burn = flash;
    } else if (event.kind == Event::Kind::Hurt && event.other == world.player) {
      const auto* wounded = campaign::DetailOf<campaign::Wounded>(event);
      const double share = wounded != nullptr ? wounded->share : 1;
      (share < 1 ? glance : hit) = {.age = 0, .amount = share};
    } else if (event.kind == Event::Kind::Kill) {
      const campaign::KillDetail kill = campaign::DetailOfKill(event);
      kill.blindside ? addUp(blindside, event.amount) : kills.push_back(flash);
      chain = {.age = 0, .amount = 1.0 * kill.chain};
    }
  }
  while (kills.size() > mostKills) kills.pop_front();
}

void Flashes::AddWound(const World& world, const Flash& wound) {
  const auto way = [&](const Flash& flash) {
    return Bearing(flash.place - Avatar::Of(world).position);
  };
  std::erase_if(wounds, [&](const Flash& old) {
    return old.age > woundSeconds || std::abs(WrapAngle(way(old) - way(wound))) < woundGap;
  });
  wounds.push_back(wound);
}

void Flashes::AddFringes(render::Fringes& fringes, const World& world) const {
  const media::Colour gore(0x9c0f1e), flame(0xff5a14), ice(Ink::ice.rgb);
  const bool low = Avatar::Of(world).health < lowHealth * world.level->avatar.health;
  double pain = low ? 0.36 + 0.1 * Sin(400 * world.tick / world.rules.tickRate) : 0;
  for (const Flash& wound : wounds) pain = std::max(pain, 0.8 * wound.Fresh(woundSeconds / 2));
  const double cool = std::max(0.4 * flask.Fresh(woundSeconds / 2), 0.6 * blindside.Fresh(0.45));
  for (const int side : {-1, 1}) {
    fringes.Add(side, gore.rgb, pain);
    fringes.Add(side, flame.rgb, 0.7 * std::min(2 * burn.Fresh(0.6), 1.0));
    fringes.Add(side, ice.rgb, cool);
  }
}

void Flashes::DrawWounds(Pen& pen, const render::View& view) const {
  const Vec2 centre = pen.Size() / 2.0;
  for (const Flash& wound : wounds) {
    const double fresh = wound.Fresh(woundSeconds), from = Bearing(Pointing(view, wound.place));
    if (fresh <= 0) continue;
    // Three claw marks.
    for (const double turn : {-0.6, 0.0, 0.6}) {
      const Vec2 ray = Heading(from + turn * woundHalfArc);
      DrawSpike(pen, centre + ray * (woundRing + 22), -ray, {4.5, turn == 0 ? 34 : 24},
                Ink::blood.Faded(std::min(2 * fresh, 1.0)));
    }
  }
}

void Flashes::DrawBlindside(Pen& pen) const {
  constexpr double wordSeconds = 1.3, burstSeconds = 0.35;
  const Vec2 centre = pen.Size() / 2.0;
  if (const double burst = blindside.Fresh(burstSeconds); burst > 0) {
    for (int turn = 15; turn < 360; turn += 30) {
      const Vec2 ray = Heading(turn);
      DrawSpike(pen, centre + ray * (120 - 85 * burst * burst), ray,
                Vec2(4, turn % 60 == 15 ? 46 : 26) * burst,
                Ink::ice.Faded(std::min(2 * burst, 1.0)));
    }
  }
  const double opacity = std::min(4 * blindside.Fresh(wordSeconds), 1.0);
  if (opacity <= 0) return;
  const double swell = 1 + 0.35 * blindside.Fresh(0.15);
  const Vec2 at(centre.x, std::min(centre.y + 190, pen.Size().y - 150));
  Type type{Face::Heading, Ink::ice.Faded(opacity), Align::Centre, 0.85 * swell};
  type.edged = true;
  pen.Text(at, "BLINDSIDE", type);
  type.scale = 0.6 * swell;
  pen.Text(at + Vec2(0, 36 * swell), "+" + Grouped(std::lround(blindside.amount)), type);
}

// A hit shows four ticks round the crosshair, a kill four long blades and its points, and a shot
// that did little a grey shield.
void Flashes::DrawConfirmations(Pen& pen, const render::View& view) const {
  const Vec2 centre = pen.Size() / 2.0;
  const double kill = chain.Fresh(2 * hitSeconds), landed = hit.Fresh(hitSeconds);
  for (int turn = 45; turn < 360; turn += 90) {
    const Vec2 ray = Heading(turn), side = Heading(turn + 90) * 3.5;
    const Vec2 root = centre + ray * (18 - 6 * kill);
    if (kill > 0) {
      pen.Shape({root, root + ray * 7.0 + side, root + ray * 24.0, root + ray * 7.0 - side},
                Ink::blood.Faded(2 * kill));
    } else if (landed > 0) {
      pen.Stroke({centre + ray * 10.0, centre + ray * 18.0}, 2.4, Ink::bone.Faded(2 * landed));
    }
  }
  if (const double fresh = glance.Fresh(glanceSeconds);
      fresh > 0 && glance.age < hit.age && kill == 0) {
    const Ink ink = Ink::ash.Faded(std::min(2 * fresh, 1.0));
    const auto at = [&](double x, double y) { return centre + Vec2(x, y); };
    pen.Stroke(
        {at(0, -25), at(21, -18), at(19, 9), at(0, 27), at(-19, 9), at(-21, -18), at(0, -25)}, 2,
        ink);
    pen.Text(at(0, 46), glance.amount > 0 ? "Little harm" : "No harm",
             {Face::Label, ink, Align::Centre, 0.7});
  }
  for (const Flash& flash : kills) {
    const double fresh = flash.Fresh(killSeconds);
    const std::optional<Vec2> at = OnScreen(pen, view, flash.place + 2.0 * upward);
    if (!at || fresh <= 0) continue;
    pen.Text(*at - Vec2(0, 80 - 40 * fresh * fresh), "+" + Grouped(std::lround(flash.amount)),
             {Face::Label, Ink::ember.Faded(std::min(3 * fresh, 1.0)), Align::Centre});
  }
  DrawBlindside(pen);
}

}  // namespace ui
