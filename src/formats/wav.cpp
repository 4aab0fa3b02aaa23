#include "formats/wav.h"

#include "formats/bytes.h"

namespace formats {

media::Sound DecodeWav(std::string_view bytes, const std::string& name) {
  constexpr int riffHeader = 12, chunkHeader = 8, plainSamples = 1;
  const Bytes file{bytes, name};
  if (!bytes.starts_with("RIFF") || file.Part(8, 4, "its header") != "WAVE") {
    file.Fail("is not a WAV file");
  }
  media::Sound sound;
  int channels = 0;
  for (std::int64_t at = riffHeader;;) {
    const std::string_view kind = file.Part(at, 4, "its samples");
    const Bytes chunk{file.Part(at + chunkHeader, file.I32(at + 4), "a chunk"), name};
    at += chunkHeader + chunk.Size() + chunk.Size() % 2;
    if (kind == "fmt " && chunk.U16(0) == plainSamples && chunk.U16(14) == 16) {
      channels = chunk.U16(2);
      sound.rate = chunk.I32(4);
    }
    if (kind != "data") continue;
    if (channels == 0 || sound.rate <= 0) file.Fail("must hold plain 16-bit samples");
    for (std::int64_t frame = 0; frame < chunk.Size() / 2 / channels; ++frame) {
      int sum = 0;
      for (int i = 0; i < channels; ++i) sum += chunk.I16(2 * (frame * channels + i));
      sound.samples.push_back(static_cast<std::int16_t>(sum / channels));
    }
    return sound;
  }
}

}  // namespace formats
