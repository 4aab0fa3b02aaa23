// Where things are on Linux.
#include <sched.h>

#include <cstdlib>
#include <fstream>

#include "platform/os/os.h"
#include "platform/system.h"

namespace platform {

namespace fs = std::filesystem;

fs::path ExecutablePath() {
  std::error_code error;
  return fs::read_symlink("/proc/self/exe", error);
}

bool UnderDebugger() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "TracerPid:") return status >> word && word != "0";
  }
  return false;
}

// The XDG specification has a relative path ignored.
static fs::path XdgFolder(const char* variable, const char* withinHome) {
  const char* chosen = std::getenv(variable);
  if (chosen && fs::path(chosen).is_absolute()) return fs::path(chosen) / "blindside";
  const char* home = std::getenv("HOME");
  return home && *home ? fs::path(home) / withinHome / "blindside" : fs::path();
}

fs::path SettingsFolder() { return XdgFolder("XDG_CONFIG_HOME", ".config"); }

fs::path DataFolder() { return XdgFolder("XDG_DATA_HOME", ".local/share"); }

std::vector<fs::path> SystemFonts() {
  return {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
          "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
          "/usr/share/fonts/TTF/DejaVuSans.ttf",
          "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
          "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf"};
}

std::vector<fs::path> SystemMonoFonts() {
  return {"/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
          "/usr/share/fonts/dejavu-sans-mono-fonts/DejaVuSansMono.ttf",
          "/usr/share/fonts/TTF/DejaVuSansMono.ttf",
          "/usr/share/fonts/truetype/noto/NotoSansMono-Regular.ttf",
          "/usr/share/fonts/truetype/liberation/LiberationMono-Regular.ttf"};
}

std::vector<int> ThreadsNamed(const std::string& start) {
  std::vector<int> threads;
  std::error_code error;
  for (const auto& task : fs::directory_iterator("/proc/self/task", error)) {
    std::string name;
    std::ifstream(task.path() / "comm") >> name;
    if (name.starts_with(start)) threads.push_back(std::stoi(task.path().filename()));
  }
  return threads;
}

void ConfineThread(int thread, Cores which) {
  cpu_set_t cores;
  const int own = sched_getcpu();
  if (own < 0 || sched_getaffinity(0, sizeof cores, &cores) != 0) return;
  if (which == Cores::Own) {
    CPU_ZERO(&cores);
    CPU_SET(own, &cores);
  }
  if (which == Cores::Others) CPU_CLR(own, &cores);
  sched_setaffinity(thread, sizeof cores, &cores);  // it refuses an empty set
}

}  // namespace platform
