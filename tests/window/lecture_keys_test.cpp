// The lecture's keys in a real window. What they did is read from the replay that it leaves.
#include "catch.h"
#include "game_process.h"
#include "namespaces.h"
#include "replay/replay_file.h"
#include "scratch.h"

namespace {

std::string LeftFile(int number) { return "left-" + std::to_string(number) + ".jsonl"; }

Recording ReadLeft(const Scratch& home, int number) {
  return ReadReplay(home.folder / LeftFile(number), SourceFolder() / "assets");
}

// Gives the first branch. The game must have told of each later file, and of nothing else.
Recording LeaveLecture(GameProcess& game, const Scratch& home, int files) {
  GameProcess::Send("key Escape Up Return");
  REQUIRE(game.AwaitExit() == 0);
  std::string notices;
  for (int number = 2; number <= files; ++number)
    notices += "blindside: this game is recorded in " + LeftFile(number) + '\n';
  CHECK(game.Errors() == notices);
  return ReadLeft(home, 2);
}

constexpr auto lectureOptions = " --size 640x480 --quality low --mute --record left.jsonl";

}  // namespace

TEST_CASE("The keys step, rewind, steer and change a rule in a real window", "[lecture]") {
  const Scratch home;
  home.Write("range.toml", "enemy = [{ position = [60, 0] }]\nweapon.rifle.speed = 600\n");
  GameProcess game(home.folder, std::string("lecture range.toml") + lectureOptions);
  game.AwaitTitle("lecture");

  GameProcess::Send("key bracketright bracketright r");                         // tick 0 again
  GameProcess::Send("key bracketright bracketright bracketright bracketleft");  // 2
  GameProcess::Send("key period period comma comma");                           // into 3 and back
  GameProcess::Send("key apostrophe apostrophe semicolon semicolon");           // the same
  GameProcess::Send("key f period bracketright");                               // 3, with a shot
  GameProcess::Send("key F6");  // 59 m at 10 m a tick: it hits in the sixth tick after that
  GameProcess::Send("key Home End Tab z bracketright");  // the rules' panel, and its first switch
  GameProcess::Send("key v k h h h l o F2 F2");          // these only look

  const Recording left = LeaveLecture(game, home, 2);
  REQUIRE(left.commands.size() == 10);
  for (int tick = 1; tick <= 10; ++tick) CHECK(left.commands[tick - 1].fire == (tick == 3));
  REQUIRE(left.changes.size() == 1);
  CHECK(left.changes[0].name == "swept");
  CHECK(left.changes[0].tick == 10);
  CHECK(GameProcess(home.folder, "simulate --replay left-2.jsonl").AwaitExit() == 0);
}

TEST_CASE("F1 stops a game, every scene opens by its key, and the game goes on from a rewind",
          "[lecture]") {
  const Scratch home;
  home.Write("plain.toml", "");
  GameProcess game(home.folder, std::string("play plain.toml --trace calls") + lectureOptions);
  game.AwaitTicks(1);
  GameProcess::Send("key f");
  game.Until("the shot", [&] { return !game.Events("fire").empty(); });
  GameProcess::Send("key F1");
  game.AwaitTitle("lecture");

  // The shot is undone, and a jump takes its place.
  GameProcess::Send("key Home space bracketright");
  // A step in each scene puts it on record.
  for (const std::string keys : {"1 period", "2", "3", "4 x b", "5", "6", "7 F5", "8", "9", "0"})
    GameProcess::Send("key " + keys + " bracketright");
  GameProcess::Send("key F1");
  game.AwaitTitle("");

  const Recording left = LeaveLecture(game, home, 12);
  for (int number = 3; const char* name : {"Loop", "Camera", "Height", "Terrain", "Sky", "Morph",
                                           "FSM", "Ballistics", "Tunnelling", "Billboards"}) {
    CHECK(ReadLeft(home, number++).level->name == name);
  }
  REQUIRE_FALSE(left.commands.empty());
  CHECK(left.commands[0].jump);
  CHECK(std::ranges::count(left.commands, true, &Command::fire) == 0);
}

TEST_CASE("A scene that names what does not exist is refused, with the key and the name",
          "[lecture]") {
  const auto [line, message] = GENERATE(table<std::string, std::string>(
      {{"overlays = ['hieght']", "scene.overlays: there is no \"hieght\""},
       {"sliders = ['gravty']", "scene.sliders: there is no \"gravty\""},
       {R"(caption = "one\ntwo\nthree")", "scene.caption: there is room for two lines"},
       {"code = ['World::Tock']", "scene.code: there is no function \"World::Tock\""}}));
  const Scratch home;
  home.Write("mine.toml", "[scene]\n" + line);
  GameProcess game(home.folder, "screenshot --scene mine.toml --quality low --out mine.png");
  CHECK(game.AwaitExit() == 1);
  INFO(game.Errors());
  CHECK(game.Errors().find("mine.toml: " + message) != std::string::npos);
  CHECK(GameProcess(home.folder, "inspect mine.toml").AwaitExit() == 1);
}
