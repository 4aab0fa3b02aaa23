// Something that happened in a tick. Sound, the HUD and the trace learn of the game through these.
#pragma once
#include <string_view>

#include "base/maths.h"

// Objects name each other by id. Ids start at 1 and are never used twice.
using Id = int;
inline constexpr Id nobody = 0;

struct Event {
  enum class Kind {
    Join,    // `id` entered the world; `name` is an explosion's effect or an enemy's kind
    Leave,   // `id` left it
    State,   // enemy `id` took table row `row`, `from` one state `to` another, at `dist`, `angle`
    Fire,    // `id` shot the weapon `name` from `point`
    Hit,     // bullet `id` of the weapon `name` met `other`, a `target`, at `point`
    Hurt,    // `id` lost `amount` of health to the shooter `other`; the blow came from `point`
    Kill,    // enemy `id` of the kind `name` died at `point` for `amount` points, `chain` in a row
    Wave,    // wave number `amount` began, with the message `name`
    Pickup,  // the avatar gained `amount` of health at `point`
  };

  Kind kind = Kind::Join;
  Id id = nobody;
  std::string_view type;  // that of the object `id`
  Vec3 point{0};
  std::string_view name;  // points into the level
  Id other = nobody;
  std::string_view target;
  double amount = 0;
  int chain = 0;
  std::string_view from, to;
  int row = 0;
  double dist = 0, angle = 0;
};
