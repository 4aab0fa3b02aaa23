// The camera's bob and shake. Neither moves the aim: the crosshair stays where the shot will go.
#pragma once
#include "engine/world.h"
#include "profile/settings.h"

namespace ui {

class Sway {
 public:
  void Notice(const World& world);  // after every tick
  void Apply(Canvas& canvas, const profile::Settings& settings) const;

 private:
  double seconds_ = 0;
  double walked_ = 0, pace_ = 0;  // metres, and metres a second
  double jolt_ = 0;               // from 0 to 1
};

}  // namespace ui
