// The `probe` command: the engine's own answers to geometry queries, as a reference for homework.
#pragma once
#include <istream>
#include <ostream>

#include "engine/height_field.h"

namespace app {

// Answers each line of `in` with a line of JSON. After the last, throws Failure if any was bad.
void Probe(const HeightField& ground, std::istream& in, std::ostream& out);

}  // namespace app
