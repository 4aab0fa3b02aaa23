// The panels that every scene has: the world's list, one object's fields, and the rules.
#pragma once
#include "lecture/panels/panel.h"
#include "lecture/stepping/transport.h"

namespace lecture {

// With `reveal`, the list scrolls to the selected object.
void ListObjects(Panel& panel, const Moment& moment, Id& selected, bool reveal);

// Those that the step changed come first, with their old and new values.
void ListFields(Panel& panel, const Moment& moment, Id selected);

// A rule as a slider or a switch, at its value in these rules.
Knob KnobOf(const campaign::Tunable& tunable, const Rules& rules);

// The same in a panel, which records its changes.
void EditRule(Panel& panel, Transport& transport, const campaign::Tunable& tunable);

}  // namespace lecture
