// The `screenshot` command. Its picture depends on the options alone: not on the stored settings,
// the screen's size or the clock.
#pragma once
#include <filesystem>

#include "app/commands/shared_options.h"

namespace app {

struct ScreenshotOptions {
  GameSetup game;
  LogOptions log;
  DisplayOptions display;
  std::string out;
  bool scene = false;                         // the level is drawn as the lecture mode shows it
  bool bare = false;                          // no panels or HUD
  std::vector<std::string> settings;          // NAME=VALUE
  std::optional<std::pair<int, int>> frames;  // the first and the last tick; `out` holds a %d
};

void Screenshot(const ScreenshotOptions& options, const std::filesystem::path& assets);

}  // namespace app
