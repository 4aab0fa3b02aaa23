// The edge of the hunting ground: a lattice of light that shows only as the eye comes near it.
#pragma once
#include "game/level.h"
#include "render/actors/billboards.h"

namespace render {

void AddBoundary(const Level& level, Vec3 eye, BillBoards& billBoards);

}  // namespace render
