// Where things are on macOS.
#include <mach-o/dyld.h>
#include <sys/sysctl.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/os/os.h"
#include "platform/system.h"

namespace platform {

namespace fs = std::filesystem;

fs::path ExecutablePath() {
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);  // fails, and tells the size
  std::string path(size, 0);
  _NSGetExecutablePath(path.data(), &size);
  std::error_code error;
  return fs::canonical(path.c_str(), error);
}

bool UnderDebugger() {
  int query[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()};
  kinfo_proc process{};
  std::size_t size = sizeof process;
  sysctl(query, std::size(query), &process, &size, nullptr, 0);
  return process.kp_proc.p_flag & P_TRACED;
}

fs::path SettingsFolder() {
  const char* home = std::getenv("HOME");
  return home && *home ? fs::path(home) / "Library/Application Support/Blindside" : fs::path();
}

fs::path DataFolder() { return SettingsFolder(); }

std::vector<fs::path> SystemFonts() {
  return {"/System/Library/Fonts/Supplemental/Verdana.ttf", "/System/Library/Fonts/Geneva.ttf"};
}

std::vector<fs::path> SystemMonoFonts() {
  return {"/System/Library/Fonts/Menlo.ttc", "/System/Library/Fonts/Monaco.ttf"};
}

std::vector<int> ThreadsNamed(const std::string& /*start*/) { return {}; }

void ConfineThread(int /*thread*/, Cores /*which*/) {}

}  // namespace platform
