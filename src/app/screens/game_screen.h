// A screen that shows a game, under the HUD or a menu. The title and the play screen are both.
#pragma once
#include "app/screens/context.h"
#include "app/stage.h"

namespace app {

class GameScreen {
 public:
  using Page = ui::Screens::Page;

  GameScreen(ScreenContext& context, std::unique_ptr<Match> match);
  virtual ~GameScreen() = default;

  // Reads the keys, runs the ticks that are due, and draws.
  ui::Request Frame(double seconds, platform::Input input);

  // Whether the game's time passes.
  bool Running() const;

  // As it takes the window over, and before it gives it up.
  virtual void Enter() = 0;
  virtual void Leave() {}

  Stage stage;

 protected:
  // Answers if a key changes what is shown, which must then not take that key as its own.
  virtual std::optional<ui::Request> ReadFixedKeys(const platform::Input& /*input*/) { return {}; }
  virtual void Advance(double seconds, const platform::Input& input) = 0;
  virtual glm::ivec2 SceneSize(glm::ivec2 window) const { return window; }

  ScreenContext& context_;

 private:
  void KeepMoment(glm::ivec2 size);
  ui::Request Draw(double seconds, const platform::Input& input);
};

}  // namespace app
