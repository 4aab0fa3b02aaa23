#include "campaign/signals.h"

#include "campaign/hunt/beast.h"
#include "campaign/hunt/stages.h"
#include "game/avatar.h"
#include "game/waves.h"

namespace campaign {

namespace {

constexpr double earshot = 45;     // metres within which a hunter gives itself away
constexpr double creepRange = 19;  // and a beast
constexpr double onePack = 35;     // degrees within which one marker stands for several
constexpr int mostOfAKind = 2, mostCues = 4;

std::vector<Signal> TheFewThatMatter(std::vector<Signal> all) {
  std::ranges::stable_sort(all, {}, &Signal::metres);
  std::vector<Signal> few;
  for (const Signal& signal : all) {
    const auto standsFor = [&](const Signal& other) {
      return other.kind == signal.kind &&
             std::abs(WrapAngle(other.bearing - signal.bearing)) < onePack;
    };
    const int most = signal.kind == Signal::Kind::Rearing ? mostCues : mostOfAKind;
    const bool room = std::ranges::count(few, signal.kind, &Signal::kind) < most;
    if (room && std::ranges::none_of(few, standsFor)) few.push_back(signal);
  }
  return few;
}

}  // namespace

Signal::Kind SignalKindOf(const Enemy& enemy) {
  using enum Signal::Kind;
  const auto* beast = dynamic_cast<const Beast*>(&enemy);
  if (beast != nullptr && (beast->Does() == Move::Rear || beast->Does() == Move::Spit))
    return Rearing;
  if (enemy.state->action == Action::Freeze) return Frozen;
  if (enemy.state->action == Action::Charge) return Charging;
  if (enemy.state->action == Action::Attack) return Striking;
  return enemy.state->menace > 0 ? Hunting : Straggler;
}

std::vector<Signal> Signals(const World& world) {
  const Avatar& avatar = Avatar::Of(world);
  std::vector<Signal> hunters, beasts, stragglers;
  for (const Enemy* enemy : world.All<Enemy>()) {
    if (enemy->state == &dying) continue;
    const auto* beast = dynamic_cast<const Beast*>(enemy);
    const Vec2 offset = enemy->position - avatar.position;
    Signal signal{SignalKindOf(*enemy), enemy, WrapAngle(Bearing(offset) - avatar.yaw),
                  length(offset)};
    if (signal.kind == Signal::Kind::Hunting &&
        signal.metres >= (beast != nullptr ? creepRange : earshot)) {
      signal.kind = Signal::Kind::Straggler;
    }
    if (beast != nullptr && beast->watched > 0) continue;  // it is marked where it stands
    (signal.kind == Signal::Kind::Straggler ? stragglers
     : beast != nullptr                     ? beasts
                                            : hunters)
        .push_back(signal);
  }
  std::ranges::copy(TheFewThatMatter(beasts), std::back_inserter(hunters));
  // A stage's creatures come by themselves, so nobody needs to go and find them.
  if (!hunters.empty() || stragglers.empty() || !Scenario::Of(world).stages.empty()) return hunters;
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
  for (const Stages* stages : world.All<Stages>()) {
    const std::vector<HuntStage>& all = Scenario::Of(world).stages;
    const HuntStage& stage = all[stages->current];
    status = {.number = stages->current + stages->round + 1,
              .count = static_cast<int>(all.size()) + stages->round,
              .clock = stages->clock,
              .enemiesLeft =
                  static_cast<int>(std::ceil(std::max(stage.count - stages->progress - 1e-6, 0.0))),
              .message = stage.message,
              .stage = &stage};
  }
  return status;
}

}  // namespace campaign
