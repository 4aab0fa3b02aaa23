// A sound in memory.
#pragma once
#include <array>
#include <cstdint>
#include <vector>

namespace media {

// One channel, because only such sounds can be given a place.
struct Sound {
  int rate = 0;
  std::vector<std::int16_t> samples;
};

// A land's music: calm, hunt and danger. The layers are equally long, and loop together.
using Theme = std::array<Sound, 3>;

}  // namespace media
