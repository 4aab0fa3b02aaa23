// What Linux and macOS do alike.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>

#include "platform/system.h"

#ifdef BLINDSIDE_LINK_OPENAL
#include <alc.h>
#endif

namespace platform {

std::vector<std::string> StartProcess(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // past a size limit, a write should fail and be reported
  return {argv, argv + argc};
}

static std::atomic<int> stopSignal = 0;

void CatchStopSignals() {
  for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_DFL) continue;  // nohup, for one, has had it ignored
    action.sa_handler = [](int caught) { stopSignal = caught; };
    // The other two often come twice for one cause, from `timeout` or a closing terminal.
    action.sa_flags = static_cast<int>(SA_RESTART | (number == SIGINT ? SA_RESETHAND : 0));
    sigaction(number, &action, nullptr);
  }
}

std::optional<int> StopRequested() {
  const int number = stopSignal;
  return number == 0 ? std::nullopt : std::optional(128 + number);
}

void ReportFailure(const std::string& message) { std::cerr << "blindside: " << message << '\n'; }

void MuteStderr(const std::function<void()>& work) {
  struct Restorer {
    int saved = dup(STDERR_FILENO);
    ~Restorer() {
      dup2(saved, STDERR_FILENO);
      close(saved);
    }
  } const restorer;
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
  work();
}

void WithFolderLocked(const std::filesystem::path& folder, const std::function<void()>& work) {
  struct Lock {
    int descriptor;
    ~Lock() { close(descriptor); }
  } const lock{open(folder.c_str(), O_RDONLY | O_CLOEXEC)};
  while (flock(lock.descriptor, LOCK_EX) != 0 && errno == EINTR) continue;
  work();
}

SymbolFinder LoadOpenAl() {
#ifdef BLINDSIDE_LINK_OPENAL
  // OpenAL Soft finds all of its functions this way, and not only the extensions.
  return [](const char* symbol) { return alcGetProcAddress(nullptr, symbol); };
#else
  for (const char* name : {"libopenal.so.1", "@executable_path/../Frameworks/libopenal.1.dylib",
                           "/System/Library/Frameworks/OpenAL.framework/OpenAL"}) {
    if (void* library = dlopen(name, RTLD_NOW)) {
      return [library](const char* symbol) { return dlsym(library, symbol); };
    }
  }
  return {};
#endif
}

}  // namespace platform
