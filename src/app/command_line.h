// The command line, parsed into the options of the command that it names.
#pragma once
#include <string>
#include <variant>
#include <vector>

#include "app/commands/inspect.h"
#include "app/commands/play.h"
#include "app/commands/probe.h"
#include "app/commands/screenshot.h"
#include "app/commands/simulate.h"

namespace app {

// Help, the version or a usage error has been printed, and there is nothing to run.
struct Answered {
  int status = 0;
};

using CommandLine = std::variant<TitleOptions, PlayOptions, LectureOptions, SimulateOptions,
                                 ScreenshotOptions, ProbeOptions, InspectOptions, Answered>;

// The first argument is the program's name.
CommandLine ParseCommandLine(const std::vector<std::string>& arguments, const std::string& version);

}  // namespace app
