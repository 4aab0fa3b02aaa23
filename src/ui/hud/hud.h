// What the player reads while playing. It runs on the game's clock, so that a pause holds it and a
// screenshot is always the same.
#pragma once
#include <deque>
#include <string>

#include "engine/world.h"
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

class Hud {
 public:
  void Notice(const World& world);  // after every tick
  void Draw(Pen& pen, const World& world, const render::View& view) const;

  std::string help;  // a line for the first seconds

 private:
  // Something that happened, and shows for a moment.
  struct Flash {
    double time = -1e9;
    Vec3 place{0};
    double amount = 0;
  };

  // From 1, as it happens, to 0 when it is `seconds` old.
  double Fresh(const Flash& flash, double seconds) const {
    return std::max(1 - (now_ - flash.time) / seconds, 0.0);
  }

  void DrawWounds(Pen& pen, const World& world, const render::View& view) const;
  void DrawConfirmations(Pen& pen, const render::View& view) const;
  void DrawHealth(Pen& pen, const World& world, Vec2 corner) const;
  void DrawScore(Pen& pen, const World& world, Vec2 corner) const;
  void DrawHint(Pen& pen, const World& world) const;

  double now_ = 0;
  Flash hit_, chain_, healed_;
  std::deque<Flash> wounds_, kills_;
};

}  // namespace ui
