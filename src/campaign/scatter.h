// Where the props of a level stand.
#pragma once
#include <vector>

#include "campaign/scenario.h"

namespace campaign {

// Those that the level places, those that its rules scatter, and the stones round its arena. It
// may leave out those farther than `within` from the origin.
std::vector<Prop> PlaceProps(const Scenario& level, double within = farthest);

// The ground's rise in a metre, along x and along y.
Vec2 Gradient(const HeightField& ground, Vec2 place);

}  // namespace campaign
