// The command line, parsed.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "campaign/bot.h"
#include "level/level_file.h"
#include "render/quality.h"

namespace app {

enum class TraceDetail { None, Events, Calls };

struct Options {
  enum class Mode { Title, Play, Lecture, Simulate, Screenshot, Probe, Inspect };

  Mode mode = Mode::Title;
  std::string level;  // a name or a file; empty with a replay or a scene
  std::string scene;  // of `lecture` or `screenshot --scene`
  std::string file;   // to inspect
  level::LevelOverrides overrides;
  std::optional<int> ticks;
  std::optional<campaign::Skill> bot;
  std::string record, replay, out;
  TraceDetail trace = TraceDetail::None;
  std::optional<glm::ivec2> size;
  std::optional<render::Quality> quality;
  bool mute = false, list = false, json = false;
};

struct ParsedOptions {
  Options options;
  std::optional<int> exitStatus;  // set when help, the version or a usage error was printed instead
};

// The first argument is the program's name.
ParsedOptions ParseOptions(const std::vector<std::string>& arguments, const std::string& version);

}  // namespace app
