// What the player reads while playing. It runs on the game's clock, so that a pause holds it and a
// screenshot is always the same.
#pragma once
#include <string>

#include "ui/hud/advice.h"
#include "ui/hud/flashes.h"

namespace ui {

class Hud {
 public:
  void Notice(const World& world);  // after every tick
  void Draw(Pen& pen, const World& world, const render::View& view) const;

  std::string help;  // a line for the first seconds
  KeyNames keys;

 private:
  double now_ = 0, arrived_ = -60;
  Flashes flashes_;
};

}  // namespace ui
