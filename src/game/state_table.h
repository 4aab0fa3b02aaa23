// An enemy's mind is a table. Each row reads: from this state, when all these conditions hold, go
// to that state. The first row that matches wins.
#pragma once
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "data/model.h"
#include "data/rules.h"

class Enemy;

struct State {
  std::string_view name;
  Action action;  // the clip that it plays
  double menace;  // see Figure
};

inline constexpr State anyLiving{"any living state", Action::Stand, 0};
inline constexpr State dontCare{"dont_care", Action::Stand, 0};
inline constexpr State escape{"escape", Action::Run, -1};
inline constexpr State chase{"chase", Action::Run, 1};
inline constexpr State attack{"attack", Action::Attack, 2};
inline constexpr State dying{"dying", Action::Death, -1};

// Something that an enemy knows: a number, or 1 for yes and 0 for no.
struct Sense {
  std::string_view name;
  double (*read)(const Enemy&);
};

// A sense compared with a threshold, or a yes-or-no sense on its own.
struct Condition {
  Sense sense;
  char comparison = '>';
  double Rules::*threshold = nullptr;

  bool Holds(const Enemy& enemy, const Rules& rules) const {
    const double limit = threshold != nullptr ? rules.*threshold : 0;
    return comparison == '<' ? sense.read(enemy) < limit : sense.read(enemy) > limit;
  }
};

struct Row {
  const State& from;
  std::vector<Condition> when;
  const State& to;
};

using StateTable = std::span<const Row>;

StateTable ClassicTable();

// The index of the row that fires for this enemy now, if any does.
std::optional<int> FirstMatch(StateTable table, const Enemy& enemy, const Rules& rules);
