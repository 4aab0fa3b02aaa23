// Turns a level into a world, with the classic cast or the campaign's as the level needs.
#pragma once
#include "engine/world.h"

World MakeWorld(std::shared_ptr<const Level> level);
