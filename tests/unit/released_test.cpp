// What users stored with a released game, and wrote from its docs, goes on working.
#include "catch.h"
#include "command.h"
#include "released/mine.h"
#include "stage.h"

namespace {

std::string ReleasedFile(const std::string& name) {
  return '"' + ToUtf8(SourceFolder() / "tests/released" / name) + '"';
}

}  // namespace

TEST_CASE("Every released replay plays hash for hash to its released end", "[released]") {
  const Scratch scratch;
  std::istringstream ends(ReadFile(SourceFolder() / "tests/released/ends.jsonl"));
  int played = 0;
  for (std::string line; std::getline(ends, line); ++played) {
    const auto expected = nlohmann::json::parse(line);
    const std::string file = ToUtf8(ToPath(expected["file"].get<std::string>()).stem());
    const Outputs run = RunCommand(scratch, "simulate --replay " + ReleasedFile(file));
    INFO(file << ": " << run.errors);
    CHECK(run.status == 0);
    CHECK(run.lines == std::vector{expected["end"]});
  }
  CHECK(played == 6);
}

TEST_CASE("The released level and scene open with no notice", "[released]") {
  const Scratch scratch;
  for (const char* file : {"ambush.toml", "moon.toml"}) {
    const Outputs run = RunCommand(scratch, "inspect " + ReleasedFile(file));
    INFO(file);
    CHECK(run.status == 0);
    CHECK_THAT(run.errors, Catch::Matchers::Equals(""));
  }
}

TEST_CASE("The released mine wounds the enemy who steps on it, in a copied world too",
          "[released]") {
  World original = ClassicWorld({.enemies = {{{-30, 0}}}});
  original.Join(Mine(original.ground->Under({-15, 0})));
  original.Settle();
  World world = original;
  const std::vector<Event> hurts = Play(world, 4, Event::Kind::Hurt);
  REQUIRE(hurts.size() == 1);
  CHECK(hurts[0].type == "enemy");
  CHECK(hurts[0].amount == 50);
  CHECK(All<Mine>(world).empty());
}
