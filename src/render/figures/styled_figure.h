// A figure, with all that the full game's renderer shows of it.
#pragma once
#include "engine/canvas.h"
#include "media/art.h"

namespace render {

struct StyledFigure : Figure {
  const media::Appearance* appearance;
  Pose lastPose = pose;
  double fade = 1;    // from 0, all lastPose, to 1, all pose
  double menace = 0;  // how its eyes glow: see State
  double flash = 0;   // 1 as it is hurt, fading to 0
};

}  // namespace render
