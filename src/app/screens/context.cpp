#include "app/screens/context.h"

#include "app/console.h"
#include "app/level_cards.h"
#include "app/saved_game.h"
#include "formats/asset_library.h"
#include "io/failure.h"
#include "platform/system.h"

namespace app {

// Only `low` draws straight into the window. The others stretch a picture over it, which is faster
// without a depth buffer.
static platform::WindowOptions WindowFor(const Options& options,
                                         const profile::Settings& settings) {
  const glm::ivec2 size = options.size.value_or(settings.windowSize);
  return {.width = size.x,
          .height = size.y,
          .depthBuffer = options.quality.value_or(settings.quality) == render::Quality::Low};
}

ScreenContext::ScreenContext(const Options& options, std::filesystem::path assetsFolder)
    : assets(std::move(assetsFolder)),
      settings(platform::SettingsFolder(), [this](const std::string& line) { Report(line); }),
      scores(platform::DataFolder(), [this](const std::string& line) { Report(line); }),
      history(platform::DataFolder(), [this](const std::string& line) { Report(line); }),
      window(WindowFor(options, settings.value)),
      menus(settings.value, scores, [this](platform::Key key) { return window.KeyLabel(key); }),
      quality(options.quality.value_or(settings.value.quality)),
      gui(std::in_place, assets) {
  if (options.size) settings.Override(&profile::Settings::fullScreen, false);
  if (options.size) settings.Override(&profile::Settings::windowSize, *options.size);
  settings.Override(&profile::Settings::quality, quality);
  menus.levels =
      LevelCards(assets, platform::DataFolder().empty() ? "" : platform::DataFolder() / "levels");
  try {
    if (!options.mute)
      platform::MuteStderr(
          [this] { audio.emplace(*formats::OpenAssets(assets), platform::LoadOpenAl()); });
  } catch (const io::Failure& failure) {
    ConsoleFeedback().notice(std::string("no sound: ") + failure.what());
  }
}

void ScreenContext::ListRuns() {
  menus.history.assign(history.runs.rbegin(), history.runs.rend());
  menus.saved.clear();
  if (platform::DataFolder().empty()) return;
  for (const std::int64_t id : SavedGame::List(platform::DataFolder())) {
    const auto known = std::ranges::find(history.runs, id, &profile::Run::id);
    menus.saved.push_back(
        known != history.runs.end() ? *known : profile::Run{.id = id, .level = dailyLevel});
  }
}

ui::Pen ScreenContext::BeginGui(const platform::Input& input, double seconds) {
  gui->Begin(input, window.Width(), window.Height(), seconds, settings.value.uiScale / 100);
  return ui::Pen(*gui);
}

void ScreenContext::Report(const std::string& line) {
  ConsoleFeedback().notice(line);
  notices += line + '\n';
}

}  // namespace app
