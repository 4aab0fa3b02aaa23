// The `simulate` command: a game with no window, as fast as it can run.
#pragma once
#include <filesystem>

#include "app/commands/shared_options.h"

namespace app {

struct SimulateOptions {
  GameSetup game;
  LogOptions log;
};

// Runs until the game is decided, its ticks or its replay run out, or else for 30 minutes. Gives
// the exit status, or throws Failure.
int Simulate(const SimulateOptions& options, const std::filesystem::path& assets);

}  // namespace app
