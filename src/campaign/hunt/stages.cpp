#include "campaign/hunt/stages.h"

#include "campaign/events.h"
#include "campaign/hunt/beast.h"
#include "campaign/make_world.h"
#include "game/avatar.h"
#include "game/explosion.h"

namespace campaign {

namespace {

constexpr double arrivalGap = 1.5;  // seconds, at least
constexpr double packSpread = 8;    // degrees
// Past this long in one stage, one more creature comes for each span: nobody can stall for ever.
constexpr double overdueSeconds = 75, overdueSpan = 10, mostOverdue = 40;

}  // namespace

void Stages::ControlIt(World& world, double dt) {
  if (world.outcome != Outcome::Running) return;
  const HuntStage& stage = Scenario::Of(world).stages[current];
  if (clock == 0)
    world.events.push_back({.kind = Event::Kind::Wave, .id = id, .amount = current + 1.0});
  clock += dt;
  sinceArrival_ += dt;
  if (sinceArrival_ < arrivalGap) return;

  const double overdue =
      std::floor(std::clamp((clock - overdueSeconds) / overdueSpan, 0.0, mostOverdue));
  const double wanted =
      clock < stage.lull ? 1 : stage.alive + (Scenario::Of(world).hunt.coach ? 0 : overdue);
  const auto alive = std::ranges::count(world.All<Enemy>(), true, &Enemy::solid);
  if (static_cast<double>(alive) < wanted) BringPack(world, stage);
}

void Stages::BringPack(World& world, const HuntStage& stage) {
  Random random = world.RandomFor(id);
  const std::string& kind = stage.kinds[packs_ == 0 ? 0 : random.Bits() % stage.kinds.size()];
  const Temperament& temperament = Scenario::Of(world).temperaments.at(kind);
  const auto kin = std::ranges::count_if(
      world.All<Enemy>(), [&](const Enemy* enemy) { return enemy->solid && enemy->name == kind; });
  const auto count = std::min<std::ptrdiff_t>(temperament.pack, temperament.most - kin);
  ++packs_;
  if (count <= 0) return;  // the next tick draws again

  sinceArrival_ = 0;
  const double bearing = Avatar::Of(world).yaw + random.Around(stage.bearing, stage.spread);
  for (int n = 0; n < count; ++n) {
    const Vec2 place =
        GetCast().ArrivalPlace(world, random.Around(bearing, packSpread), stage.distance);
    Explosion::SetOff(world, "spawn", GetCast().JoinEnemy(world, kind, place).position);
  }
}

void Stages::AnimateIt(World& world, double dt) {
  using enum HuntStage::Goal;
  if (world.outcome != Outcome::Running) return;
  const std::vector<HuntStage>& stages = Scenario::Of(world).stages;
  const HuntStage& stage = stages[current];
  for (const Event& event : world.events) {
    if (stage.until == Kills && event.kind == Event::Kind::Kill) ++progress;
    if (stage.until == Blindsides && DetailOfKill(event).blindside) ++progress;
    if (stage.until == Charges && Entered(event, Move::Charge)) ++progress;
  }
  const auto isWatched = [](const Beast* beast) { return beast->solid && beast->watched > 0; };
  if (stage.until == Watching && std::ranges::any_of(world.All<Beast>(), isWatched)) progress += dt;
  if (progress < stage.count && (stage.timeout == 0 || clock < stage.timeout)) return;

  if (current + 1 == std::ssize(stages)) {
    world.outcome = Outcome::Won;
  } else {
    ++current;
    clock = progress = packs_ = 0;
  }
}

void Stages::Fields(const FieldVisitor& visit) const {
  visit("stage", current + 1);
  visit("clock", clock);
  visit("progress", progress);
  visit("since_arrival", sinceArrival_);
  visit("packs", packs_);
}

}  // namespace campaign
