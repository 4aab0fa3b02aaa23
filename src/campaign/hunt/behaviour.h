// Behaviour as data: the states and state tables that a level holds, and the same made ready for
// the core's state machine.
#pragma once
#include <map>

#include "game/state_table.h"

namespace campaign {

// What a creature does while it is in a state.
enum class Move {
  Stand,
  Chase,   // runs at the avatar
  Flee,    // runs straight away
  Attack,  // stands, and shoots whenever it is loaded
  Creep,   // runs round behind the avatar, and within `distance` closes at its creep speed
  Guard,   // faces the avatar, and keeps `distance` from it
  Rear,    // closes to `distance` over its wind-up, and then strikes
  Freeze,  // stands helpless for `seconds`
  Charge,  // runs straight in, and hits `seconds` after it is within `distance`
  Recoil,  // backs off to `distance`, for `seconds`
  Spit,    // winds up for `seconds`, and shoots once
};

struct StateRecipe {
  Move does = Move::Stand;
  double damageTaken = 1;  // the share of a bullet's damage
  double seconds = 1;
  double distance = 9;  // metres
  double speed = 7;     // at which it backs off, or follows as it rears
};

struct RowRecipe {
  std::string from;               // or "any"
  std::vector<std::string> when;  // such as "dist < 2", "watched" and "not sight"
  std::string to;
};

using StateRecipes = std::map<std::string, StateRecipe>;
using TableRecipes = std::map<std::string, std::vector<RowRecipe>>;

// The states that every level has.
StateRecipes ShippedStates();

// A sense by its name, or by "not " and its name.
std::optional<Sense> FindSense(std::string_view name);
std::vector<std::string> SenseNames();

// The parts of a condition's text, in lower case. With no comparison, `limit` is empty too.
struct ConditionWords {
  explicit ConditionWords(std::string_view text);

  // None if the sense, the comparison or the limit is unknown. A limit is a number or a rule.
  std::optional<Condition> Parse() const;

  std::string sense, comparison, limit;
};

// Every name in the recipes must be defined.
class Behaviours {
 public:
  Behaviours(const StateRecipes& states, const TableRecipes& tables);
  Behaviours(const Behaviours&) = delete;  // its rows point at its states
  Behaviours& operator=(const Behaviours&) = delete;

  // Its first row is that of dying, and its second starts from the creature's first state.
  StateTable Table(const std::string& name) const { return tables_.at(name); }

  // The state must be one of these, or `dying`.
  static const StateRecipe& RecipeOf(const State& state);

 private:
  struct MadeState : State {
    StateRecipe recipe;
  };

  std::map<std::string, MadeState> states_;
  std::map<std::string, std::vector<Row>> tables_;
};

}  // namespace campaign
