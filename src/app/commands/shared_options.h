// The groups of options that several commands have.
#pragma once
#include <optional>
#include <string>

#include "app/game_setup.h"
#include "render/quality.h"
#include "replay/trace.h"

namespace app {

// What a run writes down about its games.
struct LogOptions {
  std::string record;
  replay::TraceDetail trace = replay::TraceDetail::None;
};

struct DisplayOptions {
  std::optional<glm::ivec2> size;
  std::optional<render::Quality> quality;
  bool mute = false;
};

}  // namespace app
