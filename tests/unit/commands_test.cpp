// The windowless commands as a script sees them: the real executable, its output and its status.
#include "catch.h"
#include "command.h"

namespace {

constexpr std::string_view rangeLevel = R"(
[[enemy]]
position = [-30, 0]
[[bullet]]
position = [0, 5, 1]
velocity = [100, 0, 0]
)";

}  // namespace

TEST_CASE("Simulate prints only the end line unless it traces", "[commands]") {
  const Scratch scratch;
  scratch.Write("empty.toml", "[avatar]\nposition = [3, 4]\nyaw = 90");
  const Outputs run = RunCommand(scratch, "simulate empty.toml --ticks 600");
  CHECK(run.status == 0);
  CHECK(run.errors.empty());
  REQUIRE(run.lines.size() == 1);
  const auto& end = run.lines[0];
  CHECK((end["event"] == "end" && end["ticks"] == 600 && end["outcome"] == "running"));
  CHECK(end["hash"].get<std::string>().size() == 16);
  CHECK(end["avatar"]["position"] == nlohmann::json({3, 4, 0}));
  CHECK((end["avatar"]["yaw"] == 90 && end["avatar"]["health"] == 100));
  CHECK(RunCommand(scratch, "simulate empty.toml").lines.at(0)["ticks"] == 30 * 60 * 60);
}

TEST_CASE("The trace tells of states, shots, hits, joins and leavings", "[commands]") {
  const Scratch scratch;
  scratch.Write("range.toml", rangeLevel);
  const Outputs run = RunCommand(scratch, "simulate range.toml --trace events");
  CHECK(run.status == 0);
  const auto state = run.Events("state").at(0);
  CHECK((state["tick"] == 1 && state["from"] == "dont_care" && state["to"] == "chase"));
  CHECK((state["dist"] == 3.0 && state["angle"] == 180.0));
  const auto hit = run.Events("hit").at(0);
  CHECK((hit["target"] == "terrain" && hit["point"][1] == 5.0 && hit["id"] > state["id"]));
  CHECK(run.Events("join").at(0)["type"] == "explosion");
  CHECK(run.Events("leave").at(0)["id"] == hit["id"]);
  CHECK(run.Events("fire").at(0)["id"] == state["id"]);
  CHECK(run.Events("call").empty());
  CHECK(run.lines.back()["outcome"] == "lost");
}

TEST_CASE("Calls are traced phase by phase, and tracing changes nothing", "[commands]") {
  const Scratch scratch;
  scratch.Write("range.toml", rangeLevel);
  const Outputs run = RunCommand(scratch, "simulate range.toml --ticks 1 --trace calls");
  std::string phases;
  for (const auto& call : run.Events("call")) {
    phases += call["phase"].get<std::string>()[0];
    CHECK(call.contains("other") == (call["phase"] == "interact"));
  }
  CHECK(phases == "ccccccciiiaaaaaaa");
  CHECK(run.Events("state").size() == 1);
  CHECK(run.lines.back() == RunCommand(scratch, "simulate range.toml --ticks 1").lines.at(0));
}

TEST_CASE("A recorded game replays to the same end, and a changed one diverges", "[commands]") {
  const Scratch scratch;
  const Outputs game =
      RunCommand(scratch, "simulate valley --bot novice --seed 5 --ticks 910 --record a.jsonl");
  CHECK(RunCommand(scratch, "simulate --replay a.jsonl").text == game.text);
  CHECK(RunCommand(scratch, "simulate valley --bot novice --seed 6 --ticks 910").text != game.text);

  std::string replay = ReadFile(scratch.folder / "a.jsonl");
  const std::string hash = game.lines.at(0)["hash"];
  replay.replace(replay.rfind(hash), hash.size(), "0123456789abcdef");
  scratch.Write("b.jsonl", replay);
  const Outputs changed = RunCommand(scratch, "simulate --replay b.jsonl");
  CHECK(changed.status == 3);
  CHECK_THAT(changed.errors, Catch::Matchers::EndsWith("differs at tick 910\n"));
}

// If this fails, the rules have changed: see docs/architecture.md, "Stored replays keep playing".
TEST_CASE("The pinned replay of a whole game is still won", "[commands]") {
  const Scratch scratch;
  const std::string file = ToUtf8(SourceFolder() / "tests/replays/won.jsonl");
  const Outputs run = RunCommand(scratch, "simulate --replay \"" + file + "\"");
  CHECK(run.errors.empty());
  CHECK(run.status == 0);
  CHECK(run.lines.at(0)["outcome"] == "won");
}

TEST_CASE("The probe answers each line, even after a bad one", "[commands]") {
  const Scratch scratch;
  const std::string good =
      "\xEF\xBB\xBFheight 1 2\r\n\nRAY 0 0 1 8 0 -3\nray 0 0 1 8 0 1\n"
      "sweep 0 0 0 4 0 0 1 4 0 0 0 0 0 1 2";
  const Outputs run = RunCommand(scratch, "probe", good);
  CHECK(run.status == 0);
  REQUIRE(run.lines.size() == 4);
  CHECK(run.lines[0] == nlohmann::json{{"height", 0}});
  CHECK(run.lines[1]["t"].get<double>() == Approx(0.25).epsilon(1e-14));
  CHECK(run.lines[2] == nlohmann::json{{"hit", false}});
  CHECK(run.lines[3] == nlohmann::json{{"hit", true}, {"t", 0.5}});

  const std::string bad = GENERATE(as<std::string>(), "height 1", "height 1 2 3", "height nan 0",
                                   "height 1,5 2", "hight\xff 1 2", std::string(9000, '7'));
  const Outputs mixed = RunCommand(scratch, "probe", bad + "\nheight 0 0\n");
  CHECK(mixed.status == 1);
  REQUIRE(mixed.lines.size() == 2);
  CHECK((mixed.lines[0].contains("error") && mixed.lines[1].contains("height")));
}

TEST_CASE("Wrong usage is status 2 and a failure status 1, each with one line", "[commands]") {
  const Scratch scratch;
  const auto fails = [&](const std::string& arguments, int status, const std::string& word) {
    const Outputs run = RunCommand(scratch, arguments);
    INFO(arguments << " printed: " << run.errors);
    CHECK(run.status == status);
    CHECK(run.text.empty());
    CHECK(std::ranges::count(run.errors, '\n') == 1);
    CHECK(run.errors.find(word) != std::string::npos);
  };
  fails("dance", 2, "dance");
  fails("simulate", 2, "LEVEL");
  fails("simulate classic --ticks -1", 2, "--ticks");
  fails("simulate classic --bot wizard", 2, "novice");
  fails("play classic --size big", 2, "1280x720");
  fails("screenshot classic", 2, "--out");
  fails("simulate --replay a.jsonl --seed 2", 2, "--seed");
  fails("simulate nowhere.toml", 1, "nowhere.toml");
  fails("simulate classic --record no/folder/a.jsonl", 1, "a.jsonl");
  CHECK(RunCommand(scratch, "--version").text.starts_with("blindside 1."));
  CHECK(RunCommand(scratch, "--help").text.find("simulate") != std::string::npos);
}

TEST_CASE("A tactic changes how the bot plays, and needs a bot", "[commands]") {
  const Scratch scratch;
  const std::string game = "simulate valley --ticks 600";
  const std::string lured = RunCommand(scratch, game + " --bot expert --tactic lure").text;
  CHECK(RunCommand(scratch, game + " --bot expert").text == lured);
  CHECK(RunCommand(scratch, game + " --bot expert --tactic spin").text != lured);
  CHECK(RunCommand(scratch, game + " --tactic spin").status == 2);
}
