// Something that happened in a tick. Sound, the HUD and the trace learn of the game through these.
#pragma once
#include <any>
#include <string_view>

#include "base/maths.h"

// Objects name each other by id. Ids start at 1 and are never used twice.
using Id = int;
inline constexpr Id nobody = 0;

// Join   `id` entered the world; `name` is an explosion's effect or an enemy's kind
// Leave  `id` left it
// State  enemy `id` took table row `row`, `from` one state `to` another, at `dist` and `angle`
// Fire   `id` shot the weapon `name` from `point`
// Hit    bullet `id` of the weapon `name` met `other`, a `target`, at `point`
// Hurt   `id` lost `amount` of health to the shooter `other`; the blow came from `point`
// Kill   enemy `id` of the kind `name` died at `point`, `dist` from the avatar, for `amount` points
// Wave   wave number `amount` began
// Own    whatever a class of your own has to tell, in `detail`
struct Event {
  enum class Kind { Join, Leave, State, Fire, Hit, Hurt, Kill, Wave, Own };

  Kind kind = Kind::Join;
  Id id = nobody;
  std::string_view type;  // that of the object `id`
  Vec3 point{0};
  std::string_view name;  // points into the level
  Id other = nobody;
  std::string_view target, from, to;
  double amount = 0, dist = 0, angle = 0;
  int row = 0;
  std::any detail;
};
