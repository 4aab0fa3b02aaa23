// How loud each layer of a land's theme is. The layers follow the threat, and all of them duck
// while a creature rears, so that its cue is never hidden.
#pragma once
#include "engine/world.h"

namespace audio {

class Music {
 public:
  // Each gives the gains of the three layers, so many seconds later.
  Vec3 Follow(const World& world, double seconds);
  Vec3 Rest(double seconds) { return Approach({1, 0, 0}, false, seconds); }

 private:
  Vec3 Approach(Vec3 wanted, bool ducks, double seconds);

  Vec3 layers_{0};
  double duck_ = 1;
};

}  // namespace audio
