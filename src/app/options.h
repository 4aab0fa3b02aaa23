// What the command line asks for. Each command reads the options that it has.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "app/game_setup.h"
#include "render/quality.h"
#include "replay/trace.h"

namespace app {

struct Options {
  GameSetup game;  // a lecture opens at its `ticks`
  std::string record;
  replay::TraceDetail trace = replay::TraceDetail::None;
  std::vector<std::string> settings;  // NAME=VALUE

  std::optional<glm::ivec2> size;
  std::optional<render::Quality> quality;
  bool mute = false;

  bool list = false;  // `lecture` only prints its scenes

  // Of `screenshot`.
  std::string out;
  bool scene = false;                         // the level is drawn as the lecture mode shows it
  bool bare = false;                          // no panels or HUD
  std::optional<std::pair<int, int>> frames;  // the first and the last tick; `out` holds a %d
};

}  // namespace app
