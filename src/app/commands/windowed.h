// The commands that need OpenGL: the title menu, play, lecture and screenshot.
#pragma once
#include "app/options.h"

// Returns the exit status, or throws Failure.
int RunWindowed(const Options& options);
