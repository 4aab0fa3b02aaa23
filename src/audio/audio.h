// The game's sound: each tick's cues, heard from where the avatar stands, over the wind and the
// music.
#pragma once
#include "audio/mixer.h"
#include "audio/music.h"
#include "media/library.h"

namespace audio {

class Audio {
 public:
  // Loads all the sounds. Throws Failure if there is no OpenAL or no device, or a file is bad.
  Audio(const media::Library& library, const platform::SymbolFinder& find,
        Mixer::Output output = Mixer::Output::Speakers);

  void Hear(const World& world, const media::Art& art);  // once after each tick
  void Rest(const media::Art& art, double seconds);      // only the calm of its land's theme

  Mixer& GetMixer() { return *mixer_; }

 private:
  void ChooseTheme(media::PropSet land);

  std::unique_ptr<Mixer> mixer_;
  std::optional<media::PropSet> theme_;
  Music music_;
  bool decided_ = false;
};

}  // namespace audio
