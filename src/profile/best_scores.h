// The best scores as a menu reads them, with nothing of how they are stored.
#pragma once
#include <string>

#include "campaign/scenario.h"

namespace profile {

class BestScores {
 public:
  virtual ~BestScores() = default;
  virtual int Best(const std::string& level, campaign::Difficulty difficulty) const = 0;
};

}  // namespace profile
