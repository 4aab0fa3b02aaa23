// The executable: parses the command line, runs the command, and turns a failure into one message.
#include <new>

#include "app/command_line.h"
#include "platform/system.h"
#include "replay/hash_check.h"

constexpr int failed = 1, diverged = 3;

int main(int argc, char** argv) try {
  return app::RunCommandLine(platform::StartProcess(argc, argv), BLINDSIDE_VERSION);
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
