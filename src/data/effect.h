// The recipe of an explosion. The defaults are the classic one.
#pragma once
#include <vector>

#include "data/keys.h"

enum class Sprite { Glow, Smoke, Fire, Spark, Debris };

// One burst of like particles. Each starts at a value ± its spread, lengths are in units of the
// effect's scale, and a change is spread evenly over the particle's lifetime.
struct Burst {
  Sprite sprite = Sprite::Glow;
  int count = 60;
  Vec3 position{0}, positionSpread{0.1};
  Vec3 velocity{0}, velocitySpread{0.4};
  Vec3 acceleration{0}, accelerationSpread{0.4};
  double drag = 0;  // the share of its velocity lost in a second
  double lifetime = 2, lifetimeSpread = 1;
  double size = 0.001, sizeChange = 0.5, sizeChangeSpread = 0.25;  // half its width
  double weightChange = 0;
  Vec4 colour{1, 0.5, 0, 1}, colourSpread{0, 0.5, 0, 0}, colourChange{0, -0.25, 0, -0.5};

  void Keys(auto& key) {
    key("sprite", sprite, Choices{"glow", "smoke", "fire", "spark", "debris"});
    key("count", count, 0, 2000);
    key("position", position, -100, 100);
    key("position_spread", positionSpread, 0, 100);
    key("velocity", velocity, -1000, 1000);
    key("velocity_spread", velocitySpread, 0, 1000);
    key("acceleration", acceleration, -1000, 1000);
    key("acceleration_spread", accelerationSpread, 0, 1000);
    key("drag", drag, 0, 100);
    key("lifetime", lifetime, 0.01, 30);
    key("lifetime_spread", lifetimeSpread, 0, 30);
    key("size", size, 0, 100);
    key("size_change", sizeChange, -100, 100);
    key("size_change_spread", sizeChangeSpread, 0, 100);
    key("weight_change", weightChange, -0.99, 100);
    key("colour", colour, 0, 4);
    key("colour_spread", colourSpread, 0, 4);
    key("colour_change", colourChange, -4, 4);
  }
};

struct Effect {
  double scale = 1.5;     // metres
  Vec3 force{0, 0, 0.2};  // wind and lift, which light particles feel most
  double light = 6;       // metres that its flash reaches
  std::vector<Burst> bursts = {Burst{}};

  void Keys(auto& key) {
    key("scale", scale, 0.01, 100);
    key("force", force, -1000, 1000);
    key("light", light, 0, 100);
    key("burst", bursts);
  }
};
