// Which game to run and who plays it, whether the command line or a menu asks for it.
#pragma once
#include <optional>
#include <string>

#include "campaign/bot.h"
#include "level/level_file.h"

namespace app {

inline constexpr const char* firstScene = "loop";

struct GameSetup {
  std::string level;  // a name or a file; empty with a replay
  level::LevelOverrides overrides;
  std::optional<campaign::Skill> bot;
  std::string replay;
  std::optional<int> ticks;  // after which it stops
};

// A game that the player chose in a menu.
inline GameSetup MenuGame(std::string level, campaign::Difficulty difficulty) {
  return {.level = std::move(level), .overrides = {.difficulty = difficulty}};
}

// The game behind the title.
inline GameSetup DemoGame(std::string level) {
  return {.level = std::move(level),
          .overrides = {.difficulty = campaign::Difficulty::Easy},
          .bot = campaign::Skill::Average};
}

}  // namespace app
