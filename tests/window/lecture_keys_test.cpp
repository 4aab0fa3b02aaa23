// The lecture's keys in a real window. What they did is read from the replay that it leaves.
#include "catch.h"
#include "formats/images/image_file.h"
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
Recording LeaveLecture(GameProcess& game, const Scratch& home, int files, bool scored = false) {
  // A game with a score asks before it is given up.
  GameProcess::Send(scored ? "key Escape Up Return Down Return" : "key Escape Up Return");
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

  const Recording left = LeaveLecture(game, home, 2, /*scored=*/true);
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

TEST_CASE("A folder's scenes are on the digits in order, and F12 saves beside what is there",
          "[lecture]") {
  const Scratch home;
  for (const std::string name : {"10-last", "2-second", "1-first"})
    home.Write("week/" + name + ".toml", "[scene]\noverlays = ['curves']");
  home.Write("moment-1.png", "mine");
  GameProcess game(home.folder, "lecture week --size 640x480 --quality low --mute");
  game.AwaitTitle("lecture");
  // Esc lets go of the slider, and does not leave.
  GameProcess::Send("key 3 bracketright bracketright Return Escape 2 3 F12 Escape Up Return");
  REQUIRE(game.AwaitExit() == 0);
  CHECK(ReadFile(home.folder / "moment-1.png") == "mine");
  CHECK(ReadImage(home.folder / "moment-2.png").width == 640);
  const Recording moment = ReadReplay(home.folder / "moment-2.jsonl", SourceFolder() / "assets");
  CHECK(moment.level->name == "10-last");
  CHECK(moment.level->scene.set.at(0) == "tick=2");

  home.Write("week/3-broken.toml", "[scene]\noverlays = ['curvs']");
  GameProcess refused(home.folder, "lecture week");
  CHECK(refused.AwaitExit() == 1);
  CHECK(refused.Errors().find("3-broken.toml: scene.overlays") != std::string::npos);
}

TEST_CASE("F12 saves a game's picture and its replay, and a lecture opens with its settings",
          "[lecture]") {
  const Scratch home;
  home.Write("plain.toml", "");
  const std::string options = " --size 640x480 --quality low --mute";
  GameProcess game(home.folder, "play plain.toml --trace calls" + options);
  game.AwaitTicks(3);
  GameProcess::Send("key F12 Escape Up Return");
  REQUIRE(game.AwaitExit() == 0);
  CHECK(ReadImage(home.folder / "moment-1.png").width == 640);
  CHECK(ReadReplay(home.folder / "moment-1.jsonl", SourceFolder() / "assets").End() >= 3);

  GameProcess lecture(home.folder, "lecture plain.toml --set tick=7" + options);
  lecture.AwaitTitle("lecture");
  GameProcess::Send("key F12 Escape Up Return");
  REQUIRE(lecture.AwaitExit() == 0);
  const Recording moment = ReadReplay(home.folder / "moment-2.jsonl", SourceFolder() / "assets");
  CHECK(moment.level->scene.set.at(0) == "tick=7");
}

TEST_CASE("In a lecture the bot plays and the trace tells of it, just as in a simulation",
          "[lecture]") {
  const Scratch home;
  const std::string options = " classic --bot expert --trace events --ticks ";
  GameProcess simulated(home.folder, "simulate" + options + "602");
  REQUIRE(simulated.AwaitExit() == 0);
  REQUIRE_FALSE(simulated.Events("fire").empty());
  const std::string expected = ReadFile(home.folder / "stdout");

  GameProcess game(home.folder, "lecture" + options + "600 --size 640x480 --quality low --mute");
  game.AwaitTitle("lecture");
  GameProcess::Send("key bracketright Home End bracketright Escape Up Return");
  REQUIRE(game.AwaitExit() == 0);
  CHECK(ReadFile(home.folder / "stdout") == expected);
}

TEST_CASE("A scene's shot is fired also when play goes on from tick 0", "[lecture]") {
  const Scratch home;
  home.Write("shot.toml", "scene.fire = true");
  GameProcess game(home.folder,
                   "lecture shot.toml --trace calls --size 640x480 --quality low --mute");
  game.AwaitTitle("lecture");
  GameProcess::Send("key F1");
  game.AwaitTicks(2);
  REQUIRE(game.Events("fire").size() == 1);
  CHECK(game.Events("fire")[0]["tick"] == 1);
}

TEST_CASE("Each frame of a film is the picture of its tick, with the settings given", "[lecture]") {
  const Scratch home;
  const std::string subject =
      GENERATE("--scene bones --set swing=1.5", "ballistics --set gravity=900");
  const auto shoot = [&](const std::string& options) {
    return GameProcess(home.folder, "screenshot --size 320x240 --quality low " + options)
        .AwaitExit();
  };
  const auto picture = [&](const char* file) { return ReadImage(home.folder / file).rgba; };
  REQUIRE(shoot(subject + " --bare --frames 1:3 --out f%04d.png") == 0);
  REQUIRE(shoot(subject + " --bare --ticks 3 --out one.png") == 0);
  REQUIRE(shoot(subject + " --ticks 3 --out dressed.png") == 0);
  REQUIRE(shoot(subject.substr(0, subject.find(" --set")) + " --bare --ticks 3 --out unset.png") ==
          0);
  const std::vector<std::uint8_t> one = picture("one.png");
  // Lower down is the weapon, which sways from frame to frame.
  CHECK(std::equal(one.begin(), one.begin() + std::ssize(one) / 2, picture("f0003.png").begin()));
  for (const char* other : {"f0001.png", "dressed.png", "unset.png"}) {
    INFO(other);
    CHECK(bool(picture(other) != one));
  }
  CHECK_FALSE(exists(home.folder / "f0000.png"));
  CHECK_FALSE(exists(home.folder / "f0004.png"));
}

TEST_CASE("A bad setting or pattern is refused by name, and no picture is written", "[lecture]") {
  const auto [options, message] = GENERATE(
      table<std::string, std::string>({{"--set swign=1", "there is no \"swign\""},
                                       {"--set swing=9", "swing takes a number from 0 to 1.6"},
                                       {"--set skeleton=maybe", "skeleton takes off or on"},
                                       {"--set swing", "is not NAME=VALUE"},
                                       {"--frames 3:1", "is not a first and a last tick"},
                                       {"--frames 1:3", "needs a place for the tick"}}));
  const Scratch home;
  GameProcess game(home.folder, "screenshot --scene bones --quality low --out f%s.png " + options);
  CHECK(game.AwaitExit() > 0);
  INFO(game.Errors());
  CHECK(game.Errors().find(message) != std::string::npos);
  CHECK_FALSE(exists(home.folder / "f%s.png"));
}
