// Runs the real executable as a script would, and keeps its output and its status.
#pragma once
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

#include "scratch.h"

struct Outputs {
  int status;
  std::vector<nlohmann::json> lines;  // of standard output, where they are JSON
  std::string text, errors;

  std::vector<nlohmann::json> Events(const std::string& name) const {
    std::vector<nlohmann::json> found;
    for (const auto& line : lines) {
      if (line.value("event", "") == name) found.push_back(line);
    }
    return found;
  }
};

// Runs in the scratch folder, so the game must find its assets from its own place.
inline Outputs RunCommand(const Scratch& scratch, const std::string& arguments,
                          const std::string& input = "") {
  scratch.Write("in", input);
  const std::string command =
      ToUtf8(scratch.folder) + "\" && \"" BLINDSIDE_EXE "\" " + arguments + " <in >out 2>err";
#ifdef _WIN32
  const int status = _wsystem(ToPath("cd /d \"" + command).c_str());
#else
  const int wait = std::system(("cd \"" + command).c_str()), status = WEXITSTATUS(wait);
#endif
  Outputs outputs{status, {}, ReadFile(scratch.folder / "out"), ReadFile(scratch.folder / "err")};
  std::erase(outputs.text, '\r');  // which Windows adds to each line
  std::erase(outputs.errors, '\r');
  std::istringstream text(outputs.text);
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with('{')) outputs.lines.push_back(nlohmann::json::parse(line));
  }
  return outputs;
}
