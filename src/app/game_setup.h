// Which game to run and who plays it, whether the command line or a menu asks for it.
#pragma once
#include <chrono>
#include <optional>
#include <random>
#include <string>

#include "campaign/bot.h"
#include "level/level_file.h"

namespace app {

inline constexpr const char* firstScene = "loop";
inline constexpr const char* dailyLevel = "journey";

struct GameSetup {
  std::string level;  // a name or a file; empty with a replay
  level::LevelOverrides overrides;
  std::optional<campaign::Skill> bot;
  campaign::Tactic tactic = campaign::Tactic::Lure;
  std::string replay;
  std::optional<int> ticks;         // after which it stops
  std::vector<std::string> course;  // the scenes of the folder that a lecture was given
};

// A game that the player chose in a menu. Its fresh seed is short enough to copy by hand.
inline GameSetup MenuGame(std::string level, campaign::Difficulty difficulty) {
  constexpr unsigned seeds = 1000000;
  return {.level = std::move(level),
          .overrides = {.seed = std::random_device()() % seeds, .difficulty = difficulty}};
}

// A day's seed is its date, as 20260131. A menu's fresh seeds are all lower.
inline std::int64_t DailySeed(std::chrono::year_month_day day) {
  return int{day.year()} * 10000LL + unsigned{day.month()} * 100LL + unsigned{day.day()};
}

inline std::int64_t TodaysSeed() {
  return DailySeed(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
}

// The game behind the title.
inline GameSetup DemoGame() {
  return {.level = "valley",
          .overrides = {.difficulty = campaign::Difficulty::Easy},
          .bot = campaign::Skill::Average};
}

}  // namespace app
