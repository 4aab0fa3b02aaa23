// Turns a scenario into a world, with the campaign's classes in the parts of the core's.
#pragma once
#include "campaign/scenario.h"

namespace campaign {

World MakeWorld(const std::shared_ptr<const Scenario>& scenario);

}  // namespace campaign
