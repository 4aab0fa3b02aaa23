// A game that is played or watched, with its pause menu, its cards and its end screen.
#pragma once
#include "app/run_keeper.h"
#include "app/screens/game_screen.h"

namespace app {

class PlayScreen : public GameScreen {
 public:
  // `run` is that of a game which goes on from its save.
  PlayScreen(ScreenContext& context, std::unique_ptr<Match> match, replay::RecordingFiles& files,
             std::optional<profile::Run> run = {})
      : GameScreen(context, std::move(match)), files_(files), continued_(std::move(run)) {}

  void Enter() override;
  void Leave() override;
  void Restart();
  void Pause();

  // Goes on from where a lecture stands.
  void Resume(const World& world, replay::Recording past);

 private:
  std::optional<ui::Request> ReadFixedKeys(const platform::Input& input) override;
  void Advance(double seconds, const platform::Input& input) override;
  void ReadControls(double seconds, const platform::Input& input);
  void Describe();

  replay::RecordingFiles& files_;
  std::optional<profile::Run> continued_;
  std::optional<RunKeeper> keeper_;
  std::optional<double> decided_;  // seconds since it was won or lost
  bool hadFocus_ = false;
};

}  // namespace app
