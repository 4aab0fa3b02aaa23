// The executable: parses the command line, runs the command, and turns a failure into one message.
#include <iostream>
#include <new>

#include "app/commands/inspect.h"
#include "app/commands/probe.h"
#include "app/commands/simulate.h"
#include "app/commands/windowed.h"
#include "app/console.h"
#include "app/options.h"
#include "level/level_file.h"
#include "platform/system.h"

namespace {

constexpr int failed = 1, diverged = 3;

int Run(const Options& options) {
  const Feedback feedback = ConsoleFeedback();
  switch (options.mode) {
    case Options::Mode::Inspect: return Inspect(options.file, AssetsFolder(), options.json);
    case Options::Mode::Simulate: Simulate(options, AssetsFolder(), feedback); return 0;
    case Options::Mode::Probe: {
      const Definition level =
          options.level.empty()
              ? ParseLevel("", "plain.toml", AssetsFolder(), options.overrides)
              : LoadLevel(options.level, AssetsFolder(), options.overrides, feedback);
      Probe(level.terrain.Ground(), std::cin, std::cout);
      return 0;
    }
    default: return RunWindowed(options);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const ParsedOptions parsed = ParseOptions(StartProcess(argc, argv), BLINDSIDE_VERSION);
  return parsed.exitStatus ? *parsed.exitStatus : Run(parsed.options);
} catch (const Divergence& divergence) {
  ReportFailure(divergence.what());
  return diverged;
} catch (const std::bad_alloc&) {
  ReportFailure("there is not enough memory");
  return failed;
} catch (const std::exception& failure) {
  ReportFailure(failure.what());
  return failed;
}
