// Small games for tests.
#pragma once
#include <memory>
#include <vector>

#include "game/avatar.h"
#include "game/cast.h"
#include "game/enemy.h"

inline World ClassicWorld(const Level& level) {
  static const Cast cast;
  return cast.MakeWorld(std::make_shared<Level>(level));
}

// The avatar keeps looking where it looks, and does nothing else.
inline Command Idle(const World& world) {
  return {.yaw = Avatar::Of(world).command.yaw, .pitch = Avatar::Of(world).command.pitch};
}

// Plays one command for some seconds, and returns the events of one kind.
inline std::vector<Event> Play(World& world, double seconds, Event::Kind kind, Command command) {
  std::vector<Event> events;
  for (int tick = 0; tick < seconds * world.rules.tickRate - 1e-9; ++tick) {
    world.Tick(command);
    for (const Event& event : world.events) {
      if (event.kind == kind) events.push_back(event);
    }
  }
  return events;
}

inline std::vector<Event> Play(World& world, double seconds, Event::Kind kind = Event::Kind::Hit) {
  return Play(world, seconds, kind, Idle(world));
}

// The objects of one class, in order of id.
template <class T>
std::vector<T*> All(World& world) {
  std::vector<T*> found;
  for (auto& object : world.objects) {
    if (auto* match = dynamic_cast<T*>(&*object)) found.push_back(match);
  }
  return found;
}
