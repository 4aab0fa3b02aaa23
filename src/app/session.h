// One run of the window. There is always a game on stage: the player's, or the bot's behind the
// title. The session hands each frame to a screen, and changes screens as the menus ask.
#pragma once
#include <memory>
#include <optional>

#include "app/screens/lecture_screen.h"
#include "app/screens/loading.h"
#include "app/screens/title_screen.h"

namespace app {

class Session {
 public:
  // The window opens with the first screen, or once its load proves long.
  Session(Options options, std::filesystem::path assets, replay::RecordingFiles& files);

  // The old game leaves only when the new one is ready, so a Failure changes nothing.
  void ShowTitle();
  void StartGame(const GameSetup& setup);
  void StartLecture(const GameSetup& setup, const std::vector<std::string>& settings = {});

  // After one of those. Returns when the player quits.
  void Run();

 private:
  ScreenContext& Context();
  std::unique_ptr<Match> Load(MatchLoader load);
  std::unique_ptr<Match> Load(const GameSetup& setup, replay::TraceDetail trace);
  void PlayAgain(const profile::Run& run);
  void Continue(const profile::Run& run);
  std::string LevelOf(const profile::Run& run) const;
  void Show(std::unique_ptr<GameScreen> screen);
  void SwitchTo(std::unique_ptr<GameScreen> screen);

  void Frame(double seconds, platform::Input input);
  void Handle(const ui::Request& request);
  void FollowSettings(const platform::Input& input);
  void UpdateWindow();
  bool Running() const { return !lecture_ && game_->Running(); }
  void CloseLecture();
  void Close();
  void FreeGraphics();

  Options options_;
  std::filesystem::path assets_;
  replay::RecordingFiles& files_;

  std::optional<ScreenContext> context_;
  std::unique_ptr<GameScreen> game_;
  PlayScreen* play_ = nullptr;  // the same, unless it is the title
  std::optional<LectureScreen> lecture_;
};

}  // namespace app
