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

// table_checks.cpp: the part of that for a level's own state tables. It puts the names of their
// states in lower case, and refuses a state, a sense or a rule that does not exist.
void CheckTables(Definition& level, std::span<const formats::Node> sources);

// idle_keys.cpp: a notice for each key of one source that is valid, and yet does nothing.
void NoticeIdleKeys(const Definition& level, const formats::Node& tree,
                    const io::Feedback& feedback);

// work_limits.cpp: refuses too many things on one spot. The level must have its samples.
void CheckPiles(const Definition& level, const std::string& file);

// Adds a later land to a journey, or blames `place`.
void AddLand(Definition& journey, Definition land, const formats::Node& place);

}  // namespace level
