#include "audio/audio.h"

#include "game/avatar.h"
#include "io/failure.h"
#include "io/files.h"

namespace audio {

Audio::Audio(const std::filesystem::path& assets, const Mixer::FindSymbol& find,
             Mixer::Output output)
    : mixer_(Mixer::Open(find, output)) {
  const std::vector<std::filesystem::path> files = io::FilesIn(assets / "sounds");
  if (files.empty()) throw io::Failure(io::ToUtf8(assets / "sounds") + ": holds no sounds");
  for (const std::filesystem::path& file : files) {
    if (io::Extension(file) != ".wav") continue;
    mixer_->Load(io::ToUtf8(file.stem()), formats::DecodeWav(io::ReadFile(file), io::ToUtf8(file)));
  }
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
