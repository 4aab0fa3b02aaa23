#include "audio/mixer.h"

#include "io/failure.h"

#if __has_include(<alext.h>)
#include <alext.h>

#include <algorithm>
#include <array>
#include <map>

namespace audio {

namespace {

constexpr int voiceCount = 32;
constexpr double faintestHeard = 0.02;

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

  Mixer::FindSymbol find;
  LPALCOPENDEVICE OpenDevice = Find("alcOpenDevice");
  LPALCCLOSEDEVICE CloseDevice = Find("alcCloseDevice");
  LPALCCREATECONTEXT CreateContext = Find("alcCreateContext");
  LPALCDESTROYCONTEXT DestroyContext = Find("alcDestroyContext");
  LPALCMAKECONTEXTCURRENT MakeContextCurrent = Find("alcMakeContextCurrent");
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
  LPALSOURCEPAUSE SourcePause = Find("alSourcePause");
  LPALSOURCESTOP SourceStop = Find("alSourceStop");
  LPALLISTENERF Listenerf = Find("alListenerf");
  LPALLISTENERFV Listenerfv = Find("alListenerfv");
};

class OpenAlMixer final : public Mixer {
 public:
  OpenAlMixer(const FindSymbol& find, Output output) : al_{find} {
    const std::array<ALCint, 7> format = {ALC_FORMAT_CHANNELS_SOFT,
                                          ALC_STEREO_SOFT,
                                          ALC_FORMAT_TYPE_SOFT,
                                          ALC_SHORT_SOFT,
                                          ALC_FREQUENCY,
                                          memoryRate,
                                          0};
    const bool memory = output == Output::Memory;
    const LPALCLOOPBACKOPENDEVICESOFT open =
        memory ? al_.Find("alcLoopbackOpenDeviceSOFT") : al_.OpenDevice;
    device_ = open(nullptr);
    context_ = device_ ? al_.CreateContext(device_, memory ? format.data() : nullptr) : nullptr;
    if (context_ == nullptr) {
      if (device_) al_.CloseDevice(device_);
      throw io::Failure("no audio device was found");
    }
    al_.MakeContextCurrent(context_);
    for (Voice& voice : voices_) al_.GenSources(1, &voice.source);
  }

  ~OpenAlMixer() override {
    for (const Voice& voice : voices_) al_.DeleteSources(1, &voice.source);
    for (const auto& [name, buffer] : buffers_) al_.DeleteBuffers(1, &buffer);
    al_.MakeContextCurrent(nullptr);
    al_.DestroyContext(context_);
    al_.CloseDevice(device_);
  }

  void Load(const std::string& name, const formats::Sound& sound) override {
    al_.GenBuffers(1, &buffers_[name]);
    al_.BufferData(buffers_[name], AL_FORMAT_MONO16, sound.samples.data(),
                   static_cast<ALsizei>(2 * sound.samples.size()), sound.rate);
  }

  void Listen(Vec3 place, Vec3 forward) override {
    listener_ = place;
    const std::array<glm::vec3, 3> vectors = {place, forward, upward};
    al_.Listenerfv(AL_POSITION, &vectors[0].x);
    al_.Listenerfv(AL_ORIENTATION, &vectors[1].x);
  }

  void Play(const Cue& cue) override {
    const double distance = cue.place ? glm::distance(*cue.place, listener_) : 0;
    const double loudness = cue.place ? cue.gain * cue.range / std::max(distance, cue.range) : 1;
    if (loudness < faintestHeard) return;
    for (Voice& voice : voices_) {
      if (StateOf(voice) != AL_PLAYING) voice.loudness = 0;
    }
    Voice& faintest =
        *std::ranges::min_element(voices_.begin() + 1, voices_.end(), {}, &Voice::loudness);
    if (faintest.loudness <= loudness) Start(faintest, cue, loudness);
  }

  void Loop(const Cue& cue) override {
    al_.Sourcei(voices_[0].source, AL_LOOPING, AL_TRUE);
    Start(voices_[0], cue, 1);
  }

  void SetVolume(double gain) override { al_.Listenerf(AL_GAIN, static_cast<float>(gain)); }

  void SetPaused(bool paused) override {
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

  ALint StateOf(const Voice& voice) const {
    ALint state = 0;
    al_.GetSourcei(voice.source, AL_SOURCE_STATE, &state);
    return state;
  }

  void Start(Voice& voice, const Cue& cue, double loudness) {
    const auto buffer = buffers_.find(buffers_.contains(cue.sound) ? cue.sound : cue.standIn);
    if (buffer == buffers_.end()) return;
    const glm::vec3 place = cue.place.value_or(Vec3(0));
    voice.loudness = loudness;
    al_.SourceStop(voice.source);
    al_.Sourcei(voice.source, AL_BUFFER, static_cast<ALint>(buffer->second));
    al_.Sourcei(voice.source, AL_SOURCE_RELATIVE, cue.place ? AL_FALSE : AL_TRUE);
    al_.Sourcefv(voice.source, AL_POSITION, &place.x);
    al_.Sourcef(voice.source, AL_GAIN, static_cast<float>(cue.gain));
    al_.Sourcef(voice.source, AL_PITCH, static_cast<float>(cue.pitch));
    al_.Sourcef(voice.source, AL_REFERENCE_DISTANCE, static_cast<float>(cue.range));
    al_.SourcePlay(voice.source);
  }

  OpenAl al_;
  ALCdevice* device_;
  ALCcontext* context_;
  std::map<std::string, ALuint> buffers_;
  std::array<Voice, voiceCount> voices_;  // the first is the loop's
  Vec3 listener_{0};
};

}  // namespace

std::unique_ptr<Mixer> Mixer::Open(const FindSymbol& find, Output output) {
  return std::make_unique<OpenAlMixer>(find, output);
}

}  // namespace audio

#else

namespace audio {

std::unique_ptr<Mixer> Mixer::Open(const FindSymbol& /*find*/, Output /*output*/) {
  throw io::Failure("the game was built without OpenAL's headers");
}

}  // namespace audio

#endif
