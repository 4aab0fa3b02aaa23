// A small file can pile thousands of things on one spot, and then the work of finding what touches
// what grows with the square of their number. Such a level is refused before it starts.
#pragma once
#include <string>

#include "level/definition.h"

namespace level {

// Throws Failure, which names `file`. The level must have its samples.
void CheckPiles(const Definition& level, const std::string& file);

}  // namespace level
