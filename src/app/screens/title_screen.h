// The title menu, over a game that the bot plays again and again, to the quietest music.
#pragma once
#include "app/screens/game_screen.h"

namespace app {

class TitleScreen : public GameScreen {
 public:
  using GameScreen::GameScreen;

  void Enter() override { context_.menus.Open(Page::Title); }

 private:
  void Advance(double seconds, const platform::Input& /*input*/) override {
    stage.Advance(seconds, [](const World&) {});
    if (context_.audio) context_.audio->Rest(stage.GetArt(), seconds);
    if (stage.GetWorld().outcome != Outcome::Running) stage.Restart();
  }

  // The view runs on past the right edge, so that the menu hides no fight.
  glm::ivec2 SceneSize(glm::ivec2 window) const override {
    return {window.x + std::min(window.x / 3, window.y * 2 / 3), window.y};
  }
};

}  // namespace app
