#include "game/waves.h"

#include "game/avatar.h"
#include "game/explosion.h"

void Waves::ControlIt(World& world, double dt) {
  if (world.outcome != Outcome::Running) return;
  const Wave& wave = world.level->waves[current];
  const double before = std::exchange(clock, clock + dt);
  const auto due = [&](double time) { return before <= time && time < clock; };
  if (due(0)) {
    world.events.push_back(
        {.kind = Event::Kind::Wave, .id = id, .name = wave.message, .amount = current + 1.0});
  }

  Random random = world.RandomFor(id);
  bool allCame = before > 0;
  for (const Group& group : wave.groups) {
    if (due(group.delay)) Bring(world, group, random);
    allCame = allCame && before > group.delay;
  }
  const auto isEnemy = [](const auto& object) { return object->GetType() == "enemy"; };
  if (!allCame || std::ranges::any_of(world.objects, isEnemy)) return;

  if (current + 1 == std::ssize(world.level->waves)) {
    world.outcome = Outcome::Won;
  } else {
    clock = -world.level->waves[++current].rest;
  }
}

void Waves::Bring(World& world, const Group& group, Random& random) const {
  for (int n = 0; n < group.count; ++n) {
    const double bearing = Avatar::Of(world).yaw + random.Around(group.bearing, group.spread);
    const Vec2 place = cast_->ArrivalPlace(world, bearing, group.distance * random.Around(1, 0.1));
    Explosion::SetOff(world, "spawn", cast_->JoinEnemy(world, group.kind, place).position);
  }
}

void Waves::Fields(const FieldVisitor& visit) const {
  visit("wave", current + 1);
  visit("clock", clock);
}
