// What there is to hear in a tick: the world's events, and the steps and growls of its bodies.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "base/maths.h"
#include "media/art.h"

class World;

namespace audio {

struct Cue {
  // A file of assets/sounds, as SOURCE_NOISE. A level's own kinds, weapons and effects have no
  // files, and borrow those of `standIn`.
  std::string sound, standIn;
  std::optional<Vec3> place;  // with none, it is heard in the head
  double gain = 1;
  double range = 8;  // metres within which it is at its loudest; beyond, it falls as 1 / distance
  double pitch = 1;
  bool urgent = false;  // the player must act on it, so no other sound takes its voice
};

// Of the tick that has just run.
std::vector<Cue> CuesOf(const World& world, const media::Art& art);

}  // namespace audio
