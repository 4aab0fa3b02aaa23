// The journey: stones, cards on offer, the way through the lands, the boss, and its save.
#include "campaign/journey/journey.h"

#include "app/saved_game.h"
#include "campaign/hunt/beast.h"
#include "campaign/journey/landmark.h"
#include "catch.h"
#include "command.h"
#include "formats/images/image_file.h"
#include "lecture/stepping/timeline.h"
#include "profile/history.h"
#include "replay/hash.h"
#include "short_journey.h"
#include "stage.h"
#include "ui/menus/rank.h"

namespace {

const std::filesystem::path journeyAssets = SourceFolder() / "assets";

// Kills one creature, frozen or not, and lets the tick pass.
void Fell(World& world, bool frozen, const Command& command = {}) {
  while (std::ranges::none_of(world.All<Beast>(), &Beast::solid)) world.Tick({});
  if (frozen) StunAround(world, {0, 0}, 1000);
  world.Tick({});
  const auto beasts = All<Beast>(world);
  (*std::ranges::find(beasts, true, &Beast::solid))->health = 0;
  world.Tick(command);
}

std::unique_ptr<Match> BotsJourney(const Scratch& home, int ticks) {
  auto match = std::make_unique<Match>(
      GameSetup{.level = WriteShortJourney(home), .bot = Skill::Expert}, journeyAssets);
  while (match->GetWorld().tick < ticks) match->Tick();
  return match;
}

std::vector<std::string> NamesIn(const Outputs& run, const char* event) {
  std::vector<std::string> names;
  for (const auto& line : run.Events(event)) names.push_back(line["name"]);
  return names;
}

}  // namespace

TEST_CASE("Only blindsides within its circle light a stone, which then offers three cards",
          "[journey]") {
  World world = ParseLevel(
                    "ai = 'hunter'\ninclude = ['hunt', 'cards']\nstone = [{position = [40, 0]}]\n"
                    "stage = [{until = 'stone', count = 2, card = true}, {}]",
                    "stone.toml", journeyAssets)
                    .NewWorld();
  const Landmark& stone = *world.All<Landmark>().at(0);
  const Journey& journey = *Journey::Of(world);
  Fell(world, true);
  All<Avatar>(world)[0]->position = {30, 0, 0};
  Play(world, 3);
  Fell(world, false);
  CHECK(stone.charge == 0);
  Fell(world, true);
  CHECK(stone.charge == 0.5);
  CHECK(journey.offer.empty());
  Fell(world, true);
  CHECK(stone.Lit());
  REQUIRE(journey.offer.size() == 3);

  const auto second = journey.offer[1];
  world.Tick({.choice = 4});
  CHECK(journey.taken.empty());
  world.Tick({.choice = 2});
  CHECK(journey.taken == std::vector{second});
  CHECK(journey.offer.empty());
}

TEST_CASE("A journey may end in a land of waves", "[journey]") {
  const Scratch home;
  const std::string land = "ai = 'hunter'\ninclude = 'hunt'\navatar.health = 5000\n";
  home.Write("last.toml", land + "wave = [{group = [{count = 2}]}]");
  home.Write("first.toml", land + "onward = ['last']\nstage = [{timeout = 1}]");
  const Outputs run =
      RunCommand(home, "simulate first.toml --bot expert --ticks 6000 --trace events");
  CHECK(run.Events("kill").size() == 2);
  CHECK(run.lines.back()["outcome"] == "won");
}

TEST_CASE("A level whose goals cannot be met is refused", "[journey]") {
  const auto parse = [](const std::string& text) {
    return ParseLevel(text, "goals.toml", journeyAssets);
  };
  CHECK_FAILS(parse("stage = [{until = 'stone'}]"), "than it has [[stone]]s");
  CHECK_FAILS(parse("stage = [{until = 'ring'}]"), "needs a prop of the kind \"ring\"");
  CHECK_FAILS(parse("stage = [{until = 'wounds', count = 101}]"), "100 at most");
  CHECK_FAILS(parse("onward = ['dunes']"), "line 1: only a level of stages can lead onward");
  CHECK_FAILS(parse("include = 'valley'\nonward = ['dnues']"), "did you mean \"dunes\"?");
}

TEST_CASE("The journey goes through three lands and nine stones, and its replay does too",
          "[journey][balance]") {
  const Scratch home;
  const Outputs run = RunCommand(
      home, "simulate journey --bot expert --difficulty easy --trace events --record j.jsonl");
  CHECK(NamesIn(run, "land") == std::vector<std::string>{"valley", "dunes", "glacier"});
  CHECK(NamesIn(run, "card").size() == 9);
  REQUIRE(run.Events("stone").size() == 9);
  CHECK(run.Events("stone").back()["number"] == 9);
  CHECK(run.Events("kill").back()["kind"] == "warden");
  CHECK(run.lines.back()["outcome"] == "won");
  std::int64_t points = 0;
  for (const auto& kill : run.Events("kill")) points += kill["points"].get<int>();
  CHECK(run.lines.back()["score"] == points);
  CHECK(RunCommand(home, "simulate --replay j.jsonl").lines.back() == run.lines.back());
}

TEST_CASE("A lecture rewinds a journey across its ring, and comes to the same end",
          "[journey][lecture]") {
  const Scratch home;
  const auto match = BotsJourney(home, 2400);
  REQUIRE(Scenario::Of(match->GetWorld()).land == 1);
  Timeline timeline(match->GetRecording());
  timeline.Seek(2400);
  timeline.Seek(100);
  CHECK(Scenario::Of(timeline.Now()).land == 0);
  timeline.Seek(2400);
  CHECK(Hash(timeline.Now()) == Hash(match->GetWorld()));
}

TEST_CASE("The boss is hurt only when caught, and has three ways of coming", "[journey]") {
  const auto [share, move] =
      GENERATE(table<double, std::string>({{1, "tower"}, {0.5, "hurl"}, {0.2, "rush"}}));
  World world =
      ParseLevel(
          "include = 'glacier_journey'\nstage = []\nterrain.height = 0\nscatter = []\nprop = []\n"
          "avatar.position = [0, 0]\nenemy = [{kind = 'warden', position = [0, -25]}]",
          "boss.toml", journeyAssets)
          .NewWorld();
  Beast& boss = *All<Beast>(world)[0];
  const double health = boss.health *= share;
  CHECK(Play(world, 8, Event::Kind::State).at(0).to == move);
  StunAround(world, {0, 0}, 1000);
  world.Tick(Idle(world));
  boss.Hurt(world, 10, nobody, Vec3(0));
  CHECK(boss.health == health);

  while (world.tick < 3600 && boss.Does() != Move::Rear && boss.Does() != Move::Spit)
    world.Tick(Idle(world));
  Command turn;
  turn.Aim(Bearing(boss.position - Avatar::Of(world).position), 0);
  world.Tick(turn);
  boss.Hurt(world, 10, nobody, Vec3(0));
  CHECK(boss.health == health - 40);
}

TEST_CASE("A day has one seed, and a day that does not exist is refused", "[journey][commands]") {
  const Scratch home;
  const auto end = [&](const std::string& options) {
    return RunCommand(home, "simulate --ticks 300 " + options).text;
  };
  CHECK(end("endless --daily 2028-02-29") == end("endless --seed 20280229"));
  CHECK(end("endless --daily 2028-02-29") != end("endless --daily 2028-03-01"));
  const std::int64_t today = TodaysSeed();
  const std::vector<std::string> ways = {end("endless --daily"), end("--daily endless"),
                                         end("endless --seed " + std::to_string(today))};
  if (today == TodaysSeed()) CHECK(std::ranges::count(ways, ways[2]) == 3);
  for (const std::string bad : {"2027-02-29", "27-1-1", "2027-01-01 --seed 1"})
    CHECK(RunCommand(home, "simulate endless --daily " + bad).status == 2);
}

TEST_CASE("A rank says what the next one takes", "[journey]") {
  CHECK(Rank::Of(0, 1000).name == "Prey");
  CHECK(Rank::Of(699, 1000).next == "Hunter takes 700 points.");
  CHECK(Rank::Of(700, 1000).name == "Hunter");
  CHECK(Rank::Of(1e9, 1000).next == "There is none higher.");
}

TEST_CASE("A saved journey goes on from the very tick, in its second land", "[journey][save]") {
  const Scratch home;
  const auto match = BotsJourney(home, 700);
  SavedGame save(home.folder, 5);
  save.Save(*match);
  while (match->GetWorld().tick < 2411) match->Tick();
  save.Save(*match);
  save.Finish();
  std::filesystem::remove(home.folder / "short.toml");
  CHECK(SavedGame::List(home.folder) == std::vector<std::int64_t>{5});

  const auto opened =
      save.Open("journey", journeyAssets, {[](const std::string& line) { FAIL(line); }});
  CHECK(opened->PersonPlays());
  CHECK_FALSE(opened->Over());
  CHECK(Hash(opened->GetWorld()) == Hash(match->GetWorld()));
  CHECK(Journey::Of(opened->GetWorld())->taken.size() == 1);
  CHECK(Scenario::Of(opened->GetWorld()).land == 1);
}

TEST_CASE("A saved journey holds the player's own map once, for all its lands", "[journey][save]") {
  const Scratch home;
  const auto map = home.Write("map.png", EncodePng(HeightMap{3, 2, {9, 900, 5, 70, 3000, 1}}));
  Match match({.level = "journey", .overrides = {.heightmap = ToUtf8(map)}}, journeyAssets);
  match.Tick();
  SavedGame save(home.folder, 5);
  save.Save(match);
  save.Finish();
  std::filesystem::remove(map);

  const std::string text = ReadFile(save.File()), signature = "iVBORw0KGgo";  // a PNG's, in Base64
  CHECK(text.find(signature) == text.rfind(signature));
  const auto opened = save.Open("journey", journeyAssets, {});
  REQUIRE(opened->GetLevel().onward.size() == 2);
  for (const auto& land : opened->GetLevel().onward)
    CHECK(land->terrain.samples->samples == match.GetLevel().terrain.samples->samples);
}

TEST_CASE("A damaged save is kept and reported, and what is sound of it goes on",
          "[journey][save]") {
  const Scratch home;
  SavedGame save(home.folder, 5);
  save.Save(*BotsJourney(home, 1230));
  save.Finish();
  std::string text = ReadFile(save.File()), told;
  const auto open = [&] {
    home.Write("journeys/5.jsonl", text);
    return save.Open("", journeyAssets, {[&](const std::string& line) { told += line; }});
  };
  SECTION("Cut short") {
    text.resize(text.find("{\"tick\":660,") + 5);
    CHECK(open()->GetWorld().tick == 600);
  }
  SECTION("A digit changed") {
    text.replace(text.find("\"hash\":\"", text.find("{\"tick\":660,")) + 8, 4, "0000");
    CHECK(open()->GetWorld().tick == 600);
  }
  SECTION("Nothing left") {
    text = GENERATE_COPY(std::string(), std::string(999, '\0'), text.substr(0, 500));
    told = FailureOf(open);
    CHECK(SavedGame::List(home.folder).empty());
  }
  INFO(told);
  CHECK(told.find("kept as 5.damaged1.jsonl") != std::string::npos);
  CHECK((ReadFile(home.folder / "journeys/5.damaged1.jsonl") == text));
}

TEST_CASE("A whole save that cannot be opened here stays where Continue finds it",
          "[journey][save]") {
  const Scratch home;
  Match match({.level = "journey"}, journeyAssets);
  match.Tick();
  SavedGame save(home.folder, 5);
  save.Save(match);
  save.Finish();
  std::string text = ReadFile(save.File()), cause;
  std::filesystem::path assets = journeyAssets;
  SECTION("Of a newer format") {
    text.replace(text.find("\"format\":1"), 10, "\"format\":2");
    cause = "its format is 2";
  }
  SECTION("With a newer game's key") {
    text.insert(text.find("\"gravity\":"), "\"weather\":1,");
    cause = "weather";
  }
  SECTION("With its map missing") {
    assets = home.folder;
    cause = "valley.png: no such file";
  }
  home.Write("journeys/5.jsonl", text);
  const std::string told = FailureOf([&] { save.Open("", assets, {}); });
  INFO(told);
  CHECK(told.find(cause) != std::string::npos);
  CHECK(told.ends_with("It is left as it is."));
  CHECK(SavedGame::List(home.folder) == std::vector<std::int64_t>{5});
  CHECK((ReadFile(save.File()) == text));
}

TEST_CASE("The history keeps two programs' runs, a bad line, and a run's latest state",
          "[journey][history]") {
  const Scratch home;
  std::string told;
  const auto report = [&](const std::string& line) { told += line; };
  History one(home.folder, report), other(home.folder, report);
  one.Record({.id = 1, .name = "Долина \"x\"", .seed = 7});
  other.Record({.id = 2, .cause = "The cold took you.", .cards = {"Stomp", "Ward"}});
  home.Write("history.jsonl", ReadFile(home.folder / "history.jsonl") + "{\"version\":2}\n");
  one.Record({.id = 1, .name = "Долина \"x\"", .seed = 7, .score = 900});
  CHECK(told.empty());

  const History later(home.folder, report);
  REQUIRE(later.runs.size() == 2);
  CHECK(later.runs[0].cards == std::vector<std::string>{"Stomp", "Ward"});
  CHECK((later.runs[1].score == 900 && later.runs[1].name == "Долина \"x\""));
  CHECK(told.find("history.jsonl, line 2") != std::string::npos);
}
