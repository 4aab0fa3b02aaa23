// One game of the player's, as the history keeps it.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "profile/settings.h"

namespace profile {

struct Run {
  std::int64_t id = 0;      // milliseconds since 1970, as it began
  std::string level, name;  // a shipped level's id, or the bare name of the user's file; its title
  std::int64_t seed = 1, score = 0;
  campaign::Difficulty difficulty = campaign::Difficulty::Normal;
  Outcome outcome = Outcome::Running;
  bool ranked = true;  // it can set a best score
  std::string reached, cause;
  std::vector<std::string> cards;  // their titles

  void Keys(auto& key) {
    constexpr double largest = 9e15;  // that JSON holds exactly
    key("id", id, 1, largest);
    key("level", level);
    key("name", name);
    key("seed", seed, 0, 4294967295.0);
    key("score", score, 0, largest);
    key("difficulty", difficulty, difficultyNames);
    key("outcome", outcome, io::Choices{"unfinished", "won", "lost"});
    key("ranked", ranked);
    key("reached", reached);
    key("cause", cause);
    key("cards", cards);
  }
};

}  // namespace profile
