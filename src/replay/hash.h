// A fingerprint of a world's state, by which a replay knows that it plays the recorded game.
#pragma once
#include "engine/world.h"

namespace replay {

// Two worlds give the same hash only if, beyond reasonable doubt, every bit of state is the same.
std::uint64_t Hash(const World& world);

}  // namespace replay
