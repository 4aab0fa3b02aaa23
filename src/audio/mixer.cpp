#include "audio/mixer.h"

#include "io/failure.h"

#if __has_include(<alext.h>)
#include <alext.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

namespace audio {

namespace {

constexpr int voiceCount = 32;
constexpr double faintestHeard = 0.02, urgentLoudness = 100;

// A function of the library, called as usual: `al.Sourcef(...)`. Its type comes from the headers.
struct OpenAl {
  struct Symbol {
    template <class Function>
    operator Function*() const {
      return reinterpret_cast<Function*>(address);
    }

    void* address;
  };

  Symbol Find(const char* name) const {
    void* address = find ? find(name) : nullptr;
    if (address == nullptr) throw io::Failure("OpenAL is not installed");
    return {address};
  }

  platform::SymbolFinder find;
  LPALCOPENDEVICE OpenDevice = Find("alcOpenDevice");
  LPALCCLOSEDEVICE CloseDevice = Find("alcCloseDevice");
  LPALCCREATECONTEXT CreateContext = Find("alcCreateContext");
  LPALCDESTROYCONTEXT DestroyContext = Find("alcDestroyContext");
  LPALCMAKECONTEXTCURRENT MakeContextCurrent = Find("alcMakeContextCurrent");
  LPALCGETINTEGERV GetIntegerv = Find("alcGetIntegerv");
  LPALGENBUFFERS GenBuffers = Find("alGenBuffers");
  LPALDELETEBUFFERS DeleteBuffers = Find("alDeleteBuffers");
  LPALBUFFERDATA BufferData = Find("alBufferData");
  LPALGENSOURCES GenSources = Find("alGenSources");
  LPALDELETESOURCES DeleteSources = Find("alDeleteSources");
  LPALSOURCEI Sourcei = Find("alSourcei");
  LPALSOURCEF Sourcef = Find("alSourcef");
  LPALSOURCEFV Sourcefv = Find("alSourcefv");
  LPALGETSOURCEI GetSourcei = Find("alGetSourcei");
  LPALSOURCEPLAY SourcePlay = Find("alSourcePlay");
  LPALSOURCEPLAYV SourcePlayv = Find("alSourcePlayv");
  LPALSOURCEPAUSEV SourcePausev = Find("alSourcePausev");
  LPALSOURCEPAUSE SourcePause = Find("alSourcePause");
  LPALSOURCESTOP SourceStop = Find("alSourceStop");
  LPALLISTENERF Listenerf = Find("alListenerf");
  LPALLISTENERFV Listenerfv = Find("alListenerfv");
};

class OpenAlMixer final : public Mixer {
 public:
  OpenAlMixer(const platform::SymbolFinder& find, Output output) : al_{find}, output_(output) {
    if (!Connect()) throw io::Failure("no audio device was found");
  }

  ~OpenAlMixer() override { Disconnect(); }

  void Load(const media::Library& library) override {
    for (auto& [name, sound] : library.GetSounds()) Upload(clips_[name] = {std::move(sound)});
    for (int land = 0; land < std::ssize(themes_); ++land)
      themes_[land] = library.GetTheme(static_cast<media::PropSet>(land));
  }

  void KeepConnected() override {
    ALCint connected = ALC_TRUE;  // an OpenAL that cannot tell leaves it so
    al_.GetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    untilRetry_ = std::max(untilRetry_ - 1, 0);
    if (connected != ALC_FALSE || untilRetry_ > 0) return;
    untilRetry_ = retryCalls;
    platform::MuteStderr([this] { Connect(); });
  }

  void Listen(Vec3 place, Vec3 forward) override {
    listener_ = place;
    forward_ = forward;
    const std::array<glm::vec3, 3> vectors = {place, forward, upward};
    al_.Listenerfv(AL_POSITION, &vectors[0].x);
    al_.Listenerfv(AL_ORIENTATION, &vectors[1].x);
  }

  void Play(const Cue& cue) override {
    const double distance = cue.place ? glm::distance(*cue.place, listener_) : 0;
    const double heard = cue.place ? cue.gain * cue.range / std::max(distance, cue.range) : 1;
    const double loudness = cue.urgent ? urgentLoudness : heard;
    if (loudness < faintestHeard) return;
    for (Voice& voice : voices_) {
      if (StateOf(voice) != AL_PLAYING) voice.loudness = 0;
    }
    Voice& faintest =
        *std::ranges::min_element(voices_.begin() + 1, voices_.end(), {}, &Voice::loudness);
    if (faintest.loudness <= loudness) Start(faintest, cue, loudness);
  }

  void Loop(const Cue& cue) override {
    loop_ = cue;
    al_.Sourcei(voices_[0].source, AL_LOOPING, AL_TRUE);
    Start(voices_[0], cue, 1);
  }

  void PlayTheme(media::PropSet land) override {
    const media::Theme& theme = themes_[static_cast<int>(land)];
    FreeTheme();
    for (std::size_t n = 0; n < theme.size(); ++n) theme_[n].sound = theme[n];
    layerGains_ = Vec3(0);
    StartTheme();
  }

  void SetLayers(Vec3 gains) override {
    layerGains_ = gains;
    for (int n = 0; n < 3; ++n)
      al_.Sourcef(layers_[n], AL_GAIN, static_cast<float>(gains[n] * music_));
  }

  void SetBalance(double effects, double music) override {
    effects_ = effects, music_ = music;
    SetLayers(layerGains_);
    if (loop_) al_.Sourcef(voices_[0].source, AL_GAIN, static_cast<float>(loop_->gain * effects));
  }

  void SetVolume(double gain) override {
    volume_ = gain;
    al_.Listenerf(AL_GAIN, static_cast<float>(gain));
  }

  void SetPaused(bool paused) override {
    if (std::exchange(paused_, paused) != paused && theme_[0].buffer != 0)
      (paused ? al_.SourcePausev : al_.SourcePlayv)(3, layers_.data());
    for (const Voice& voice : voices_) {
      if (StateOf(voice) != (paused ? AL_PLAYING : AL_PAUSED)) continue;
      (paused ? al_.SourcePause : al_.SourcePlay)(voice.source);
    }
  }

  std::vector<std::int16_t> Render(int frames) override {
    const LPALCRENDERSAMPLESSOFT render = al_.Find("alcRenderSamplesSOFT");
    std::vector<std::int16_t> samples(2 * static_cast<std::size_t>(frames));
    render(device_, samples.data(), frames);
    return samples;
  }

 private:
  struct Voice {
    ALuint source = 0;
    double loudness = 0;
  };

  struct Clip {
    media::Sound sound;  // kept for the next device, since a buffer dies with its own
    ALuint buffer = 0;
  };

  // Moves to the system's default device. If there is none, the old one stays: lost, it is silent,
  // but takes every call.
  bool Connect() {
    // clang-format off
    const std::array<ALCint, 7> format = {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                                          ALC_FORMAT_TYPE_SOFT, ALC_SHORT_SOFT,
                                          ALC_FREQUENCY, memoryRate, 0};
    // clang-format on
    const bool memory = output_ == Output::Memory;
    const LPALCLOOPBACKOPENDEVICESOFT open =
        memory ? al_.Find("alcLoopbackOpenDeviceSOFT") : al_.OpenDevice;
    ALCdevice* device = open(nullptr);
    ALCcontext* context =
        device ? al_.CreateContext(device, memory ? format.data() : nullptr) : nullptr;
    if (context == nullptr) {
      if (device) al_.CloseDevice(device);
      return false;
    }
    if (device_) Disconnect();
    device_ = device;
    context_ = context;
    al_.MakeContextCurrent(context_);
    for (Voice& voice : voices_) al_.GenSources(1, &voice.source);
    for (auto& [name, clip] : clips_) Upload(clip);
    Listen(listener_, forward_);
    SetVolume(volume_);
    if (loop_) Loop(*loop_);
    al_.GenSources(3, layers_.data());
    if (!theme_[0].sound.samples.empty()) StartTheme();
    SetPaused(paused_);
    return true;
  }

  // One call starts them all on the same sample.
  void StartTheme() {
    for (int n = 0; n < 3; ++n) {
      Upload(theme_[n]);
      al_.Sourcei(layers_[n], AL_BUFFER, static_cast<ALint>(theme_[n].buffer));
      al_.Sourcei(layers_[n], AL_SOURCE_RELATIVE, AL_TRUE);
      al_.Sourcei(layers_[n], AL_LOOPING, AL_TRUE);
    }
    SetLayers(layerGains_);
    if (!paused_) al_.SourcePlayv(3, layers_.data());
  }

  void FreeTheme() {
    for (int n = 0; n < 3 && theme_[n].buffer != 0; ++n) {
      al_.SourceStop(layers_[n]);
      al_.Sourcei(layers_[n], AL_BUFFER, 0);
      al_.DeleteBuffers(1, &theme_[n].buffer);
      theme_[n].buffer = 0;
    }
  }

  void Disconnect() {
    FreeTheme();
    al_.DeleteSources(3, layers_.data());
    for (const Voice& voice : voices_) al_.DeleteSources(1, &voice.source);
    for (const auto& [name, clip] : clips_) al_.DeleteBuffers(1, &clip.buffer);
    al_.MakeContextCurrent(nullptr);
    al_.DestroyContext(context_);
    al_.CloseDevice(device_);
  }

  void Upload(Clip& clip) const {
    al_.GenBuffers(1, &clip.buffer);
    al_.BufferData(clip.buffer, AL_FORMAT_MONO16, clip.sound.samples.data(),
                   static_cast<ALsizei>(2 * clip.sound.samples.size()), clip.sound.rate);
  }

  ALint StateOf(const Voice& voice) const {
    ALint state = 0;
    al_.GetSourcei(voice.source, AL_SOURCE_STATE, &state);
    return state;
  }

  void Start(Voice& voice, const Cue& cue, double loudness) {
    const auto clip = clips_.find(clips_.contains(cue.sound) ? cue.sound : cue.standIn);
    if (clip == clips_.end()) return;
    const glm::vec3 place = cue.place.value_or(Vec3(0));
    voice.loudness = loudness;
    al_.SourceStop(voice.source);
    al_.Sourcei(voice.source, AL_BUFFER, static_cast<ALint>(clip->second.buffer));
    al_.Sourcei(voice.source, AL_SOURCE_RELATIVE, cue.place ? AL_FALSE : AL_TRUE);
    al_.Sourcefv(voice.source, AL_POSITION, &place.x);
    al_.Sourcef(voice.source, AL_GAIN, static_cast<float>(cue.gain * effects_));
    al_.Sourcef(voice.source, AL_PITCH, static_cast<float>(cue.pitch));
    al_.Sourcef(voice.source, AL_REFERENCE_DISTANCE, static_cast<float>(cue.range));
    al_.SourcePlay(voice.source);
  }

  OpenAl al_;
  Output output_;
  ALCdevice* device_ = nullptr;
  ALCcontext* context_ = nullptr;
  std::map<std::string, Clip> clips_;
  std::array<Voice, voiceCount> voices_;  // the first is the loop's
  Vec3 listener_{0}, forward_{1, 0, 0};
  std::optional<Cue> loop_;
  std::array<media::Theme, 3> themes_;  // of each land
  std::array<Clip, 3> theme_;
  std::array<ALuint, 3> layers_{};
  Vec3 layerGains_{0};
  double volume_ = 1, effects_ = 1, music_ = 1;
  bool paused_ = false;
  int untilRetry_ = 0;
};

}  // namespace

std::unique_ptr<Mixer> Mixer::Open(const platform::SymbolFinder& find, Output output) {
  return std::make_unique<OpenAlMixer>(find, output);
}

}  // namespace audio

#else

namespace audio {

std::unique_ptr<Mixer> Mixer::Open(const platform::SymbolFinder& /*find*/, Output /*output*/) {
  throw io::Failure("the game was built without OpenAL's headers");
}

}  // namespace audio

#endif
