// A word for a score, measured against the level's par.
#pragma once
#include <array>
#include <string>

#include "ui/toolkit/pen.h"

namespace ui {

struct Rank {
  std::string name, next;  // `next` says what the one above takes

  static Rank Of(double score, double par) {
    constexpr std::array names = {"Prey", "Bait", "Tracker", "Hunter", "Slayer", "Apex"};
    constexpr std::array shares = {0.0, 0.15, 0.4, 0.7, 1.0, 1.3};
    std::size_t rank = 0;
    while (rank + 1 < shares.size() && score >= std::round(par * shares[rank + 1])) ++rank;
    if (rank + 1 == shares.size()) return {names[rank], "There is none higher."};
    const long long needed = std::llround(par * shares[rank + 1]);
    return {names[rank], names[rank + 1] + (" takes " + Grouped(needed)) + " points."};
  }
};

}  // namespace ui
