// A game that is played or watched, with its pause menu, its end screen and its best score.
#pragma once
#include "app/screens/game_screen.h"

namespace app {

class PlayScreen : public GameScreen {
 public:
  PlayScreen(ScreenContext& context, std::unique_ptr<Match> match, replay::RecordingFiles& files)
      : GameScreen(context, std::move(match)), files_(files) {}

  void Enter() override;
  void Leave() override;
  void Restart();

  // Goes on from where a lecture stands.
  void Resume(const World& world, replay::Recording past);

 private:
  std::optional<ui::Request> ReadFixedKeys(const platform::Input& input) override;
  void Advance(double seconds, const platform::Input& input) override;
  void RecordResult();
  std::string ScoreName() const;
  bool RecordScore();

  replay::RecordingFiles& files_;
  std::string card_;               // the level's id, if the menu has it
  bool ranked_ = false;            // the game can still set a best score
  std::optional<double> decided_;  // seconds since it was won or lost
  bool hadFocus_ = false;
};

}  // namespace app
