// A bot that plays through commands, within a person's limits. It knows only what is on the screen
// or signalled there, learns of it late, turns at a finite speed, and misses.
#pragma once
#include <deque>
#include <map>

#include "campaign/signals.h"

namespace campaign {

enum class Skill { Novice, Average, Expert };

// Luring is how the game means to be played. The others are its rivals, played as well as we can.
enum class Tactic { Lure, Stare, Spin, Rim, Camp };

class Bot {
 public:
  // `lateness` is seconds more that it takes to answer a cue.
  Bot(Skill skill, std::int64_t seed, Tactic tactic = Tactic::Lure, double lateness = 0);

  // The command for the next tick. Call it once a tick.
  Command Decide(const World& world);

 private:
  // These are fixed at human values. Tune the game against them, and never them against the game.
  struct Limits {
    double reaction;  // seconds from the screen to the hand
    double turnRate;  // degrees a second, at most
    double tremor;    // the standard deviation of its aim, in degrees
    double lead;      // the share of a target's motion and of the drop that it allows for
    double footwork;  // the share of a fight in which it remembers to sidestep
    bool grenades;
  };

  // An enemy as the bot knew of it. A marker gives a bearing and a rough distance, no more.
  struct Contact {
    Id id;
    Vec3 place, velocity;
    double girth;
    bool seen;
    Signal::Kind doing;
    bool immune = false, burns = false;

    bool Is(Signal::Kind kind) const { return doing == kind; }
    bool Hunting() const { return !Is(Signal::Kind::Straggler); }
  };

  struct Glance {
    std::vector<Contact> enemies;
    std::optional<Vec3> health;  // the nearest pickup in view
    bool sinking = false, powerReady = false;
    std::optional<Sphere> goal;  // the circle that the HUD points to
    int offered = 0;             // cards
  };

  // A creature that rears out of view.
  struct Cue {
    double age;
    bool overlooked;
  };

  // bot.cpp: its eyes, hand and feet.
  static Glance Observe(const World& world);
  void HearCues(const Glance& glance, double dt);
  bool Answers(const Contact& contact) const;
  void Aim(const World& world, const Glance& glance, const Contact& target, Command& command);
  void TurnTo(const World& world, Vec2 look, Command& command) const;
  Vec2 Footwork(const World& world, const Glance& glance, const Contact* target, Command& command);
  void Walk(const World& world, Vec2 way, Command& command);

  // tactics.cpp: each turns and shoots, and gives the way that it wants to walk.
  const Contact* MostPressing(const World& world, const Glance& glance) const;
  Vec2 Lure(const World& world, const Glance& glance, Command& command);
  void LookAway(const World& world, const Glance& glance, Command& command);
  Vec2 Stare(const World& world, const Glance& glance, Command& command);
  Vec2 Spin(const World& world, const Glance& glance, Command& command);
  Vec2 Rim(const World& world, const Glance& glance, Command& command);
  Vec2 Camp(const World& world, const Glance& glance, Command& command);

  Limits limits_;
  Tactic tactic_;
  double lateness_;
  Random random_;
  std::deque<Glance> glances_;  // it acts on the oldest
  std::map<Id, Cue> cues_;
  Id target_ = nobody;
  double settling_ = 0;  // seconds before it can shoot at a new target
  Vec2 tremor_{0};       // degrees of yaw and pitch
  std::optional<Vec3> health_;
  double awayYaw_ = 0, awayFor_ = 0;  // where it looks to lure, and for how many seconds more
  int sidestep_ = 0;
  double untilStep_ = 0, detour_ = 0;  // seconds
  double detourTurn_ = 0;
};

}  // namespace campaign
