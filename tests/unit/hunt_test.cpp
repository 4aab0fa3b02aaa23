// The hunt: state tables from a level, the six creatures, the scatter gun, and each land's rule.
#include "campaign/hunt/hunt.h"
#include "duel.h"
#include "replay/hash.h"

namespace {

Definition Written(const std::string& text) {
  return ParseLevel(text, "typed.toml", SourceFolder() / "assets");
}

const std::string sentry = R"([kind.stalker]
table = "sentry"
[state.post]
does = "stand"
[[table.sentry]]
from = "post"
when = ["dist < 2", "angle > 90"]
to = "chase"
)";

std::string Mistyped(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

// The states that it enters in this time, joined by spaces.
std::string Story(Duel& duel, double seconds, bool watching) {
  std::string story;
  for (int tick = 0; tick < seconds * 60; ++tick) {
    duel.Tick(watching ? duel.Facing() : Command{});
    for (const Event& event : duel.world.events) {
      if (event.kind == Event::Kind::State)
        story += (story.empty() ? "" : " ") + std::string(event.to);
    }
  }
  return story;
}

double HealthLostTo(Duel& duel, double damage) {
  const double before = duel.Foe().health;
  duel.world.Find<Beast>(duel.Foe().id)->Hurt(duel.world, damage, nobody, Vec3(0));
  return before - duel.Foe().health;
}

}  // namespace

TEST_CASE("A level's own table starts in its first state, and fires when all of a row holds",
          "[tables]") {
  const auto stateAt = [](const std::string& place) {
    World world = Written(sentry + "[[enemy]]\nposition = " + place).NewWorld();
    Play(world, 0.5);
    return std::string(world.All<Enemy>().at(0)->state->name);
  };
  CHECK(stateAt("[-15, 0]") == "chase");
  CHECK(stateAt("[-25, 0]") == "post");
  CHECK(stateAt("[15, 0]") == "post");
}

TEST_CASE("The first matching row wins, and dying needs none", "[tables]") {
  World world = Written(sentry + "[[table.sentry]]\nfrom = 'post'\nto = 'escape'\n" +
                        "[[enemy]]\nposition = [-15, 0]\n[[enemy]]\nposition = [15, 0]")
                    .NewWorld();
  Play(world, 0.1);
  CHECK(world.All<Enemy>().at(0)->state->name == "chase");
  CHECK(world.All<Enemy>().at(1)->state->name == "escape");
  All<Enemy>(world)[0]->Hurt(world, 10, nobody, Vec3(0));
  CHECK(Play(world, 0.1, Event::Kind::Kill).size() == 1);
}

TEST_CASE("A mistyped state, sense or table gives the line and the nearest name", "[tables]") {
  CHECK_FAILS(Written(Mistyped(sentry, "\"sentry\"", "\"sentri\"")),
              "line 2: no table is named \"sentri\"; did you mean \"sentry\"?");
  CHECK_FAILS(Written(Mistyped(sentry, "from = \"post\"", "from = \"pots\"")),
              "line 6: no state is named \"pots\"; did you mean \"post\"?");
  CHECK_FAILS(Written(Mistyped(sentry, "angle", "angel")),
              "line 7: no sense is named \"angel\"; did you mean \"angle\"?");
  CHECK_FAILS(Written(Mistyped(sentry, "\"chase\"", "\"chace\"")),
              "line 8: no state is named \"chace\"; did you mean \"chase\"?");
  CHECK_FAILS(Written(Mistyped(sentry, "\"stand\"", "\"stnad\"")), "line 4");
  CHECK_FAILS(Written(Mistyped(sentry, "< 2", "= 2")), "compared with < or >");
  CHECK_FAILS(Written(Mistyped(sentry, "< 2", "< 2 and watched")), "as text of its own");
}

TEST_CASE("A condition may be typed in any case and with any spaces", "[tables]") {
  const auto played = [](const std::string& text) {
    World world = Written(text + "[[enemy]]\nposition = [-15, 0]").NewWorld();
    Play(world, 1);
    return Hash(world);
  };
  CHECK(played(Mistyped(sentry, "dist < 2", " Dist<2.0 ")) == played(sentry));
  CHECK(played(Mistyped(sentry, "dist < 2", "dist < 1")) != played(sentry));
}

TEST_CASE("An unwatched creature rears and strikes, and a watched one charges", "[hunt]") {
  const std::string kind = GENERATE("stalker", "runner", "heavy");
  Duel ignored(kind), stared(kind);
  CHECK(Story(ignored, 6, false).starts_with("rear recoil"));
  CHECK(Avatar::Of(ignored.world).health == 100 - ignored.level.kinds[kind].strike);
  CHECK(Story(stared, 7, true).starts_with("guard charge recoil"));
  CHECK(Avatar::Of(stared.world).health == 100 - stared.level.kinds[kind].ram);
}

TEST_CASE("A shot does little to a creature on guard, and much to a frozen one", "[hunt]") {
  Duel duel("heavy");
  duel.Until(Move::Guard, true);
  CHECK(HealthLostTo(duel, 10) == 2.5);
  duel.Until(Move::Rear, false);
  duel.Until(Move::Freeze, true);
  CHECK(HealthLostTo(duel, 10) == 40);
}

TEST_CASE("A blindside kills close by, heals, and scores at least triple", "[hunt]") {
  Duel duel;
  All<Avatar>(duel.world)[0]->health = 50;
  duel.Blindside();
  CHECK(duel.Foe().state == &dying);
  CHECK(duel.Foe().dist < 0.9);
  CHECK(Avatar::Of(duel.world).health == 50 + duel.level.hunt.heal);
  CHECK(duel.world.score >= 3 * duel.level.kinds["stalker"].score);
}

TEST_CASE("A statue is still and unhurt while watched, and dies when caught rearing", "[hunt]") {
  Duel duel("statue");
  Story(duel, 1, true);
  const Vec3 place = duel.Foe().position;
  CHECK(Story(duel, 10, true).empty());
  CHECK(distance(duel.Foe().position, place) < 0.01);
  CHECK(HealthLostTo(duel, 1000) == 0);
  duel.Blindside();
  CHECK(duel.Foe().state == &dying);
}

TEST_CASE("A basilisk burns whoever looks into its eye, but not who looks aside", "[hunt]") {
  Duel stared("basilisk"), glimpsed("basilisk");
  Story(stared, 3.5, true);
  CHECK(Avatar::Of(stared.world).health == Approx(100 - 3 * 6).margin(3));
  Command aside;
  aside.Aim(150, 0);
  Play(glimpsed.world, 3.5, Event::Kind::Hurt, aside);
  CHECK(glimpsed.Foe().watched > 3);
  CHECK(Avatar::Of(glimpsed.world).health == 100);
}

TEST_CASE("A spitter hits one who stands, and misses one who steps aside", "[hunt]") {
  const double sidestep = GENERATE(0, 1);
  Duel duel("spitter");
  duel.Until(Move::Spit, false);
  duel.Until(Move::Recoil, false);
  CHECK(Play(duel.world, 1, Event::Kind::Hurt, {.right = sidestep}).empty() == (sidestep == 1));
}

TEST_CASE("The scatter gun fires a fan of pellets that reach 15 m", "[hunt]") {
  World world = Written("ai = 'hunter'\ninclude = 'hunt'").NewWorld();
  world.Tick({.pitch = 5000, .weapon = 1, .fire = true});
  REQUIRE(world.All<Bullet>().size() == 10);
  CHECK(Bearing(world.All<Bullet>().front()->velocity) == Approx(-12));
  CHECK(Bearing(world.All<Bullet>().back()->velocity) == Approx(12));
  double farthest = 0;
  for (int tick = 0; tick < 30; ++tick) {
    world.Tick({});
    for (const Bullet* pellet : world.All<Bullet>())
      farthest = std::max(farthest, length(Vec2(pellet->position)));
  }
  CHECK(farthest == Approx(14).margin(1.5));
}

TEST_CASE("In the valley a freeze spreads to one that is not watched", "[hunt]") {
  const std::string part = GENERATE("hunt", "valley_hunt");
  World world = Written("ai = 'hunter'\ninclude = '" + part + "'\nstage = []\n" +
                        "enemy = [{position = [-8, 0]}, {position = [-7, -5]}]")
                    .NewWorld();
  Play(world, 0.5);
  Command look;
  look.Aim(150, 0);
  Play(world, 0.2, Event::Kind::Hit, look);
  CHECK(world.All<Beast>().at(0)->Does() == Move::Freeze);
  CHECK(world.All<Beast>().at(1)->watched == 0);
  CHECK((world.All<Beast>().at(1)->Does() == Move::Freeze) == (part == "valley_hunt"));
}

TEST_CASE("The dunes hurt whoever stands still, and the glacier everybody", "[hunt]") {
  const auto hurts = [](const std::string& land, double forward) {
    World world = Written("ai = 'hunter'\nstage = []\ninclude = '" + land + "_hunt'").NewWorld();
    return !Play(world, 6, Event::Kind::Hurt, {.forward = forward}).empty();
  };
  CHECK_FALSE(hurts("valley", 0));
  CHECK(hurts("dunes", 0));
  CHECK_FALSE(hurts("dunes", 1));
  CHECK(hurts("glacier", 1));
}

TEST_CASE("A stage keeps the field filled, and ends at its goal", "[hunt]") {
  World world = Written(
                    "ai = 'hunter'\ninclude = 'hunt'\navatar.health = 1e6\n"
                    "stage = [{count = 4, alive = 5}]")
                    .NewWorld();
  Play(world, 10);
  CHECK(world.All<Beast>().size() == 6);  // two packs
  for (int n = 0; n < 3; ++n) All<Beast>(world)[n]->health = 0;
  Play(world, 5);
  CHECK(world.All<Beast>().size() == 6);
  CHECK(world.outcome == Outcome::Running);
  All<Beast>(world)[0]->health = 0;
  Play(world, 0.1);
  CHECK(world.outcome == Outcome::Won);
}

TEST_CASE("A level that includes a land and lists its own waves plays those, as hunters",
          "[hunt]") {
  const std::string land = GENERATE("valley", "dunes", "glacier");
  const Definition level =
      Written("include = '" + land + "'\n[[wave]]\ngroup = [{kind = 'runner', count = 2}]");
  CHECK(level.avatar.weapons == std::vector<std::string>{"rifle", "launcher"});
  World world = level.NewWorld();
  Play(world, 6);
  CHECK(world.All<Enemy>().size() == 2);
  CHECK(world.All<Beast>().empty());
  CHECK(Hunt::Of(world) == nullptr);
}
