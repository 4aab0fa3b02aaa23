// The game's sound: each tick's cues, heard from where the avatar stands, over the wind.
#pragma once
#include <filesystem>

#include "audio/mixer.h"
#include "media/art.h"

namespace audio {

class Audio {
 public:
  // Loads assets/sounds. Throws Failure if there is no library or device, or a file is bad.
  Audio(const std::filesystem::path& assets, const Mixer::FindSymbol& find,
        Mixer::Output output = Mixer::Output::Speakers);

  void Hear(const World& world, const media::Art& art);  // once after each tick

  Mixer& GetMixer() { return *mixer_; }

 private:
  std::unique_ptr<Mixer> mixer_;
  bool decided_ = false;
};

}  // namespace audio
