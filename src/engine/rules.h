// The numbers of the game's laws. They belong to the world, so they may change while it runs.
#pragma once
#include <vector>

struct Rules {
  double tickRate = 60, gravity = 9.81;
  double swept = 1;        // 0 for the discrete collision test
  double muzzleScale = 1;  // multiplies every muzzle speed
  double pushSpeed = 6;    // metres a second at which a body yields to a crowd, at most

  // The thresholds of the classic state table. Distances are in AI units.
  double noticeDist = 4, safeDist = 6, attackDist = 1;
  double stareAngle = 40, awayAngle = 60, glareAngle = 20;

  std::vector<double> more;  // room for those of other tables
};
