// The `simulate` command: a game with no window, as fast as it can run.
#pragma once
#include "app/match.h"

namespace app {

// Runs until the game is decided, its ticks or its replay run out, or else for 30 minutes.
void Simulate(const Options& options, const std::filesystem::path& assets,
              const io::Feedback& feedback);

}  // namespace app
