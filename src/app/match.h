// One game from start to end: its world, the source of its commands, its recording and its trace.
#pragma once
#include <filesystem>
#include <optional>

#include "app/options.h"
#include "campaign/bot.h"
#include "io/failure.h"
#include "replay/recording.h"
#include "replay/replay_file.h"

namespace app {

// A replay's game no longer matches the hashes that it recorded.
class Divergence : public io::Failure {
 public:
  using io::Failure::Failure;
};

class Match {
 public:
  // Loads the level or the replay that the options name. Throws Failure.
  Match(const Options& options, const std::filesystem::path& assets,
        const io::Feedback& feedback = {});

  // Runs one tick. The person's command counts unless the bot or a replay plays. The recording
  // and the trace end with the tick that wins or loses; the world may go on after it, for show.
  void Tick(const Command& person);
  void Tick() { Tick(LastCommand()); }

  // Whether `--ticks` or the replay has run out.
  bool Over() const;

  // Completes the replay file, and prints the `end` line when tracing or simulating.
  void Finish();

  // Goes on from a state that the lecture mode chose, with the recording that leads to it.
  void Resume(World world, replay::Recording recording);

  const World& GetWorld() const { return world_; }
  const level::Definition& GetLevel() const { return *recording_.level; }
  const replay::Recording& GetRecording() const { return recording_; }
  const Command& LastCommand() const;
  bool PersonPlays() const { return !bot_ && !replay_; }

  // The whole of the replay that is playing, if one is.
  const std::optional<replay::Recording>& GetReplay() const { return replay_; }

 private:
  void TickAndTrace(const Command& command);
  void CheckHash() const;
  void StartWriter();

  Options options_;
  std::optional<replay::Recording> replay_;
  replay::Recording recording_;
  World world_;
  std::optional<World> decided_;  // the world as the game was won or lost
  std::optional<campaign::Bot> bot_;
  std::optional<replay::ReplayWriter> writer_;
};

}  // namespace app
