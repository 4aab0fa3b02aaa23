// Why the avatar died, and what to do about it next time.
#pragma once
#include <string>

#include "engine/world.h"

namespace ui {

struct Epitaph {
  // For a Hurt of the avatar, in the tick that has just run.
  static Epitaph Of(const World& world, const Event& hurt);

  std::string cause, hint;
};

}  // namespace ui
