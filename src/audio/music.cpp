#include "audio/music.h"

#include "campaign/signals.h"
#include "game/avatar.h"

namespace audio {

constexpr double musicGain = 0.55, duckedGain = 0.3;
constexpr double swellSeconds = 1.5, ebbSeconds = 6, unduckSeconds = 1.2;

// From 0 to 1. Creatures count by their nearness, and a giant as a crowd. Wounds make it all worse.
static double ThreatOf(const World& world) {
  constexpr double heard = 35, crowd = 9, giant = 5;  // metres, creatures, metres high
  double pressing = 0;
  for (const Enemy* enemy : world.All<Enemy>()) {
    const double nearness =
        std::clamp(1.3 - enemy->dist * Enemy::metresPerAiUnit / heard, 0.0, 1.0);
    if (enemy->solid) pressing += nearness * (enemy->height > giant ? crowd : 1);
  }
  const double wounds = 1 - Avatar::Of(world).health / world.level->avatar.health;
  return std::min(pressing / crowd * (1 + wounds), 1.0);
}

Vec3 Music::Follow(const World& world, double seconds) {
  const auto rears = [](const Enemy* enemy) {
    return campaign::SignalKindOf(*enemy) == campaign::Signal::Kind::Rearing;
  };
  const double threat = world.outcome == Outcome::Running ? ThreatOf(world) : 0;
  const Vec3 wanted(1, glm::smoothstep(0.1, 0.35, threat), glm::smoothstep(0.55, 0.85, threat));
  return Approach(wanted, std::ranges::any_of(world.All<Enemy>(), rears), seconds);
}

Vec3 Music::Approach(Vec3 wanted, bool ducks, double seconds) {
  layers_ += clamp(wanted - layers_, -seconds / ebbSeconds, seconds / swellSeconds);
  duck_ = ducks ? duckedGain : std::min(duck_ + seconds / unduckSeconds, 1.0);
  return layers_ * (musicGain * duck_);
}

}  // namespace audio
