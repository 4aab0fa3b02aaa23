// A level's colours as a small landscape, for the level choice: no land needs to be loaded for it.
#pragma once
#include <cstdint>

#include "media/look.h"
#include "ui/toolkit/pen.h"

namespace ui {

void DrawPostcard(Pen& pen, const media::Look& look, std::uint64_t seed, Vec2 corner, Vec2 size);

}  // namespace ui
