// A journey over two bare plains: one stone that a blindside lights, the ring, and a second land.
#pragma once
#include "scratch.h"

inline std::string WriteShortJourney(const Scratch& home, const std::string& folder = "") {
  const std::string land =
      "ai = 'hunter'\ninclude = ['hunt', 'cards']\nlook.grass = 0\nterrain.size = [200, "
      "200]\navatar.health = 5000\n";
  home.Write(folder + "parts/second.toml",
             land + "look.meadow = '#2040ff'\nstage = [{count = 900, alive = 1}]");
  return ToUtf8(home.Write(folder + "short.toml", land + R"(onward = ["parts/second"]
      stone = [{position = [8, 6]}]
      prop = [{kind = "ring", position = [30, 0], size = 10, yaw = 90}]
      stage = [{until = "stone", count = 1, alive = 1, distance = 10, spread = 0, card = true},
               {until = "ring", alive = 1}])"));
}
