// A sound in memory.
#pragma once
#include <cstdint>
#include <vector>

namespace media {

// One channel, because only such sounds can be given a place.
struct Sound {
  int rate = 0;
  std::vector<std::int16_t> samples;
};

}  // namespace media
