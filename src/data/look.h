// The light and the colours of a level. Nothing in the simulation depends on them.
#pragma once
#include "data/keys.h"

struct Look {
  double sunBearing = 127, sunHeight = 15;

  void Keys(auto& key) {
    key("sun_bearing", sunBearing, -360, 360);
    key("sun_height", sunHeight, 1, 90);
  }
};
