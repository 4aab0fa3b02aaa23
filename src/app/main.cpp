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

namespace app {
namespace {

constexpr int failed = 1, diverged = 3;

int Run(const Options& options) {
  const io::Feedback feedback = ConsoleFeedback();
  switch (options.mode) {
    case Options::Mode::Inspect:
      return Inspect(options.file, platform::AssetsFolder(), options.json);
    case Options::Mode::Simulate: Simulate(options, platform::AssetsFolder(), feedback); return 0;
    case Options::Mode::Probe: {
      const level::Definition level =
          options.level.empty()
              ? level::ParseLevel("", "plain.toml", platform::AssetsFolder(), options.overrides)
              : level::LoadLevel(options.level, platform::AssetsFolder(), options.overrides,
                                 feedback);
      Probe(level.terrain.Ground(), std::cin, std::cout);
      return 0;
    }
    default: return RunWindowed(options);
  }
}

}  // namespace
}  // namespace app

int main(int argc, char** argv) try {
  const app::ParsedOptions parsed =
      app::ParseOptions(platform::StartProcess(argc, argv), BLINDSIDE_VERSION);
  return parsed.exitStatus ? *parsed.exitStatus : app::Run(parsed.options);
} catch (const app::Divergence& divergence) {
  platform::ReportFailure(divergence.what());
  return app::diverged;
} catch (const std::bad_alloc&) {
  platform::ReportFailure("there is not enough memory");
  return app::failed;
} catch (const std::exception& failure) {
  platform::ReportFailure(failure.what());
  return app::failed;
}
