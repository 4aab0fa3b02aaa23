// The commands that need OpenGL: the title menu, play, lecture and screenshot.
#pragma once
#include "app/options.h"

namespace app {

// Returns the exit status, or throws Failure.
int RunWindowed(const Options& options);

}  // namespace app
