// Measuring in a process of its own, which hands its figures back in a file.
#pragma once
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "campaign/noise.h"
#include "io/failure.h"
#include "io/files.h"
#include "namespaces.h"
#include "report.h"

inline double PeakMegabytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") continue;
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

// The seconds, over all cores, in which a virtual machine had work and its host ran something else.
inline double StolenSeconds() {
  constexpr int column = 8;
  std::ifstream counters("/proc/stat");
  std::string label;
  double ticks = 0;
  counters >> label;
  for (int n = 0; n < column; ++n) counters >> ticks;
  return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

inline void WriteFigures(const std::filesystem::path& file, const std::vector<double>& figures) {
  std::string text;
  for (const double figure : figures) text += std::to_string(figure) + '\n';
  WriteFileAtomically(file, text);
}

// The benchmarks keep their files in a folder beside their executables.
inline std::filesystem::path BenchFolder() {
  auto folder = std::filesystem::canonical("/proc/self/exe").parent_path() / "bench";
  std::filesystem::create_directories(folder);
  return folder;
}

// Runs one of the benchmark's executables, and reads the figures that it leaves in `file`. But for
// --gpu it gets a virtual display of its own, which has no graphics card.
inline std::vector<double> RunForFigures(const Report& report, const std::string& program,
                                         const std::string& arguments,
                                         const std::filesystem::path& file) {
  std::filesystem::remove(file);
  const std::string command =
      (report.gpu ? "build/" : "bash scripts/isolated.sh --display build/") + program + ' ' +
      arguments;
  const int status = std::system((command + " >/dev/null").c_str());
  std::ifstream in(file);
  std::vector<double> figures{std::istream_iterator<double>(in), std::istream_iterator<double>()};
  if (status != 0 || figures.empty()) throw Failure(program + ' ' + arguments + " failed");
  return figures;
}

// Two processes take turns by passing a byte through named pipes. Other load on the machine comes
// and goes within seconds, and short turns make it weigh on both alike.
class Turns {
 public:
  Turns(const std::string& own, const std::string& other)
      : own_(open(Pipe(own).c_str(), O_RDWR)), other_(open(Pipe(other).c_str(), O_RDWR)) {}
  Turns(const Turns&) = delete;
  Turns& operator=(const Turns&) = delete;
  ~Turns() {
    close(own_);
    close(other_);
  }

  static std::filesystem::path Pipe(const std::string& side) {
    return BenchFolder() / (side + ".turn");
  }

  void Pass() const {
    if (write(other_, "!", 1) != 1) throw Failure("cannot pass the turn");
  }

  void Await() const {
    constexpr int patience = 120000;  // ms
    pollfd wanted{own_, POLLIN};
    char token = 0;
    if (poll(&wanted, 1, patience) != 1 || read(own_, &token, 1) != 1) {
      throw Failure("the other side has stopped");
    }
  }

 private:
  int own_, other_;  // descriptors
};

// A square map of 2 m cells as raw 16-bit samples, 256 to the metre: a shallow bowl, in which
// nothing hides, among hills that grow with distance.
inline void WriteHills(const std::filesystem::path& file, int samples) {
  std::string bytes;
  for (int row = 0; row < samples; ++row) {
    for (int column = 0; column < samples; ++column) {
      const Vec2 place = 2.0 * Vec2(column, samples - 1 - row) - (samples - 1.0);
      const double range = glm::length(place);
      const double tallest =
          30 * glm::smoothstep(40.0, 300.0, range) + 170 * glm::smoothstep(300.0, 1500.0, range);
      const double z =
          4 + 0.4 * Noise(place / 17.0) + tallest * (0.6 + 0.5 * FractalNoise(place / 330.0, 4));
      const auto sample = static_cast<unsigned>(glm::clamp(z * 256, 0.0, 65535.0));
      bytes += {static_cast<char>(sample), static_cast<char>(sample >> 8)};
    }
  }
  WriteFileAtomically(file, bytes);
}
