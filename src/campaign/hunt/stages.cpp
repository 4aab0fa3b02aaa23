#include "campaign/hunt/stages.h"

#include "campaign/events.h"
#include "campaign/hunt/beast.h"
#include "campaign/hunt/hunt.h"
#include "campaign/journey/journey.h"
#include "campaign/journey/landmark.h"
#include "campaign/make_world.h"
#include "game/avatar.h"
#include "game/explosion.h"

namespace campaign {

constexpr double arrivalGap = 1.5;  // seconds, at least
constexpr double packSpread = 8;    // degrees
// Past this long in one stage, one more creature comes for each span: nobody can stall for ever.
constexpr double overdueSeconds = 75, overdueSpan = 10, mostOverdue = 40;
constexpr double furyPerRound = 0.15, mostRounds = 40;  // past so many, no more come

void Stages::ControlIt(World& world, double dt) {
  if (world.outcome != Outcome::Running) return;
  const HuntStage& stage = Scenario::Of(world).stages[current];
  if (clock == 0)
    world.events.push_back({.kind = Event::Kind::Wave, .id = id, .amount = current + round + 1.0});
  clock += dt;
  sinceArrival_ += dt;
  if (sinceArrival_ < arrivalGap) return;

  const double overdue =
      std::floor(std::clamp((clock - overdueSeconds) / overdueSpan, 0.0, mostOverdue));
  const double more = overdue + std::min(1.0 * round, mostRounds) + PerksOf(world).bait;
  double wanted =
      clock < stage.lull ? 1 : stage.alive + (Scenario::Of(world).hunt.coach ? 0 : more);
  if (stage.until == HuntStage::Goal::Wounds && packs_ == 0) wanted = boundless;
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
  if (world.outcome != Outcome::Running) return;
  const HuntStage& stage = Scenario::Of(world).stages[current];
  Count(world, stage, dt);
  if (progress >= stage.count || (stage.timeout > 0 && clock >= stage.timeout))
    Finish(world, stage);
}

void Stages::Count(World& world, const HuntStage& stage, double dt) {
  using enum HuntStage::Goal;
  const auto count = [&](auto test) {
    return static_cast<double>(std::ranges::count_if(world.events, test));
  };
  const auto isKill = [](const Event& event) { return event.kind == Event::Kind::Kill; };
  const auto isWatched = [](const Beast* beast) { return beast->solid && beast->watched > 0; };
  if (clock == dt) {
    for (const Landmark* mark : world.All<Landmark>()) {
      const HuntStage::Goal goal = mark->kind == Landmark::Kind::Stone ? Stone : Ring;
      world.Find<Landmark>(mark->id)->wanted = stage.until == goal && !mark->Lit();
    }
  }
  switch (stage.until) {
    case Kills: progress += count(isKill); break;
    case Blindsides: progress += count(IsBlindside); break;
    case Charges: progress += count([](const Event& e) { return Entered(e, Move::Charge); }); break;
    case Watching: progress += std::ranges::any_of(world.All<Beast>(), isWatched) ? dt : 0; break;
    case Stone:
    case Ring: Kindle(world, stage, count(IsBlindside)); break;
    case Wounds:
      for (const Enemy* enemy : world.All<Enemy>()) {
        if (enemy->name == stage.kinds[0] && (enemy->health > 0 || !enemy->solid))
          progress = std::max(progress, 100 * (1 - enemy->health / enemy->kind->health));
      }
  }
}

// A stone is lit by blindsides within its circle. The ring needs only to be reached.
void Stages::Kindle(World& world, const HuntStage& stage, double blindsides) {
  const Landmark* goal = Landmark::Goal(world);
  if (goal == nullptr) return void(progress = stage.count);
  Landmark& mark = *world.Find<Landmark>(goal->id);
  if (mark.Holds(Avatar::Of(world).position)) {
    const double gain = blindsides * (1 + PerksOf(world).kindling) / stage.count;
    const bool full = mark.kind == Landmark::Kind::Ring || mark.charge + gain > 1 - 1e-9;
    mark.charge = full ? 1 : mark.charge + gain;
  }
  progress = mark.charge * stage.count;
  if (!mark.Lit() || mark.kind == Landmark::Kind::Ring) return;
  const auto marks = world.All<Landmark>();
  const Journey* journey = Journey::Of(world);
  const auto number = journey != nullptr ? ++world.Find<Journey>(journey->id)->stones
                                         : std::ranges::count_if(marks, &Landmark::Lit);
  Tell(world, mark, StoneLit(), {}, static_cast<double>(number));
  Explosion::SetOff(world, "frost", mark.position);
  StunAround(world, mark.position, 2 * mark.Circle());  // so that no blow waits behind the cards
}

void Stages::Finish(World& world, const HuntStage& stage) {
  const Scenario& scenario = Scenario::Of(world);
  Journey* journey = scenario.HasJourney() ? world.Find<Journey>(Journey::Of(world)->id) : nullptr;
  const bool last = current + 1 == std::ssize(scenario.stages);
  if (last && !scenario.next && !scenario.hunt.endless) return void(world.outcome = Outcome::Won);

  if (stage.card && journey != nullptr) journey->Offer(world);
  clock = progress = packs_ = 0;
  if (!last) {
    ++current;
  } else if (journey != nullptr && scenario.next) {
    journey->Travel(world);
  } else {
    world.Find<Hunt>(Hunt::Of(world)->id)->fury = furyPerRound * ++round;
  }
}

void Stages::Fields(const FieldVisitor& visit) const {
  visit("stage", current + round + 1);
  visit("clock", clock);
  visit("progress", progress);
  visit("since_arrival", sinceArrival_);
  visit("packs", packs_);
}

}  // namespace campaign
