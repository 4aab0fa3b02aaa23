// Whole games of the shipped levels, played by the bot or by a cheap trick.
#pragma once
#include <cmath>
#include <string>

#include "campaign/bot.h"
#include "level/definition.h"
#include "namespaces.h"
#include "stage.h"

enum class Style { Idle, Novice, Average, Expert, Spin, Camp, Retreat };

struct Trial {
  Outcome outcome;
  double seconds;
  double longestLull;  // seconds in which nobody was hurt
  std::string fault;   // the first law of the world that was broken
};

// The last two tricks aim as the average bot does, and only move in their own way.
inline Command Steer(Style style, const World& world, Bot& bot) {
  const Avatar& avatar = Avatar::Of(world);
  Command command = Idle(world);
  if (style == Style::Idle) return command;
  if (style == Style::Spin) {
    command.Aim(WrapAngle(avatar.yaw + 180 / world.rules.tickRate), 0);
    command.fire = true;
    return command;
  }
  command = bot.Decide(world);
  if (style == Style::Camp) command.forward = command.right = 0;
  if (style == Style::Retreat) command.forward = -1, command.right = 0, command.fire = true;
  return command;
}

inline std::string FaultIn(World& world) {
  for (const auto& object : world.objects) {
    const Vec3 p = object->position;
    const std::string who = std::string(object->GetType()) + " " + std::to_string(object->id);
    if (!std::isfinite(p.x + p.y + p.z)) return who + " is not at a number";
    if (dynamic_cast<const Body*>(&*object) == nullptr) continue;
    if (p.z < world.ground->Height(p.x, p.y) - 1e-6) return who + " is under the ground";
    if (length(Vec2(p)) > world.level->arena + 3) return who + " has left the arena";
  }
  return "";
}

inline Trial PlayTrial(Definition level, int seed, Style style) {
  constexpr double longestGame = 15 * 60;
  level.seed = seed;
  if (style == Style::Camp)
    level.avatar.position = Heading(18.0 * seed) * (level.terrain.arena - 2);
  World world = level.NewWorld();
  Bot bot(style == Style::Novice   ? Skill::Novice
          : style == Style::Expert ? Skill::Expert
                                   : Skill::Average,
          seed);
  Trial trial{};
  double lull = 0;
  while (world.outcome == Outcome::Running && trial.seconds < longestGame && trial.fault.empty()) {
    world.Tick(Steer(style, world, bot));
    trial.seconds = world.tick / world.rules.tickRate;
    const bool hurt = std::ranges::count(world.events, Event::Kind::Hurt, &Event::kind) > 0;
    lull = hurt ? 0 : lull + 1 / world.rules.tickRate;
    trial.longestLull = std::max(trial.longestLull, lull);
    if (world.tick % 10 == 0) trial.fault = FaultIn(world);
  }
  trial.outcome = world.outcome;
  return trial;
}
