#include "app/screens/game_screen.h"

#include <chrono>

#include "app/console.h"
#include "app/moment.h"
#include "app/screens/loading.h"
#include "platform/page.h"

namespace app {

GameScreen::GameScreen(ScreenContext& context, std::unique_ptr<Match> match)
    : stage(std::move(match), context.assets, context.quality), context_(context) {}

bool GameScreen::Running() const {
  const Page root = context_.menus.Root();
  if (root == Page::Pause || root == Page::Cards) return false;
  // Behind a menu the game is only for show, unless --ticks is counting it.
  return root == Page::None || context_.focused || stage.GetMatch().GetSetup().ticks;
}

ui::Request GameScreen::Frame(double seconds, platform::Input input) {
  const auto start = std::chrono::steady_clock::now();
  context_.menus.byGamepad = input.byGamepad;
  if (input.Pressed(profile::statisticsKey) && !context_.menus.AwaitsKey())
    context_.statistics = !context_.statistics;
  const std::optional<ui::Request> byKey = ReadFixedKeys(input);
  if (byKey) input.pressed.clear();
  if (Running()) {
    Advance(seconds, input);
    stage.statistics.AddFrame(seconds);
  }
  if (stage.NeedsLand()) ShowLighting(context_);
  const ui::Request request = Draw(seconds, input);
  if (Running()) stage.GetRenderer().AdaptResolution(start);
  return byKey.value_or(request);
}

// The picture has no HUD or menu over it.
void GameScreen::KeepMoment(glm::ivec2 size) {
  try {
    const std::string name = SaveMoment(size, stage.GetMatch().GetRecording());
    if (platform::inBrowser) return;  // the page offers the files
    const std::string notice = "Saved " + name + ".png and " + name + ".jsonl";
    ConsoleFeedback().notice(notice);
    stage.hud.Say(notice);
  } catch (const io::Failure& failure) {
    context_.Report(failure.what());
  }
}

ui::Request GameScreen::Draw(double seconds, const platform::Input& input) {
  const glm::ivec2 size = context_.Size();
  const profile::Settings& settings = context_.settings.value;
  ui::Pen pen = context_.BeginGui(input, seconds);
  const bool hud = context_.menus.Top() == Page::None;
  const bool keeps = input.Pressed(profile::momentKey) && !context_.menus.AwaitsKey() &&
                     !ui::IsBound(settings.bindings, profile::momentKey);
  stage.DrawScene(SceneSize(size), settings, hud && !keeps);
  if (keeps) KeepMoment(size);
  if (hud) stage.DrawHud(pen);
  ui::Request request = context_.menus.Run(pen, input, seconds);
  if (context_.statistics) stage.statistics.Draw(pen, stage.GetRenderer());
  context_.gui->End();
  return request;
}

}  // namespace app
