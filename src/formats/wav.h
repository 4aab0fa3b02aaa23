// Sounds in WAV files of 16-bit samples.
#pragma once
#include <string>
#include <string_view>

#include "media/sound.h"

namespace formats {

// More channels are mixed down. `name` is for messages.
media::Sound DecodeWav(std::string_view bytes, const std::string& name);

}  // namespace formats
