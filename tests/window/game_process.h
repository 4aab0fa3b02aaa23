// Runs the real executable, sends it real X events, and waits for what it prints. Nothing here
// waits for a length of time, so a slow machine only makes a test slower.
#pragma once
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "io/failure.h"
#include "io/files.h"
#include "namespaces.h"

inline bool Shell(const std::string& command) { return std::system(command.c_str()) == 0; }

class GameProcess {
 public:
  using Line = nlohmann::json;

  // `arguments` and `environment` are for the shell. The game runs in `home`, and keeps its
  // settings in config/blindside and its data in data/blindside there.
  GameProcess(const std::filesystem::path& home, const std::string& arguments,
              const std::string& environment = "", const std::string& program = BLINDSIDE_EXE)
      : home_(home) {
    std::ofstream(home / "stdout").close();
    trace_.open(home / "stdout");
    const std::string command =
        "cd '" + ToUtf8(home) + "' && exec env " + environment +
        R"( XDG_CONFIG_HOME="$PWD/config" XDG_DATA_HOME="$PWD/data" MESA_DEBUG=1 ')" + program +
        "' " + arguments + " >>stdout 2>stderr";
    id_ = fork();
    if (id_ < 0) throw Failure("cannot start the game");
    if (id_ == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
  }

  ~GameProcess() {
    if (Exited()) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  GameProcess(const GameProcess&) = delete;
  GameProcess& operator=(const GameProcess&) = delete;

  // The game takes key and button events in order, however many come within one frame.
  static void Send(const std::string& xdotool) {
    if (!Shell("xdotool " + xdotool)) throw Failure("failed: xdotool " + xdotool);
  }

  void Signal(int number) const { kill(id_, number); }

  void Until(const std::string& what, const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(3);
    for (;;) {
      const bool gone = Exited();
      ReadTrace();
      if (done()) return;
      if (gone || std::chrono::steady_clock::now() > deadline) {
        throw Failure("waited in vain for " + what + "; standard error: " + Errors());
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  }

  // The window's title names what it shows: "paused", "lecture" and so on, or "" while playing.
  void AwaitTitle(const std::string& state) {
    const std::string title = state.empty() ? "Blindside" : "Blindside [(]" + state + "[)]";
    Until("the title " + title, [&] {
      return Shell("xdotool search --onlyvisible --name '^" + title + "$' >/dev/null 2>&1");
    });
  }

  // Needs --trace calls, which prints in every tick.
  void AwaitTicks(int count) {
    Until("more ticks", [this, goal = Tick() + count] { return tick_ >= goal; });
  }

  int AwaitExit() {
    Until("the exit", [&] { return status_.has_value(); });
    return WIFEXITED(*status_) ? WEXITSTATUS(*status_) : -1;
  }

  // The trace's lines of one kind, other than "call", so far.
  std::vector<Line> Events(const std::string& kind) {
    ReadTrace();
    std::vector<Line> found;
    for (const Line& line : events_) {
      if (line.at("event") == kind) found.push_back(line);
    }
    return found;
  }

  // The last that the trace has named.
  int Tick() {
    ReadTrace();
    return tick_;
  }

  std::string Errors() const { return ReadFile(home_ / "stderr"); }

 private:
  bool Exited() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
    return status_.has_value();
  }

  void ReadTrace() {
    trace_.clear();
    for (std::string piece; std::getline(trace_, piece);) {
      unfinished_ += piece;
      if (trace_.eof()) return;
      const Line line = Line::parse(std::exchange(unfinished_, ""));
      tick_ = line.value("tick", tick_);
      if (line.at("event") != "call") events_.push_back(line);
    }
  }

  std::filesystem::path home_;
  pid_t id_ = 0;
  std::optional<int> status_;
  std::ifstream trace_;
  std::string unfinished_;
  std::vector<Line> events_;
  int tick_ = 0;
};
