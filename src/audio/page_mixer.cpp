// In a browser only the page may make a sound, so each call goes to web/sound.js. That fetches the
// sounds itself, compressed, while the game runs.
#include "audio/mixer.h"
#include "platform/page.h"

namespace audio {

namespace {

using platform::TellPage;

class PageMixer final : public Mixer {
 public:
  void Load(const media::Library& /*library*/) override {}
  void KeepConnected() override {}
  void Play(const Cue& cue) override { Start("play", cue); }
  void Loop(const Cue& cue) override { Start("loop", cue); }
  void SetLayers(Vec3 gains) override { TellPage("layers", "", {gains.x, gains.y, gains.z}); }
  void SetVolume(double gain) override { TellPage("volume", "", {gain}); }
  void SetBalance(double effects, double music) override {
    TellPage("balance", "", {effects, music});
  }
  void SetPaused(bool paused) override { TellPage("paused", "", {paused ? 1.0 : 0.0}); }
  std::vector<std::int16_t> Render(int /*frames*/) override { return {}; }

  void PlayTheme(media::PropSet land) override {
    TellPage("theme", "", {static_cast<double>(land)});
  }

  void Listen(Vec3 place, Vec3 forward) override {
    TellPage("listen", "", {place.x, place.y, place.z, forward.x, forward.y});
  }

 private:
  static void Start(const char* how, const Cue& cue) {
    const Vec3 at = cue.place.value_or(Vec3(0));
    TellPage(
        how, cue.sound + '\n' + cue.standIn,
        {cue.gain, cue.pitch, cue.urgent ? 1.0 : 0.0, cue.place ? cue.range : 0, at.x, at.y, at.z});
  }
};

}  // namespace

std::unique_ptr<Mixer> Mixer::OpenInPage() { return std::make_unique<PageMixer>(); }

}  // namespace audio
