// The executable: parses the command line, runs the command, and turns a failure into one message.
#include <iostream>
#include <new>

#include "app/command_line.h"
#include "platform/system.h"
#include "replay/hash_check.h"

namespace app {
namespace {

using platform::AssetsFolder;

int Run(const Answered& answer) { return answer.status; }
int Run(const TitleOptions& options) { return OpenTitle(options, AssetsFolder()); }
int Run(const PlayOptions& options) { return OpenGame(options, AssetsFolder()); }
int Run(const LectureOptions& options) { return OpenLecture(options, AssetsFolder()); }
int Run(const SimulateOptions& options) { return Simulate(options, AssetsFolder()); }
int Run(const InspectOptions& options) {
  return Inspect(options.file, AssetsFolder(), options.json);
}

int Run(const ScreenshotOptions& options) {
  Screenshot(options, AssetsFolder());
  return 0;
}

int Run(const ProbeOptions& options) {
  Probe(options, AssetsFolder(), std::cin, std::cout);
  return 0;
}

}  // namespace
}  // namespace app

constexpr int failed = 1, diverged = 3;

int main(int argc, char** argv) try {
  return std::visit([](const auto& options) { return app::Run(options); },
                    app::ParseCommandLine(platform::StartProcess(argc, argv), BLINDSIDE_VERSION));
} catch (const replay::Divergence& divergence) {
  platform::ReportFailure(divergence.what());
  return diverged;
} catch (const std::bad_alloc&) {
  platform::ReportFailure("there is not enough memory");
  return failed;
} catch (const std::exception& failure) {
  platform::ReportFailure(failure.what());
  return failed;
}
