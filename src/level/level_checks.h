// What a level must satisfy beyond the range of each key.
#pragma once
#include <span>

#include "formats/documents/node.h"
#include "io/feedback.h"
#include "level/definition.h"

namespace level {

// Puts the names of kinds, weapons and effects in lower case, and refuses one that is not defined,
// or a level past the limits. `sources` are the trees that it was read from, its own file last.
// A definition that looks like a misspelling gets a notice.
void CheckLevel(Definition& level, std::span<const formats::Node> sources,
                const io::Feedback& feedback = {});

// Adds a later land to a journey, or blames `place`.
void AddLand(Definition& journey, Definition land, const formats::Node& place);

}  // namespace level
