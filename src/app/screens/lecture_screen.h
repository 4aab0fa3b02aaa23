// The lecture mode over a game, which waits. What is played in it is recorded as any game is.
#pragma once
#include "app/screens/play_screen.h"
#include "lecture/lecture.h"

namespace app {

// Gives the lecture the match's course, its bot and its trace.
lecture::LectureContext WithMatch(lecture::LectureContext context, Match& match);

// A scene's level, checked, or a replay, played through and checked. `ticks` do not limit it.
std::unique_ptr<Match> LoadForLecture(GameSetup setup, const std::filesystem::path& assets,
                                      replay::TraceDetail trace, const io::Feedback& feedback);

class LectureScreen {
 public:
  // It stands at `tick`, or else where the level's scene says.
  LectureScreen(ScreenContext& context, PlayScreen& game, replay::RecordingFiles& files,
                std::optional<int> tick);

  void Frame(double seconds, const platform::Input& input);
  void Set(const std::string& setting) { lecture_.Set(setting); }
  bool Resting() const { return lecture_.Resting(); }
  bool Typing() const { return lecture_.Typing(); }

  // The game goes on from where the lecture stands.
  void Leave();

 private:
  void Save();
  void KeepMoment();
  void ShareMoment();

  ScreenContext& context_;
  PlayScreen& game_;
  replay::RecordingFiles& files_;
  lecture::Lecture lecture_;
  std::map<std::shared_ptr<const level::Definition>, replay::Recorder> sceneRecorders_;
};

}  // namespace app
