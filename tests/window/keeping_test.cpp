// Whatever a player does in the window, and however it ends, what was played and stored is kept.
#include <csignal>

#include "catch.h"
#include "command.h"
#include "formats/images/image_file.h"
#include "game_process.h"
#include "profile/scores.h"
#include "replay/replay_file.h"

namespace {

const std::string recorded = " --size 320x240 --quality low --mute --record g.jsonl";

Recording ReadRecorded(const Scratch& home, const std::string& name) {
  return ReadReplay(home.folder / name, SourceFolder() / "assets");
}

nlohmann::json EndOfReplay(const Scratch& home, const std::string& name) {
  const Outputs run = RunCommand(home, "simulate --replay " + name);
  INFO(run.errors);
  REQUIRE(run.status == 0);
  return run.lines.at(0);
}

std::vector<std::string> RecordingsIn(const Scratch& home) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(home.folder)) {
    const std::string name = ToUtf8(entry.path().filename());
    if (name.starts_with('g') || name.starts_with('.')) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

void WinByFiring(GameProcess& game) {
  struct Trigger {
    Trigger() { GameProcess::Send("keydown f"); }
    ~Trigger() { Shell("xdotool keyup f"); }
  } const held;
  game.AwaitTitle("game over");
}

std::string QuickWin() { return ReadFile(SourceFolder() / "tests/cases/quick_win.toml"); }

}  // namespace

TEST_CASE("A level is played to its end on a user's map and model, and nothing is lost",
          "[play][record]") {
  const Scratch home;
  const auto models = SourceFolder() / "assets/models";
  HeightMap map{65, 65, std::vector<std::uint16_t>(65 * 65, 40), 8};
  for (int x = 0; x < 65; ++x) map.samples[x] = static_cast<std::uint16_t>(60 + 3 * x);  // a ridge
  const std::string mine = "data/blindside/levels/";
  const std::map<std::string, std::string> kept = {
      {mine + "mine.toml",
       "include = 'parts/quick.toml'\nterrain.heightmap = 'own/map.png'\n"
       "kind.stalker.model = 'own/beast.md2'\nlook.grass = 0"},
      {mine + "parts/quick.toml", QuickWin()},
      {mine + "own/map.png", EncodePng(map)},
      {mine + "own/beast.md2", ReadFile(models / "heavy.md2")},
      {mine + "own/beast.png", ReadFile(models / "heavy.png")},
      {"config/blindside/settings.toml",
       ReadFile(SourceFolder() / "tests/cases/settings_comments.toml")},
      {"g-2.jsonl", "an earlier evening"}};
  for (const auto& [name, bytes] : kept) home.Write(name, bytes);
  const std::string scores = ReadFile(SourceFolder() / "tests/released/scores.toml");
  const auto scoresFile = home.Write("data/blindside/scores.toml", scores);

  GameProcess game(home.folder, "play " + mine + "mine.toml --trace calls" + recorded);
  game.AwaitTicks(1);
  WinByFiring(game);
  GameProcess::Send("key Up Return");
  REQUIRE(game.AwaitExit() == 0);
  CHECK(game.Errors().empty());
  const auto end = game.Events("end").at(0);
  CHECK(end["outcome"] == "won");

  for (const auto& [name, bytes] : kept) {
    INFO(name);
    CHECK((ReadFile(home.folder / name) == bytes));
  }
  CHECK(ReadFile(scoresFile).starts_with(scores));
  CHECK(Scores(scoresFile.parent_path(), [](const std::string& line) {
          FAIL(line);
        }).Best(ToUtf8(home.folder / mine / "mine.toml"), Difficulty::Normal) == 500);
  CHECK(RecordingsIn(home) == std::vector<std::string>{"g-2.jsonl", "g.jsonl"});
  CHECK(ReadFile(home.folder / "g.jsonl").find("blindside/levels") == std::string::npos);

  std::filesystem::remove_all(home.folder / mine);
  CHECK(EndOfReplay(home, "g.jsonl") == end);
  GameProcess again(home.folder,
                    "play --replay g.jsonl --trace events --size 320x240 --quality low --mute");
  REQUIRE(again.AwaitExit() == 0);
  CHECK(again.Events("end").at(0) == end);
}

TEST_CASE("A win stays on file after a rewind, a retry and a game from the menu", "[record]") {
  const Scratch home;
  home.Write("data/blindside/levels/quick.toml", QuickWin());
  GameProcess game(home.folder, "play data/blindside/levels/quick.toml --trace calls" + recorded,
                   "--default-signal");
  game.AwaitTicks(1);
  WinByFiring(game);
  const std::string win = ReadFile(home.folder / "g.jsonl");
  std::vector<std::string> files = {"g.jsonl"};
  const auto awaitSecondFile = [&] {
    game.Until("a second file", [&] { return exists(home.folder / "g-2.jsonl"); });
    files.insert(files.begin(), "g-2.jsonl");
  };
  SECTION("Rewind") {
    GameProcess::Send("key F1 Home Escape");
    game.AwaitTitle("paused");
  }
  SECTION("Retry") {
    GameProcess::Send("key r");
    awaitSecondFile();
  }
  SECTION("Menu") {
    GameProcess::Send("key Escape");
    game.AwaitTitle("main menu");
    GameProcess::Send("key Return Up Up Up Return");
    awaitSecondFile();
  }
  game.Signal(SIGTERM);
  CHECK(game.AwaitExit() == 128 + SIGTERM);
  CHECK((ReadFile(home.folder / "g.jsonl") == win));
  CHECK(EndOfReplay(home, "g.jsonl")["outcome"] == "won");
  CHECK(RecordingsIn(home) == files);
  if (files.size() > 1) {
    CHECK(game.Errors() == "blindside: this game is recorded in g-2.jsonl\n");
    CHECK(EndOfReplay(home, "g-2.jsonl") == game.Events("end").back());
  }
}

TEST_CASE("A killed game leaves a replay that plays, and nothing else", "[record]") {
  const Scratch home;
  home.Write("plain.toml", "");
  home.Write("g.jsonl", "old");
  GameProcess game(home.folder, "play plain.toml --trace calls" + recorded);
  game.AwaitTicks(70);
  game.Signal(SIGKILL);
  game.AwaitExit();
  CHECK(RecordingsIn(home) == std::vector<std::string>{"g.jsonl"});
  CHECK(EndOfReplay(home, "g.jsonl")["ticks"] >= 60);
}

TEST_CASE("A window that cannot open leaves an existing recording as it was", "[record]") {
  const Scratch home;
  home.Write("plain.toml", "");
  REQUIRE(RunCommand(home, "simulate plain.toml --ticks 99 --record a.jsonl").status == 0);
  home.Write("g.jsonl", "old");
  for (const std::string command : {"play plain.toml", "lecture --replay a.jsonl",
                                    "screenshot plain.toml --ticks 99 --out a.png"}) {
    INFO(command);
    CHECK(GameProcess(home.folder, command + recorded, "-u DISPLAY").AwaitExit() == 1);
    CHECK(ReadFile(home.folder / "g.jsonl") == "old");
  }
  CHECK(RecordingsIn(home) == std::vector<std::string>{"g.jsonl"});
}

TEST_CASE("A lecture's recording outlasts Home and a stop signal", "[record][lecture]") {
  const Scratch home;
  home.Write("plain.toml", "");
  GameProcess game(home.folder, "lecture plain.toml" + recorded, "--default-signal");
  game.AwaitTitle("lecture");
  GameProcess::Send("key bracketright bracketright bracketright Home 7");
  game.Until("the scene's file", [&] { return exists(home.folder / "g-2.jsonl"); });
  game.Signal(SIGTERM);
  CHECK(game.AwaitExit() == 128 + SIGTERM);
  CHECK(EndOfReplay(home, "g.jsonl")["ticks"] == 3);
  CHECK(ReadRecorded(home, "g-2.jsonl").level->name == "FSM");
}

TEST_CASE("A lecture's trace and recording stop with the losing tick", "[record][lecture]") {
  const Scratch home;
  home.Write("lose.toml", "[avatar]\nhealth = 1\n[[enemy]]\nposition = [-8, 0]");
  const auto end = RunCommand(home, "simulate lose.toml --ticks 599").lines.at(0);
  REQUIRE(end["outcome"] == "lost");
  GameProcess game(home.folder, "lecture lose.toml --ticks 600 --trace events" + recorded);
  game.AwaitTitle("lecture");
  GameProcess::Send("key Escape Up Return");
  REQUIRE(game.AwaitExit() == 0);
  CHECK(game.Events("end").at(0) == end);
  CHECK(ReadRecorded(home, "g.jsonl").End() == end["ticks"]);
}

TEST_CASE("A rule changed in the lecture holds though no step was taken there", "[lecture]") {
  const Scratch home;
  home.Write("plain.toml", "");
  GameProcess game(home.folder, "play plain.toml --trace calls" + recorded);
  game.AwaitTicks(1);
  GameProcess::Send("key F1");
  game.AwaitTitle("lecture");
  const int stopped = game.Tick();
  GameProcess::Send("key Tab z F1");
  game.AwaitTicks(3);
  GameProcess::Send("key Escape Up Return");
  REQUIRE(game.AwaitExit() == 0);
  CHECK(ReadRecorded(home, "g.jsonl").changes ==
        std::vector<RuleChange>{{stopped + 1, "swept", 0}});
  CHECK(EndOfReplay(home, "g.jsonl") == game.Events("end").at(0));
}

TEST_CASE("A stop signal ends a long load before its game starts", "[play]") {
  const Scratch home;
  std::filesystem::resize_file(home.Write("huge.raw", ""), std::uintmax_t{8193} * 8193);
  home.Write("g.jsonl", "old");
  GameProcess game(home.folder, "play classic --heightmap huge.raw --trace events" + recorded,
                   "--default-signal");
  game.AwaitTitle("");
  game.Signal(SIGTERM);
  CHECK(game.AwaitExit() == 128 + SIGTERM);
  CHECK(game.Events("end").empty());  // which every game that reached the screen prints
  CHECK(ReadFile(home.folder / "g.jsonl") == "old");
}
