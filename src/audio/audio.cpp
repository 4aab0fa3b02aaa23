#include "audio/audio.h"

#include <utility>

#include "game/avatar.h"

namespace audio {

Audio::Audio(const media::Library& library, const Mixer::FindSymbol& find, Mixer::Output output)
    : mixer_(Mixer::Open(find, output)) {
  for (const auto& [name, sound] : library.GetSounds()) mixer_->Load(name, sound);
  mixer_->Loop({.sound = "wind", .gain = 0.1});
}

void Audio::Hear(const World& world, const media::Art& art) {
  const Avatar& avatar = Avatar::Of(world);
  mixer_->KeepConnected();
  mixer_->Listen(avatar.Eye(), Direction(avatar.yaw, 0));
  for (const Cue& cue : CuesOf(world, art)) mixer_->Play(cue);

  const bool wasDecided = std::exchange(decided_, world.outcome != Outcome::Running);
  if (decided_ && !wasDecided) {
    mixer_->Play({.sound = world.outcome == Outcome::Won ? "won" : "lost", .gain = 0.7});
  }
}

}  // namespace audio
