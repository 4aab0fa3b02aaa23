// Anyone's height map, made into ground for a good game.
#pragma once
#include "io/feedback.h"
#include "level/definition.h"

namespace level {

// Puts this map, stretched and smoothed, in the place of the level's own. A shipped land's numbers
// suit that land alone, so they are chosen anew; any other level keeps its length and its height.
void UseOwnLand(Definition& level, const io::FilePath& heightmap, const io::Feedback& feedback);

}  // namespace level
