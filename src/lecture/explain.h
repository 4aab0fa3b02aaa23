// Numbers, fields and events in words that a class can read.
#pragma once
#include <string>

#include "game/enemy.h"
#include "ui/toolkit/pen.h"

namespace lecture {

using ui::Fixed;
std::string Fixed(Vec3 vector, int decimals);

// "enemy 5"
std::string NameOf(const GameObject& object);

// A condition with its sense's value, such as "dist 3.2 < 4", or without it: "dist < 4".
std::string Explain(const Condition& condition, std::optional<double> value, const Rules& rules);

// Says why an enemy changed its state, or who hit, joined or left; nothing for other events.
// `world` is the one whose tick had the event.
std::string Explain(const Event& event, const World& world);

// A field after a call, and before it if the call changed it.
struct FieldChange {
  std::string name, before, after;
};

// With no object `before`, nothing has changed.
std::vector<FieldChange> CompareFields(const GameObject* before, const GameObject& after);

}  // namespace lecture
