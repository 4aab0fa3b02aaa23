// The level: four waves of stalkers on the valley's meadow. All else is the default of
// game/level.h.
#pragma once
#include "classic/files.h"
#include "game/level.h"

inline std::shared_ptr<Level> MakeMeadow(const std::string& heightMapFile) {
  const Png grey(heightMapFile, 1);
  const auto map = std::make_shared<HeightMap>(HeightMap{grey.width, grey.height, grey.samples});
  Level level{.arena = 70, .avatar = {.position = {0, -50}, .yaw = 90}};
  level.ground = std::make_shared<HeightField>(map, Vec2(2048), 480.0 / 65535);

  // A wave is a list of groups, and a group is {kind, count, bearing, spread, distance, delay}.
  const std::string kind = "stalker";
  level.waves = {{{{kind, 2, 0, 25, 32, 0}, {kind, 1, 180, 20, 34, 6}}},
                 {{{kind, 2, 120, 20, 35, 0}, {kind, 2, -120, 20, 35, 2}, {kind, 1, 0, 20, 35, 4}}},
                 {{{kind, 3, 180, 40, 35, 0}, {kind, 2, 90, 20, 35, 5}, {kind, 2, -90, 20, 35, 8}}},
                 {{{kind, 5, 180, 110, 36, 0}, {kind, 5, 180, 180, 36, 9}}}};

  // A pillar of smoke where an enemy arrives. It is more than decoration: an explosion takes an id,
  // and ids feed the random numbers.
  Burst smoke{.sprite = Sprite::Smoke, .velocity{0, 0, 1.4}, .lifetime = 1, .lifetimeSpread = 0.3};
  smoke.colour = {0.3, 0.25, 0.4, 0.5};
  smoke.colourSpread = Vec4(0);
  level.effects["spawn"].bursts = {smoke};
  return std::make_shared<Level>(level);
}
