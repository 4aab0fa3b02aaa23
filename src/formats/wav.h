// Sounds in WAV files of 16-bit samples.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace formats {

// One channel, because only such sounds can be given a place.
struct Sound {
  int rate = 0;
  std::vector<std::int16_t> samples;
};

// More channels are mixed down. `name` is for messages.
Sound DecodeWav(std::string_view bytes, const std::string& name);

}  // namespace formats
