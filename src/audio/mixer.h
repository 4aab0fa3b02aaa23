// Sounds in space, through OpenAL. The library is optional, so its functions are found at run time.
#pragma once
#include <memory>

#include "audio/cues.h"
#include "media/library.h"
#include "platform/system.h"

namespace audio {

class Mixer {
 public:
  enum class Output { Speakers, Memory };
  static constexpr int memoryRate = 44100;
  static constexpr int retryCalls = 120;

  // Throws Failure if there is no library or no device.
  static std::unique_ptr<Mixer> Open(const platform::SymbolFinder& find, Output output);
  static std::unique_ptr<Mixer> OpenInPage();  // in a browser
  virtual ~Mixer() = default;

  virtual void Load(const media::Library& library) = 0;  // all its sounds and music
  // If the device is gone, as an unplugged headset is, moves to the default one. Looking for one
  // takes a while, so it does that only once in `retryCalls` calls.
  virtual void KeepConnected() = 0;
  virtual void Listen(Vec3 place, Vec3 forward) = 0;

  // With every voice busy, it takes that of the faintest sound, unless it is fainter still.
  virtual void Play(const Cue& cue) = 0;
  virtual void Loop(const Cue& cue) = 0;            // in the background, from now on
  virtual void PlayTheme(media::PropSet land) = 0;  // in place of the last; its layers are silent
  virtual void SetLayers(Vec3 gains) = 0;
  virtual void SetVolume(double gain) = 0;
  virtual void SetBalance(double effects, double music) = 0;  // a gain for each
  virtual void SetPaused(bool paused) = 0;

  // For Output::Memory: the next samples, left and right in turn.
  virtual std::vector<std::int16_t> Render(int frames) = 0;
};

}  // namespace audio
