// Whole games of the shipped levels, played by the bot or by a cheap trick.
#pragma once
#include <cmath>
#include <deque>
#include <string>

#include "campaign/bot.h"
#include "campaign/events.h"
#include "level/definition.h"
#include "namespaces.h"
#include "stage.h"

// Each trick bends the commands of a bot, but for Idle, which does nothing at all.
enum class Trick { None, Idle, Retreat, Feet, Flick };

struct Style {
  Skill skill = Skill::Average;
  Tactic tactic = Tactic::Lure;
  Trick trick = Trick::None;
  double lateness = 0;
};

struct Trial {
  Outcome outcome;
  double seconds, score;
  double longestLull;   // seconds in which nobody was hurt
  double emptySeconds;  // with nothing alive
  double closeSeconds;  // with a creature on its feet in view, within 8 m
  int largeTurns;       // of more than 90° within three quarters of a second
  double harm;          // health that the avatar lost
  int land;             // in which it ended
  std::vector<double> killMetres;
  std::string fault;  // the first law of the world that was broken
};

inline Command Steer(Trick trick, const World& world, Bot& bot) {
  if (trick == Trick::Idle) return Idle(world);
  Command command = bot.Decide(world);
  if (trick == Trick::Retreat) command.forward = -1, command.fire = true;
  // Between shots it looks at its feet, in the hope that this counts as looking away.
  if (trick == Trick::Feet && !command.fire && world.tick % 240 < 120)
    command.Aim(command.Yaw(), -70);
  // It flicks its eyes away for a second in every three, so that no nerve runs out.
  if (trick == Trick::Flick && world.tick % 180 < 60) {
    command.Aim(WrapAngle(Avatar::Of(world).yaw + (world.tick % 180 < 14 ? 5 : 0)),
                command.Pitch());
  }
  return command;
}

inline std::string FaultIn(const World& world) {
  for (const auto& object : world.objects) {
    const Vec3 p = object->position;
    const auto who = [&] {
      return std::string(object->GetType()) + " " + std::to_string(object->id);
    };
    if (!std::isfinite(p.x + p.y + p.z)) return who() + " is not at a number";
    if (dynamic_cast<const Body*>(&*object) == nullptr) continue;
    if (p.z < world.ground->Height(p.x, p.y) - 1e-6) return who() + " is under the ground";
    if (length(Vec2(p)) > world.level->arena + 3) return who() + " has left the arena";
  }
  return "";
}

inline void NoteTheField(const World& world, double seconds, Trial& trial) {
  const Avatar& avatar = Avatar::Of(world);
  const auto enemies = world.All<Enemy>();
  const auto close = [&](const Enemy* enemy) {
    const Vec2 offset = enemy->position - avatar.position;
    constexpr double falling = 0.5;  // seconds
    return (enemy->solid || enemy->inState < falling) && length(offset) < 8 &&
           std::abs(WrapAngle(Bearing(offset) - avatar.yaw)) < 45;
  };
  if (std::ranges::none_of(enemies, &Enemy::solid)) trial.emptySeconds += seconds;
  if (std::ranges::any_of(enemies, close)) trial.closeSeconds += seconds;
  trial.fault = FaultIn(world);
}

// Building a world takes longer than many a game, so each starts from a copy.
inline Trial PlayTrial(World world, int seed, Style style) {
  constexpr double longestGame = 30 * 60;
  const double dt = 1 / world.rules.tickRate;
  world.seed = seed;
  Bot bot(style.skill, seed, style.tactic, style.lateness);
  Trial trial{};
  double lull = 0;
  std::deque<double> yaws;
  while (world.outcome == Outcome::Running && trial.seconds < longestGame && trial.fault.empty()) {
    world.Tick(Steer(style.trick, world, bot));
    trial.seconds = world.tick * dt;
    lull += dt;
    for (const Event& event : world.events) {
      if (event.kind == Event::Kind::Hurt && (event.other != nobody)) lull = 0;
      if (event.kind == Event::Kind::Hurt && event.id == world.player) trial.harm += event.amount;
      if (event.kind == Event::Kind::Kill)
        trial.killMetres.push_back(event.dist * Enemy::metresPerAiUnit);
    }
    trial.longestLull = std::max(trial.longestLull, lull);
    if (world.tick % 10 == 0) NoteTheField(world, 10 * dt, trial);

    yaws.push_back(Avatar::Of(world).yaw);
    if (static_cast<double>(yaws.size()) * dt > 0.75) yaws.pop_front();
    if (std::abs(WrapAngle(yaws.back() - yaws.front())) > 90) ++trial.largeTurns, yaws.clear();
  }
  trial.outcome = world.outcome;
  trial.land = Scenario::Of(world).land;
  trial.score = static_cast<double>(world.score);
  return trial;
}
