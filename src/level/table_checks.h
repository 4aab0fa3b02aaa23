// What a level's own state tables must satisfy.
#pragma once
#include <span>

#include "formats/documents/node.h"
#include "level/definition.h"

namespace level {

// Puts the names of their states in lower case. Throws Failure, with the line and the nearest name,
// for a state, a sense or a rule that does not exist. `sources` are the trees that it was read
// from.
void CheckTables(Definition& level, std::span<const formats::Node> sources);

}  // namespace level
