// The trace: what happens in a game, as JSON Lines.
#pragma once
#include <ostream>

#include "engine/world.h"

namespace replay {

void TraceCall(std::ostream& out, const World& world, const Call& call);
void TraceEvents(std::ostream& out, std::span<const Event> events, int tick);
void TraceEnd(std::ostream& out, const World& world);

}  // namespace replay
