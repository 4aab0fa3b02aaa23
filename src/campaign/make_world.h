// Turns a scenario into a world, with the campaign's classes in the parts of the core's.
#pragma once
#include "campaign/scenario.h"
#include "game/cast.h"

namespace campaign {

const Cast& GetCast();

// The scenery of the world's level, and its stages or waves.
void JoinLand(World& world);

World MakeWorld(const std::shared_ptr<const Scenario>& scenario);

}  // namespace campaign
