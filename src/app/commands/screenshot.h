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
  bool scene = false;  // the level is drawn as the lecture mode shows it
};

void Screenshot(const ScreenshotOptions& options, const std::filesystem::path& assets);

}  // namespace app
