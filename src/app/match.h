// One game from start to end: its world, the source of its commands, its recording and its trace.
#pragma once
#include <filesystem>
#include <optional>

#include "app/game_setup.h"
#include "replay/hash_check.h"
#include "replay/recorder.h"
#include "replay/trace.h"

namespace app {

class Match {
 public:
  // Loads the level or the replay, and writes no file. Throws Failure.
  Match(GameSetup setup, const std::filesystem::path& assets,
        replay::TraceDetail trace = replay::TraceDetail::None, const io::Feedback& feedback = {});

  // From now on the game is saved, with all its past, as a new one among these files.
  void RecordIn(replay::RecordingFiles& files);

  // Saves the game as it stands, and no more.
  void RecordAtOnce(replay::RecordingFiles& files) const {
    replay::Recorder(files).Save(recording_, Last());
  }

  // Runs one tick. The person's command counts unless the bot or a replay plays. The observers'
  // last tick is the one that wins or loses; the world may go on after it, for show.
  void Tick(const Command& person, replay::TickObserver* observer = nullptr);
  void Tick();

  // Whether `--ticks` or the replay has run out.
  bool Over() const;

  // Prints the trace's `end` line, and completes the replay file.
  void Finish();

  // For the lecture mode: saves a course of this game that it has tried, and goes on from one.
  void SaveBranch(const replay::Recording& branch, const World& now);
  void Resume(World world, replay::Recording recording);

  // Plays a replay to its end, and hands the game to a person, as one of this level. If it diverges
  // or ends with no hash, the answer is false, and the game stands at its last hash that was right.
  bool TakeOver(const std::string& level, replay::TickObserver* observer);

  const GameSetup& GetSetup() const { return setup_; }
  const World& GetWorld() const { return world_; }
  const level::Definition& GetLevel() const { return *recording_.level; }
  const replay::Recording& GetRecording() const { return recording_; }
  const level::Definition& GetLand() const { return GetLevel().LandOf(world_); }
  const Command& LastCommand() const;
  replay::Tracer& GetTracer() { return tracer_; }
  bool PersonPlays() const { return !bot_ && !replay_; }

  // Every file that the game was read from or names.
  std::vector<std::filesystem::path> Inputs() const;

 private:
  const World& Last() const { return decided_ ? *decided_ : world_; }
  void StartBot();

  GameSetup setup_;
  std::optional<replay::Recording> replay_;  // the whole of the one that is playing
  replay::Recording recording_;
  World world_;
  std::optional<World> decided_;  // the world as the game was won or lost
  std::optional<campaign::Bot> bot_;

  replay::Tracer tracer_;
  std::unique_ptr<replay::Recorder> recorder_;
  std::unique_ptr<replay::HashCheck> check_;
};

}  // namespace app
