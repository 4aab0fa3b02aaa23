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
  render::Fringes Fringes(const World& world, const render::View& view) const;
  void Say(std::string line) { said_ = std::move(line), saidAt_ = now_; }  // for a moment

  std::string help;  // a line for the first seconds
  KeyNames keys;

 private:
  double now_ = 0, arrived_ = -60, saidAt_ = -60;
  std::string said_;
  Flashes flashes_;
};

}  // namespace ui
