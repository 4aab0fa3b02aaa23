#include "audio/audio.h"

#include <utility>

#include "game/avatar.h"
#include "platform/page.h"

namespace audio {

Audio::Audio(const media::Library& library, const platform::SymbolFinder& find,
             Mixer::Output output)
    : mixer_(platform::inBrowser ? Mixer::OpenInPage() : Mixer::Open(find, output)) {
  mixer_->Load(library);
  mixer_->Loop({.sound = "wind", .gain = 0.1});
}

void Audio::ChooseTheme(media::PropSet land) {
  if (std::exchange(theme_, land) == land) return;
  music_ = {};
  mixer_->PlayTheme(land);
}

void Audio::Rest(const media::Art& art, double seconds) {
  ChooseTheme(art.look.props);
  mixer_->SetLayers(music_.Rest(seconds));
}

void Audio::Hear(const World& world, const media::Art& art) {
  const Avatar& avatar = Avatar::Of(world);
  mixer_->KeepConnected();
  mixer_->Listen(avatar.Eye(), Direction(avatar.yaw, 0));
  ChooseTheme(art.look.props);
  mixer_->SetLayers(music_.Follow(world, 1 / world.rules.tickRate));
  for (const Cue& cue : CuesOf(world, art)) mixer_->Play(cue);

  const bool wasDecided = std::exchange(decided_, world.outcome != Outcome::Running);
  if (decided_ && !wasDecided) {
    mixer_->Play({.sound = world.outcome == Outcome::Won ? "won" : "lost", .gain = 0.7});
  }
}

}  // namespace audio
