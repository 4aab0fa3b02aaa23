// One run of the window. There is always a game on stage: the player's, or the bot's behind the
// title. Over it lies the HUD, a menu or the lecture mode.
#pragma once
#include <memory>
#include <optional>

#include "app/stage.h"
#include "audio/audio.h"
#include "lecture/lecture.h"
#include "platform/window.h"
#include "profile/scores.h"
#include "profile/settings_file.h"
#include "ui/menus/screens.h"

namespace app {

inline constexpr const char* firstScene = "loop";

class Session {
 public:
  Session(const Options& options, std::filesystem::path assets);  // opens the window

  void ShowLoading(const std::string& what, double share);

  // Starts on the match that the command line named, or with none on the title. Returns when the
  // player quits.
  void Run(std::unique_ptr<Match> match);

 private:
  void Frame(double seconds, const platform::Input& input);
  std::optional<ui::Request> ReadFixedKeys(const platform::Input& input);
  void Play(double seconds, const platform::Input& input);
  ui::Request Draw(double seconds, const platform::Input& input);
  void Handle(const ui::Request& request);
  void FollowSettings(const platform::Input& input);
  void Close();
  void FreeGraphics();

  void Load(const Options& game);
  void PutOnStage(const Options& game, std::unique_ptr<Match> match);
  void Begin();
  void ShowTitle();
  void RecordResult();
  bool RecordScore();
  void OpenLecture(std::optional<int> tick);
  void CloseLecture();
  bool Running() const;
  const char* Activity() const;  // for the window's title

  Options options_;  // of the command line
  Options game_;     // of the game on stage
  std::filesystem::path assets_;
  std::string notices_;  // for the next menu
  profile::SettingsFile settings_;
  profile::Scores scores_;
  platform::Window window_;
  ui::Screens screens_;
  render::Quality storedQuality_;
  std::optional<ui::Gui> gui_;
  std::optional<audio::Audio> audio_;  // none if there can be no sound
  std::unique_ptr<Stage> stage_;
  std::optional<lecture::Lecture> lecture_;

  std::string card_;               // the id of the level on stage, if the menu has it
  bool ranked_ = false;            // the game on stage can still set a best score
  std::optional<double> decided_;  // seconds since it was won or lost
  bool focused_ = false, statistics_ = false;
};

}  // namespace app
