// What has just happened, shown for a moment: hits, kills and blindsides, wounds and healing.
#pragma once
#include <deque>

#include "engine/world.h"
#include "render/fringes.h"
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

// Whether this is the avatar's Hurt by a blow or a bullet, and not by what only drains it.
bool Struck(const World& world, const Event& event);

struct Flash {
  double age = 1e9;  // seconds
  Vec3 place{0};
  double amount = 0;

  // From 1, as it happens, to 0 when it is `seconds` old.
  double Fresh(double seconds) const { return std::max(1 - age / seconds, 0.0); }
};

struct Flashes {
  void Notice(const World& world);  // after every tick

  void AddFringes(render::Fringes& fringes, const World& world) const;
  void DrawWounds(Pen& pen, const render::View& view) const;
  void DrawConfirmations(Pen& pen, const render::View& view) const;

  Flash hit, glance;  // the latter's amount is the share that got through
  Flash chain;        // the last kill, with the length of its chain
  Flash blindside;    // with the points of all that came close together
  Flash healed;       // with the health of the same
  Flash flask, burn;
  std::deque<Flash> wounds;  // no two from nearly the same way
  std::deque<Flash> kills;   // but for blindsides

 private:
  void AddWound(const World& world, const Flash& wound);
  void DrawBlindside(Pen& pen) const;
};

}  // namespace ui
