// A level of the full game: the core's, and what the campaign adds to it.
#pragma once
#include "campaign/hunt/hunt_rules.h"
#include "campaign/journey/cards.h"
#include "campaign/prop.h"
#include "game/level.h"

namespace campaign {

class Behaviours;

enum class Difficulty { Easy, Normal, Hard };

// How a kind behaves: its state table, and the numbers that its states use.
struct Temperament {
  std::string table;  // "classic", "hunter", or one of the level's own

  double sprint = 10;   // the speed of a hunter that is unwatched, and of a beast's charge
  double range = 24;    // it attacks from this near
  double windUp = 0.8;  // seconds from the start of an attack to the strike
  double recovery = 1;  // seconds from a strike to the next attack, at least
  double nerve = 4;     // seconds of fleeing before it charges
  double flank = 40;    // degrees by which it swings round toward the avatar's back

  double creep = 3.5;            // the speed at which a beast closes the last metres
  double strike = 16, ram = 24;  // the damage at the end of its rearing, and of its charge
  double burn = 0;               // health a second that looking into its eye costs
  int pack = 1, most = 1000;     // a stage brings so many at once, and keeps no more than so many
};

// What a weapon's bullets do besides hit.
struct Payload {
  double splash = 0;  // the radius of its blast
  bool lob = false;   // a hunter throws it in a high arc
  int pellets = 1;    // bullets in one shot
  Vec2 fan{0};        // degrees to each side, and up and down, over which they spread
  double pause = 0;   // seconds for which a shot keeps the holder's other weapons waiting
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

  bool HasJourney() const { return !cards.empty() || next || land > 0; }

  Difficulty difficulty = Difficulty::Normal;
  bool directed = false;    // it has a Director: for hunters, and for pickups
  bool slopesStop = false;  // nobody climbs what is too steep
  double water = 0;         // the z of a lake's surface; 0 for none
  double pickupHealth = 30;
  std::vector<Prop> props;
  std::vector<Scatter> scatters;
  std::map<std::string, Temperament, std::less<>> temperaments;  // for each kind
  std::map<std::string, Payload, std::less<>> payloads;          // for each weapon
  HuntRules hunt;
  std::vector<HuntStage> stages;
  std::shared_ptr<const Behaviours> behaviours;  // if any kind has a table of the level's own
  std::vector<WaveExtras> waveExtras;            // for each wave or stage
  Deck cards;
  std::vector<Vec2> stones;
  int land = 0;                          // its place in a journey
  std::shared_ptr<const Scenario> next;  // the land that follows
};

// The first object of a class, or null. The search is short for one that joins with the scenery.
template <class T>
const T* FirstOf(const World& world) {
  for (const auto& object : world.objects) {
    if (const auto* found = dynamic_cast<const T*>(object.get())) return found;
  }
  return nullptr;
}

}  // namespace campaign
