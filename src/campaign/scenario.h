// A level of the full game: the core's, and what the campaign adds to it.
#pragma once
#include "campaign/prop.h"
#include "game/level.h"

namespace campaign {

enum class Difficulty { Easy, Normal, Hard };

// The numbers of a kind that follows the hunter table.
struct Temperament {
  double sprint = 10;   // the speed that it gains while unwatched
  double range = 24;    // it attacks from this near
  double windUp = 0.8;  // seconds from the start of an attack to the strike
  double recovery = 1;  // seconds from a strike to the next attack, at least
  double nerve = 4;     // seconds of fleeing before it charges
  double flank = 40;    // degrees by which it swings round toward the avatar's back
};

// What a weapon's bullets do besides hit.
struct Payload {
  double splash = 0;  // the radius of its blast
  bool lob = false;   // a hunter throws it in a high arc
  std::string wound;  // its effect on a body, if that differs
};

// What comes with a wave besides its enemies.
struct WaveExtras {
  std::string message;
  int pickups = 0;
};

struct Scenario : Level {
  // The world must come from the campaign's MakeWorld.
  static const Scenario& Of(const World& world) {
    return static_cast<const Scenario&>(*world.level);
  }

  Difficulty difficulty = Difficulty::Normal;
  bool directed = false;    // it has a Director: for hunters, and for pickups
  bool slopesStop = false;  // nobody climbs what is too steep
  double water = 0;         // the z of a lake's surface; 0 for none
  double pickupHealth = 30;
  std::vector<Prop> props;
  std::vector<Scatter> scatters;
  std::map<std::string, Temperament, std::less<>> hunters;  // other kinds follow the classic table
  std::map<std::string, Payload, std::less<>> payloads;     // for each weapon
  std::vector<WaveExtras> waveExtras;                       // for each wave
};

}  // namespace campaign
