// What makes a level a lecture scene: a caption, a camera, and what is drawn over the picture.
#pragma once
#include <string>
#include <vector>

#include "base/maths.h"

namespace level {

// A camera that circles a point and looks at it.
struct Orbit {
  Vec2 target{0};
  double height = 1.5;  // of the target, above the ground
  double yaw = 90, pitch = -20;
  double distance = 0;  // with none, the scene opens on the avatar's own view
  double fieldOfView = 40;
};

struct Scene {
  std::string caption;  // two lines
  Orbit camera;
  std::vector<std::string> overlays;
  std::vector<std::string> code;     // the functions to show, by name
  std::vector<std::string> sliders;  // tunables
  std::vector<std::string> set;      // NAME=VALUE, for switches and sliders
  bool classic = false;              // the classic program draws its picture
  int ticks = 0;                     // it opens after this many
  bool fire = false;                 // the avatar shoots in the first tick
  bool rerun = false;                // a changed rule holds from the first tick, not from the next
};

}  // namespace level
