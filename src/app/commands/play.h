// The commands that open the window: the title menu, `play` and `lecture`. Each gives the exit
// status, or throws Failure.
#pragma once
#include <filesystem>

#include "app/commands/shared_options.h"

namespace app {

struct TitleOptions {
  DisplayOptions display;
};

struct PlayOptions {
  GameSetup game;
  LogOptions log;
  DisplayOptions display;
};

struct LectureOptions {
  GameSetup game;  // its `ticks` say where the lecture opens
  LogOptions log;
  DisplayOptions display;
  bool list = false;
  std::vector<std::string> settings;  // NAME=VALUE
};

int OpenTitle(const TitleOptions& options, const std::filesystem::path& assets);
int OpenGame(const PlayOptions& options, const std::filesystem::path& assets);
int OpenLecture(const LectureOptions& options, const std::filesystem::path& assets);

}  // namespace app
