// An enemy's mind is a table. Each row reads: from this state, when all these conditions hold, go
// to that state. The first row that matches wins.
#pragma once
#include <span>

#include "engine/world.h"

class Enemy;

struct State {
  std::string_view name;
  Action action;  // the clip that it plays
  double menace;  // -1 afraid, 0 calm, 1 hunting, 2 about to strike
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
  std::function<double(const Rules&)> threshold;  // such as &Rules::safeDist

  bool Holds(const Enemy& enemy, const Rules& rules) const {
    const double limit = threshold ? threshold(rules) : 0;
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
