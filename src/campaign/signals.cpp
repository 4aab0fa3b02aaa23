#include "campaign/signals.h"

#include "campaign/scenario.h"
#include "game/avatar.h"
#include "game/waves.h"

namespace campaign {

std::vector<Signal> Signals(const World& world) {
  constexpr double earshot = 45;  // metres within which a hunter gives itself away
  const Avatar& avatar = Avatar::Of(world);
  std::vector<Signal> hunters, stragglers;
  for (const Enemy* enemy : world.All<Enemy>()) {
    if (enemy->state == &dying) continue;
    const Vec2 offset = enemy->position - avatar.position;
    const double bearing = WrapAngle(Bearing(offset) - avatar.yaw), metres = length(offset);
    if (enemy->state == &attack) {
      hunters.push_back({Signal::Kind::Striking, enemy, bearing, metres});
    } else if (enemy->state->menace > 0 && metres < earshot) {
      hunters.push_back({Signal::Kind::Hunting, enemy, bearing, metres});
    } else {
      stragglers.push_back({Signal::Kind::Straggler, enemy, bearing, metres});
    }
  }
  if (!hunters.empty() || stragglers.empty()) return hunters;
  return {std::ranges::min(stragglers, {}, &Signal::metres)};
}

WaveStatus CurrentWave(const World& world) {
  WaveStatus status;
  for (const Enemy* enemy : world.All<Enemy>()) status.enemiesLeft += enemy->solid ? 1 : 0;
  for (const Waves* waves : world.All<Waves>()) {
    const Wave& wave = world.level->waves[waves->current];
    status.number = waves->current + 1;
    status.count = static_cast<int>(world.level->waves.size());
    status.clock = waves->clock;
    status.message = Scenario::Of(world).waveExtras[waves->current].message;
    for (const Group& group : wave.groups) {
      if (waves->clock <= group.delay) status.enemiesLeft += group.count;
    }
  }
  return status;
}

}  // namespace campaign
