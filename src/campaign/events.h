// What the campaign adds to the core's events, in their `detail`.
#pragma once
#include "engine/event.h"

namespace campaign {

// Of an Own event: the avatar gained `amount` of health at `point`, from the pickup `id`.
struct Healed {};

// Of a Kill.
struct KillDetail {
  int chain = 1;  // kills in a row, with this one
};

template <class Detail>
bool Is(const Event& event) {
  return std::any_cast<Detail>(&event.detail) != nullptr;
}

inline KillDetail DetailOfKill(const Event& kill) {
  return Is<KillDetail>(kill) ? std::any_cast<KillDetail>(kill.detail) : KillDetail();
}

}  // namespace campaign
