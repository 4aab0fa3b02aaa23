// What every screen works with: the window, the menus, the sound and the player's profile.
#pragma once
#include <optional>

#include "app/options.h"
#include "audio/audio.h"
#include "lecture/presenter.h"
#include "platform/window.h"
#include "profile/history.h"
#include "profile/scores.h"
#include "profile/settings_file.h"
#include "ui/menus/screens.h"

namespace app {

struct ScreenContext {
  ScreenContext(const Options& options,
                std::filesystem::path assetsFolder);  // opens the window

  // Tells of trouble on standard error, and in the next menu.
  void Report(const std::string& line);

  void ListRuns();  // for the menus
  glm::ivec2 Size() const { return {window.Width(), window.Height()}; }
  ui::Pen BeginGui(const platform::Input& input, double seconds);  // at the player's scale

  std::filesystem::path assets;
  std::string notices;  // for the next menu
  profile::SettingsFile settings;
  profile::Scores scores;
  profile::History history;
  platform::Window window;
  ui::Screens menus;
  render::Quality quality;            // in use, which --quality may have chosen
  std::optional<ui::Gui> gui;         // until the window closes
  std::optional<audio::Audio> audio;  // none if there can be no sound
  lecture::Presenter presenter;
  bool focused = false, statistics = false;
};

}  // namespace app
