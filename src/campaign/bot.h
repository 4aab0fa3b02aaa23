// A bot that plays through commands, within a person's limits. It knows only what is on the screen
// or signalled there, learns of it late, turns at a finite speed, and misses.
#pragma once
#include <deque>
#include <optional>
#include <vector>

#include "engine/world.h"

namespace campaign {

enum class Skill { Novice, Average, Expert };

class Bot {
 public:
  Bot(Skill skill, std::int64_t seed);

  // The command for the next tick. Call it once a tick.
  Command Decide(const World& world);

 private:
  struct Limits;

  // An enemy as the bot knew of it. A marker gives a bearing and a rough distance, no more.
  struct Contact {
    Id id;
    Vec3 place, velocity;
    double girth;
    bool seen, striking, hunting;
  };

  struct Glance {
    std::vector<Contact> enemies;
    std::optional<Vec3> health;  // the nearest pickup in view
  };

  static Glance Observe(const World& world);
  const Contact* ChooseTarget(const World& world, const Glance& glance);
  void Aim(const World& world, const Glance& glance, const Contact& target, Command& command);
  void Move(const World& world, const Contact* target, Command& command);
  void TurnTo(const World& world, Vec2 look, Command& command) const;

  const Limits* limits_;
  Random random_;
  std::deque<Glance> glances_;  // it acts on the oldest
  Id target_ = nobody;
  double settling_ = 0;  // seconds before it can shoot at a new target
  Vec2 tremor_{0};       // degrees of yaw and pitch
  std::optional<Vec3> health_;
  int sidestep_ = 0;
  double untilStep_ = 0, detour_ = 0;  // seconds
  double detourTurn_ = 0;
};

}  // namespace campaign
