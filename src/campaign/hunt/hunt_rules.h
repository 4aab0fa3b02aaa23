// The numbers of the hunt, and the stages by which its creatures arrive.
#pragma once
#include <string>
#include <vector>

#include "base/maths.h"

namespace campaign {

struct HuntRules {
  double mercy = 1;         // seconds after a blow in which no other lands
  double heal = 1;          // health for a blindside
  double bonus = 3;         // a blindside multiplies the score by this
  double longerFreeze = 1;  // seconds that a blindside gives back to the others who are frozen
  double cueGap = 0;        // seconds from one pack's rearing until all is `calm` again
  double packReach = 7;     // metres within which creatures count as one pack
  double sink = 0;          // health a second that standing still costs
  double cold = 0;          // health a second that is lost all the time
  double fury = 1;          // multiplies the creatures' blows
  bool coach = false;       // the HUD says what to do, moment by moment
  bool endless = false;     // the last stage comes again and again, each time worse
  double par = 0;           // the score of a fine game, by which ranks go; 0 for no ranks
  std::string land;         // its name within a journey
  std::vector<std::string> startWith;  // cards
};

// A stage keeps the field filled until its goal is met.
struct HuntStage {
  enum class Goal { Kills, Blindsides, Watching, Charges, Stone, Ring, Wounds };

  std::string message;
  Goal until = Goal::Kills;
  double count = 20;   // of those; seconds of watching; blindsides at a stone; percent of wounds
  double timeout = 0;  // seconds after which it ends anyway; 0 for never
  double lull = 0;     // seconds at its start in which only one pack is kept on the field
  int pickups = 0;
  bool card = false;                             // its end offers cards
  int alive = 3;                                 // a pack arrives whenever there are fewer
  std::vector<std::string> kinds = {"stalker"};  // the first comes first, and the rest by chance
  double bearing = 180, spread = 180, distance = 32;
};

}  // namespace campaign
