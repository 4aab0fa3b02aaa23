// The hunter table, paths, obstacles, blasts, pickups and scoring.
#include <map>

#include "campaign/hunters/director.h"
#include "campaign/hunters/hunter.h"
#include "campaign/pickup.h"
#include "campaign/scatter.h"
#include "campaign/signals.h"
#include "catch.h"
#include "land.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "replay/hash.h"
#include "scratch.h"
#include "trials.h"

namespace {

// A plain 200 m wide with a sample every metre, and the campaign's kinds and weapons.
Definition HunterLevel(const std::vector<EnemyStart>& enemies) {
  static const Definition plain =
      ParseLevel("ai = 'hunter'", "test.toml", SourceFolder() / "assets");
  Definition level = plain;
  level.terrain.size = {200, 200};
  level.avatar.health = 10000;
  level.enemies = enemies;
  return level;
}

// A wall 6 m high from x = 9 to 11, that reaches `halfLength` north and south.
Land Wall(int halfLength) {
  return LandOf(201, 201, {200, 200}, [=](int i, int j) {
    return std::abs(i - 110) <= 1 && std::abs(j - 100) <= halfLength ? 6 : 0;
  });
}

World WorldOf(const Definition& level) { return level.NewWorld(); }

// The states that the first enemy enters, joined by spaces.
std::string Story(World& world, double seconds, const Command& command = {}) {
  const Id first = All<Hunter>(world)[0]->id;
  std::string story;
  for (const Event& event : Play(world, seconds, Event::Kind::State, command)) {
    if (event.id == first) story += (story.empty() ? "" : " ") + std::string(event.to);
  }
  return story;
}

// The same, with the avatar's eyes fixed on it.
std::string StoryUnderStare(World& world, double seconds) {
  std::string story;
  for (int tick = 0; tick < seconds * 60; ++tick) {
    Command stare;
    stare.Aim(Bearing(All<Hunter>(world)[0]->position - Avatar::Of(world).position), 0);
    const std::string next = Story(world, 1.0 / 60, stare);
    story += (story.empty() || next.empty() ? "" : " ") + next;
  }
  return story;
}

void PlayUntilAttack(World& world) {
  const Hunter& hunter = *All<Hunter>(world)[0];
  for (int tick = 0; tick < 30 * 60 && hunter.state != &attack; ++tick) world.Tick({});
  REQUIRE(hunter.state == &attack);
}

const EnemyStart bystander{{-99, -99}, "heavy"};

}  // namespace

TEST_CASE("A hunter behind the avatar reacts after a moment, closes in and strikes", "[hunter]") {
  World world = WorldOf(HunterLevel({{{-40, 0}}, bystander}));
  CHECK(Story(world, 0.3).empty());
  CHECK(Story(world, 0.3) == "chase");
  const Hunter& hunter = *All<Hunter>(world)[0];
  PlayUntilAttack(world);
  CHECK(length(hunter.velocity) > hunter.kind->speed * 1.2);
  CHECK(Play(world, hunter.temperament->windUp - 0.05, Event::Kind::Fire).empty());
  CHECK(Play(world, 0.1, Event::Kind::Fire).size() == 1);
  const auto hits = Play(world, 1.2);  // from 24 m a bolt drops 3 m, and it allows for that
  REQUIRE(hits.size() == 1);
  CHECK(hits[0].target == "avatar");
}

TEST_CASE("A watched hunter flees until its nerve is gone, then charges", "[hunter]") {
  World world = WorldOf(HunterLevel({{{35, 0}}, bystander}));
  CHECK(StoryUnderStare(world, 3) == "chase escape");
  CHECK(StoryUnderStare(world, 6).starts_with("charge attack"));
}

TEST_CASE("A fleeing hunter turns back when the avatar looks away", "[hunter]") {
  World world = WorldOf(HunterLevel({{{35, 0}}, bystander}));
  StoryUnderStare(world, 1);
  Command away;
  away.Aim(180, 0);
  CHECK(Story(world, 0.6, away).empty());
  CHECK(Story(world, 0.2, away) == "chase");
}

TEST_CASE("The last of a wave does not flee", "[hunter]") {
  World world = WorldOf(HunterLevel({{{45, 0}}}));
  CHECK(StoryUnderStare(world, 1) == "chase escape charge");
}

TEST_CASE("A stare breaks a wind-up early on, but not late", "[hunter]") {
  for (const double late : {0.0, 0.3}) {
    World world = WorldOf(HunterLevel({{{-20, 0}}, bystander}));
    PlayUntilAttack(world);
    Play(world, late);
    CHECK(StoryUnderStare(world, 0.6) == (late == 0 ? "chase escape" : ""));
  }
}

TEST_CASE("A wound staggers a hunter, but not twice running", "[hunter]") {
  World world = WorldOf(HunterLevel({{{-80, 0}, "heavy"}, bystander}));
  Hunter& hunter = *All<Hunter>(world)[0];
  hunter.Hurt(world, 10, nobody, Vec3(0));
  CHECK(Story(world, 0.5).starts_with("pain escape"));
  hunter.Hurt(world, 10, nobody, Vec3(0));
  CHECK(Story(world, 0.5).find("pain") == std::string::npos);
  hunter.Hurt(world, 80, nobody, Vec3(0));
  CHECK(Story(world, 0.1) == "dying");
}

TEST_CASE("A hill hides each from the other, but a shot is heard over it", "[hunter]") {
  Definition level = HunterLevel({{{40, 0}}, bystander});
  level.terrain = Wall(40);
  World quiet = WorldOf(level), loud = quiet;
  CHECK(StoryUnderStare(quiet, 2).empty());
  Play(loud, 0.1, Event::Kind::Fire, {.fire = true});
  CHECK(StoryUnderStare(loud, 2) == "chase");
}

TEST_CASE("Hunters walk round a wall, and never stand inside each other", "[hunter]") {
  std::vector<EnemyStart> pack;
  for (const double y : {-4, -2, 0, 2, 4}) pack.push_back({{20, y}, "runner"});
  Definition level = HunterLevel(pack);
  level.terrain = Wall(25);
  World world = WorldOf(level);
  double closest = 99, longestStep = 0, highest = 0;
  for (int tick = 0; tick < 30 * 60; ++tick) {
    const Vec3 before = All<Hunter>(world)[0]->position;
    world.Tick({});
    const auto hunters = All<Hunter>(world);
    longestStep = std::max(longestStep, distance(before, hunters[0]->position));
    for (const Hunter* a : hunters) {
      highest = std::max(highest, a->position.z);
      for (const Hunter* b : hunters) {
        if (a != b) closest = std::min(closest, distance(a->position, b->position));
      }
    }
  }
  for (const Hunter* hunter : All<Hunter>(world)) CHECK(hunter->dist < 1);
  CHECK(closest >= 2 * level.kinds["runner"].radius);
  CHECK(longestStep < 1);  // it walked, and did not burrow
  CHECK(highest < 1);
}

TEST_CASE("A hunter that runs into two trunks in plain sight backs out and goes round",
          "[hunter]") {
  Definition level = HunterLevel({{{30, 0}, "runner"}});
  level.kinds["runner"].nerve = level.kinds["runner"].flank = 0;
  level.props = {{PropKind::Pine, {20, 0.6}, 12}, {PropKind::Pine, {20, -0.6}, 12}};
  World world = WorldOf(level);
  CHECK_FALSE(Play(world, 8, Event::Kind::Hurt).empty());
}

TEST_CASE("A hunter shut in a pit burrows out, and none arrives in one", "[hunter]") {
  Definition level = HunterLevel({{{50, 0}}});
  level.terrain = LandOf(201, 201, {200, 200}, [](int i, int j) {
    return std::max(std::abs(i - 150), std::abs(j - 100)) < 8 ? 0 : 9;
  });
  World world = WorldOf(level);
  CHECK(world.ground->Under(Director::Of(world).Reachable({50, 0})).z == 9);
  Play(world, 20);
  CHECK(All<Hunter>(world)[0]->position.z == Approx(9));
}

TEST_CASE("A steep slope stops the avatar, however it jumps", "[obstacles]") {
  Definition level = HunterLevel({});
  level.terrain = Wall(90);
  World world = WorldOf(level);
  Play(world, 10, Event::Kind::Hit, {.forward = 1, .jump = true, .sprint = true});
  CHECK(Avatar::Of(world).position.x == Approx(8).margin(0.6));
}

TEST_CASE("Trunks and rocks stop bodies and bullets", "[obstacles]") {
  Definition level = HunterLevel({});
  level.props = {{PropKind::Pine, {10, 0}, 16}, {PropKind::Rock, {10, 20}, 3}};
  level.bullets = {{{0, 20, 0.5}, {900, 0, 0}}, {{0, 20, 4}, {900, 0, 0}}};
  level.ai = GENERATE(Ai::Hunter, Ai::Classic);
  World world = WorldOf(level);
  const auto hits = Play(world, 0.1);
  REQUIRE(hits.size() == 1);
  CHECK(hits[0].target == "prop");
  Play(world, 5, Event::Kind::Hit, {.forward = 1});
  CHECK(Avatar::Of(world).position.x < 10 - Avatar::Of(world).girth);
}

TEST_CASE("A crowd cannot throw the avatar, nor push it through a wall", "[obstacles]") {
  const auto file = SourceFolder() / "tests/cases/pushed_through_wall.toml";
  World world = WorldOf(LoadLevel(ToUtf8(file), SourceFolder() / "assets"));
  const Avatar& avatar = Avatar::Of(world);
  double westmost = 0, longestStep = 0;
  for (int tick = 0; tick < 120; ++tick) {
    world.Tick({});
    westmost = std::min(westmost, avatar.position.x);
    longestStep = std::max(longestStep, length(avatar.step));
  }
  CHECK(westmost < -1);  // it was pushed
  CHECK(westmost > -6);
  CHECK(longestStep < 0.2);
}

TEST_CASE("Each kind follows its own table, and the level's ai gives the default", "[hunter]") {
  const auto firstStates = [](const std::string& text) {
    World world = WorldOf(ParseLevel(text + "\n[kind.other]\n[[enemy]]\nposition = [90, "
                                            "0]\n[[enemy]]\nposition = [99, 0]\nkind = 'other'",
                                     "test.toml", SourceFolder() / "assets"));
    Play(world, 0.1);
    return std::string(All<Enemy>(world)[0]->state->name) + ' ' +
           std::string(All<Enemy>(world)[1]->state->name);
  };
  CHECK(firstStates("") == "dont_care dont_care");
  CHECK(firstStates("ai = 'hunter'") == "prowl prowl");
  CHECK(firstStates("[kind.stalker]\ntable = 'Hunter'") == "prowl dont_care");
  CHECK(firstStates("ai = 'hunter'\n[kind.stalker]\ntable = 'classic'") == "dont_care prowl");
  CHECK_FAILS(firstStates("[kind.stalker]\ntable = 'huntr'"),
              "line 2: no table is named \"huntr\"; did you mean \"hunter\"?");
}

TEST_CASE("Scattered props keep to their rule", "[obstacles]") {
  Definition level = HunterLevel({});
  level.terrain = Wall(90);
  level.scatters = {{.spacing = 3, .clump = 20, .radius = {20, 80}, .slope = 30}};
  const HeightField ground = level.terrain.Ground();
  const std::vector<Prop> props = PlaceProps(*level.ToScenario());
  CHECK(props.size() > 400);
  CHECK(props.size() < 1400);  // of about 2,100 places
  CHECK(std::ranges::all_of(props, [&](const Prop& prop) {
    return length(prop.position) >= 20 && length(prop.position) <= 80 &&
           length(Gradient(ground, prop.position)) < 0.58;
  }));
}

TEST_CASE("A blast hurts less with distance, and not at all behind a hill", "[grenade]") {
  Definition level = HunterLevel(
      {{{4, 60}, "heavy"}, {{7, 65}, "heavy"}, {{13, 60}, "heavy"}, {{7, 50}, "heavy"}});
  level.terrain = Wall(90);
  level.bullets = {{{7, 60, 0.1}, {0, 0, -20}, "launcher"}};
  World world = WorldOf(level);
  Play(world, 0.05);
  const auto hunters = All<Hunter>(world);
  CHECK(hunters[0]->health < hunters[1]->health);
  CHECK(hunters[1]->health < 100);
  CHECK(hunters[2]->health == 100);
  CHECK(hunters[3]->health == 100);
}

TEST_CASE("A heavy's shell reaches an avatar who hides behind a wall", "[grenade]") {
  Definition level = HunterLevel({{{24, 0}, "heavy"}});
  level.terrain = Wall(90);
  level.avatar.position = {-8, 0};
  World world = WorldOf(level);
  Play(world, 0.1, Event::Kind::Fire, {.fire = true});
  CHECK_FALSE(Play(world, 5, Event::Kind::Hurt).empty());
}

TEST_CASE("Health is picked up only by an avatar who needs it", "[pickup]") {
  World world = WorldOf(HunterLevel({}));
  world.Join(Pickup({0.5, 0, 0}));
  CHECK(Play(world, 1, Event::Kind::Own).empty());
  All<Avatar>(world)[0]->health -= 50;
  CHECK(Play(world, 1, Event::Kind::Own).size() == 1);
  CHECK(Avatar::Of(world).health == 10000 - 50 + Scenario::Of(world).pickupHealth);
}

TEST_CASE("Close kills and chains score more", "[score]") {
  Definition level = HunterLevel({{{-90, 0}}, {{-5, 0}}, {{-90, 30}}});
  level.kinds["stalker"].speed = level.kinds["stalker"].sprint = 0;
  World world = WorldOf(level);
  const auto hunters = All<Hunter>(world);
  const auto pointsFor = [&](Hunter* hunter, double wait) {
    hunter->Hurt(world, 99, nobody, Vec3(0));
    return Play(world, wait, Event::Kind::Kill).at(0).amount;
  };
  CHECK(pointsFor(hunters[0], 1) == 100);
  CHECK(pointsFor(hunters[1], chainSeconds + 1) == 100 * 2 * 1.25);
  CHECK(pointsFor(hunters[2], 1) == 100);
}

TEST_CASE("Hunters within earshot are signalled; with none, the nearest straggler", "[signals]") {
  World world = WorldOf(HunterLevel({{{0, 48}}, {{-90, 0}}}));
  REQUIRE(Signals(world).size() == 1);
  CHECK(Signals(world)[0].kind == Signal::Kind::Straggler);
  CHECK(Signals(world)[0].bearing == 90);
  Play(world, 2);
  REQUIRE(Signals(world).size() == 1);
  CHECK(Signals(world)[0].kind == Signal::Kind::Hunting);
}

TEST_CASE("The bot reacts late, and turns no faster than a person", "[bot]") {
  World world = WorldOf(HunterLevel({{{-20, 1}}}));
  Bot bot(Skill::Average, 1);
  double fastest = 0;
  for (int tick = 1; tick <= 120; ++tick) {
    const double yaw = Avatar::Of(world).yaw;
    const Command command = bot.Decide(world);
    if (tick < 0.3 * 60) REQUIRE(command == Command());
    fastest = std::max(fastest, std::abs(WrapAngle(command.Yaw() - yaw)) * 60);
    world.Tick(command);
  }
  CHECK(fastest == Approx(300).margin(0.5));
}

TEST_CASE("The classic level plays the core alone, and can be won and lost", "[classic]") {
  const Definition level = LoadLevel("classic", SourceFolder() / "assets");
  CHECK(Hash(WorldOf(level)) == Hash(ClassicWorld(*level.ToScenario())));
  CHECK(PlayTrial(level.NewWorld(), 1, {.trick = Trick::Idle}).outcome == Outcome::Lost);
  CHECK(PlayTrial(level.NewWorld(), 1, {Skill::Expert}).outcome == Outcome::Won);
}
