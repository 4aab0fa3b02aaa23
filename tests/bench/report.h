// How the benchmarks time their work and print their rows.
#pragma once
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <iomanip>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

inline double Milliseconds(auto work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

inline double Percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values[std::lround(share * static_cast<double>(values.size() - 1))];
}

inline double Median(const std::vector<double>& values) { return Percentile(values, 0.5); }

struct Report {
  Report(int argc, char** argv) {
    for (int n = 1; n < argc; ++n) {
      quick = quick || argv[n] == std::string_view("--quick");
      json = json || argv[n] == std::string_view("--json");
      gpu = gpu || argv[n] == std::string_view("--gpu");
    }
  }

  // In JSON each later row that has a peer carries it.
  void NameRenderer(const char* name) {
    if (!json) std::printf("OpenGL renderer: %s\n", name);
    std::ostringstream field;
    field << R"(,"renderer":)" << std::quoted(name);
    rendererField = field.str();
  }

  // Both sides did the same work; less is better.
  void Beside(const char* name, double ours, double peer, const char* unit,
              const std::string& note = "") const {
    if (json) {
      std::printf(R"({"name":"%s","ours":%.4g,"peer":%.4g,"ratio":%.4g,"unit":"%s"%s})"
                  "\n",
                  name, ours, peer, peer / ours, unit, rendererField.c_str());
    } else {
      std::printf("%-24s %9.4g %-3s peer %9.4g  ratio %6.2f  %s\n", name, ours, unit, peer,
                  peer / ours, note.c_str());
    }
    std::fflush(stdout);
  }

  // A figure of the game itself, with no peer.
  void Alone(const std::string& name, double ours, const char* unit,
             const std::string& note = "") const {
    if (json) {
      std::printf(R"({"name":"%s","ours":%.4g,"unit":"%s"})"
                  "\n",
                  name.c_str(), ours, unit);
    } else {
      std::printf("%-24s %9.4g %-3s %s\n", name.c_str(), ours, unit, note.c_str());
    }
    std::fflush(stdout);
  }

  bool quick = false, json = false, gpu = false;
  std::string rendererField;
};
