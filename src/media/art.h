// How a level looks. Nothing in the simulation depends on any of it.
#pragma once
#include <map>
#include <optional>

#include "media/look.h"
#include "media/model.h"

namespace media {

// The model of a body.
struct Appearance {
  // The name of the model's clip for each Action; an empty one leaves the choice to the loader.
  using Clips = std::array<std::string, actionCount>;

  io::FilePath model, skin;
  Clips clips;
  double turn = 0;         // for a model that does not face +x
  io::FilePath heightMap;  // the level's, which may lie beside the model and is never its skin

  bool operator==(const Appearance&) const = default;
};

struct WeaponArt {
  io::FilePath model;      // what the avatar is seen to hold
  io::FilePath heightMap;  // as in an Appearance
  Colour colour = 0xffd890;
  double trail = 0.04;  // seconds of flight that its tracer shows
  bool visible = true;  // a claw or a bite is a bullet that is not drawn
};

// The maps go by the names of the level's kinds, weapons and effects.
struct Art {
  Look look;
  std::map<std::string, Appearance, std::less<>> kinds;
  std::optional<Appearance> pickup;  // if the level can have any
  std::map<std::string, WeaponArt, std::less<>> weapons;
  std::map<std::string, double, std::less<>> flashes;  // metres that an effect's light reaches
};

}  // namespace media
