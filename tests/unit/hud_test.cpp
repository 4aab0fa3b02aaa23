// What the HUD and the end screen tell of a hunt.
#include "duel.h"
#include "ui/hud/advice.h"
#include "ui/hud/marks.h"
#include "ui/hud/panels.h"
#include "ui/menus/tally.h"

namespace {

bool Says(const std::optional<Advice>& advice, const std::string& words) {
  return advice && advice->text.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("A creature is tagged only while watched, and its nerve drains until it charges",
          "[hud]") {
  Duel duel;
  duel.Tick({});
  CHECK_FALSE(TagOf(duel.Foe()));
  duel.Until([&] { return duel.Foe().watched > 0.1; }, true);
  const BeastTag fresh = TagOf(duel.Foe()).value();
  duel.Until([&] { return duel.Foe().watched > 1.1; }, true);
  CHECK(fresh.kind == BeastTag::Kind::Watched);
  CHECK(fresh.meter.value() - TagOf(duel.Foe()).value().meter.value() ==
        Approx(1 / duel.level.kinds.at("stalker").nerve).margin(0.01));
  duel.Until(Move::Charge, true);
  CHECK(TagOf(duel.Foe()).value().kind == BeastTag::Kind::Charging);
}

TEST_CASE("A statue, which never charges, shows no nerve", "[hud]") {
  Duel duel("statue");
  duel.Until([&] { return duel.Foe().watched > 0; }, true);
  CHECK_FALSE(TagOf(duel.Foe()).value().meter);
}

TEST_CASE("A frozen creature's meter runs out as it thaws", "[hud]") {
  Duel duel;
  duel.Until(Move::Rear, false);
  duel.Until(Move::Freeze, true);
  CHECK(TagOf(duel.Foe()).value().meter > 0.95);
  double last = 1;
  for (; duel.Foe().Does() == Move::Freeze; duel.Tick(duel.Facing())) {
    last = TagOf(duel.Foe()).value().meter.value();
  }
  CHECK(last < 0.05);
}

TEST_CASE("A blindside shows its points and its health, and its pellets count as one hit",
          "[hud]") {
  Duel duel;
  duel.world.Find<Body>(duel.world.player)->health = 50;
  Flashes flashes;
  Tally tally;
  duel.ticked = [&] {
    flashes.Notice(duel.world);
    tally.Count(duel.world);
  };
  duel.Blindside();
  CHECK(flashes.blindside.Fresh(1) > 0);
  CHECK(flashes.blindside.amount == static_cast<double>(duel.world.score));
  CHECK(flashes.healed.amount == Avatar::Of(duel.world).health - 50);
  CHECK(std::array{tally.shots, tally.hits, tally.blindsides} == std::array{1, 1, 1});
}

TEST_CASE("A shot at a watched creature shows how little it did", "[hud]") {
  const std::string kind = GENERATE("stalker", "statue");
  Duel duel(kind);
  Flashes flashes;
  duel.ticked = [&] { flashes.Notice(duel.world); };
  for (int tick = 0; tick < 30; ++tick) {
    Command command = duel.Facing();
    command.fire = tick == 5;
    duel.Tick(command);
  }
  CHECK(flashes.glance.Fresh(1) > 0);
  CHECK((flashes.glance.amount == 0) == (kind == "statue"));
  CHECK(flashes.hit.Fresh(1) == 0);
}

TEST_CASE("Blows from nearly one way leave one mark, and the cold and the sand leave none",
          "[hud]") {
  Duel duel;
  Flashes flashes;
  const auto blow = [&](Harm harm, double bearing) {
    duel.world.events = {{.kind = Event::Kind::Hurt,
                          .id = duel.world.player,
                          .point = Vec3(Heading(bearing) * 3.0, 0),
                          .detail = Blow{harm}}};
    flashes.Notice(duel.world);
    return flashes.wounds.size();
  };
  CHECK(blow(Harm::Cold, 0) == 0);
  CHECK(blow(Harm::Sink, 0) == 0);
  CHECK(blow(Harm::Strike, 170) == 1);
  CHECK(blow(Harm::Charge, -170) == 1);
  CHECK(blow(Harm::Strike, 90) == 2);
}

TEST_CASE("The coach says what to do at each moment, with the player's own keys", "[hud]") {
  const KeyNames keys{.fire = "J", .scatter = "K", .turnRound = "L"};
  Duel duel("stalker", "hunt.coach = true");
  duel.Until(Move::Guard, true);
  CHECK(Says(AdviceFor(duel.world, keys), "Turn your back on it  [L]"));
  duel.Tick({});
  CHECK(Says(AdviceFor(duel.world, keys), "Wait"));
  duel.Until(Move::Rear, false);
  CHECK(Says(AdviceFor(duel.world, keys), "Turn round!  [L]"));
  duel.Until(Move::Freeze, true);
  CHECK(Says(AdviceFor(duel.world, keys), "Shoot!  [J]  or scatter  [K]"));
  CHECK(AdviceFor(duel.world, {.fire = "", .scatter = ""}).value().text == "Frozen. Shoot!");

  Duel uncoached;
  uncoached.Until(Move::Rear, false);
  CHECK_FALSE(AdviceFor(uncoached.world, keys));
}

TEST_CASE("The sand and the basilisk warn before they hurt", "[hud]") {
  const bool sand = GENERATE(true, false);
  Duel duel(sand ? "statue" : "basilisk", sand ? "hunt.sink = 6" : "");
  duel.Until([&] { return AdviceFor(duel.world, {}).has_value(); }, true);
  CHECK(Says(AdviceFor(duel.world, {}), sand ? "Move" : "Look away"));
  CHECK(Avatar::Of(duel.world).health == duel.level.avatar.health);
}

TEST_CASE("A player who dies is told by what", "[hud]") {
  const auto death = [](const std::string& kind, bool watching, const std::string& more = "") {
    Duel duel(kind, "avatar.health = 1\n" + more);
    Tally tally;
    duel.ticked = [&] { tally.Count(duel.world); };
    duel.Until([&] { return duel.world.outcome == Outcome::Lost; }, watching);
    CHECK_FALSE(tally.epitaph.hint.empty());
    return tally.epitaph.cause;
  };
  CHECK(death("heavy", false) == "A heavy reared up unseen, and struck.");
  CHECK(death("runner", true) == "A runner ran you down.");
  CHECK(death("basilisk", true) == "A basilisk burnt you with its eye.");
  CHECK(death("spitter", false) == "A spitter shot you.");
  CHECK(death("statue", true, "hunt.cold = 1") == "The cold took you.");
  CHECK(death("statue", true, "hunt.sink = 1") == "The ground swallowed you.");
}

TEST_CASE("A stage names its goal, and a wave those who are left", "[hud]") {
  const HuntStage stage{.until = HuntStage::Goal::Blindsides};
  CHECK(GoalText({.enemiesLeft = 1, .stage = &stage}) == "1 blindside");
  CHECK(GoalText({.enemiesLeft = 7}) == "7 left");
  CHECK(GoalText({.clock = -2.5}) == "in 3");
}
