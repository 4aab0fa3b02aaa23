// The best scores as a menu reads them, with nothing of how they are stored.
#pragma once
#include <string>

#include "campaign/scenario.h"

namespace profile {

// The name that a level scores under. A hunt's points cannot be compared with those of the waves
// that the same level once had, so it has a name of its own.
inline std::string ScoreName(const std::string& level, bool staged) {
  return staged ? level + " hunt" : level;
}

class BestScores {
 public:
  virtual ~BestScores() = default;
  virtual int Best(const std::string& level, campaign::Difficulty difficulty) const = 0;
};

}  // namespace profile
