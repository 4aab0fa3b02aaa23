// The whole game in a real window, worked by real key and mouse events.
#include <filesystem>

#include "catch.h"
#include "formats/images/image_file.h"
#include "game_process.h"
#include "namespaces.h"
#include "profile/scores.h"
#include "profile/settings_file.h"
#include "replay/replay_file.h"
#include "scratch.h"

namespace {

const std::string smallAndPlain = " --size 320x240 --quality low --mute";
const std::string gameWindow = "$(xdotool search --onlyvisible --name '^Blindside')";

// A player's folders, with a bare plain among their own levels.
struct Player : Scratch {
  explicit Player(const std::string& level = "")
      : file(ToUtf8(Write("data/blindside/levels/range.toml",
                          level + "\n[terrain]\nsize = [400, 400]\n[look]\ngrass = 0\n"))) {}

  GameProcess& Play(const std::string& options = smallAndPlain) {
    game.emplace(folder, "play '" + file + "' --trace calls --record game.jsonl" + options);
    game->AwaitTicks(1);
    return *game;
  }

  void Pause() {
    game->Send("key Escape");
    game->AwaitTitle("paused");
  }

  // By way of the pause menu, which shows that all earlier input has been taken.
  void PlayOn(int ticks) {
    Pause();
    game->Send("key Escape");
    game->AwaitTitle("");
    game->AwaitTicks(ticks);
  }

  GameProcess::Line Quit(const std::string& keys = "Escape Up Return") {
    game->Send("key " + keys);
    REQUIRE(game->AwaitExit() == 0);
    return game->Events("end").back();
  }

  std::vector<Command> Commands() const {
    return ReadReplay(folder / "game.jsonl", SourceFolder() / "assets").commands;
  }

  static void NoReport(const std::string& line) { FAIL(line); }
  Settings SavedSettings() const {
    return SettingsFile(folder / "config/blindside", NoReport).value;
  }
  int SavedBest(Difficulty difficulty = Difficulty::Normal) const {
    return Scores(folder / "data/blindside", NoReport).Best(file, difficulty);
  }

  std::string file;
  std::optional<GameProcess> game;
};

// Runs a command at the end of a scope, also when a check has failed.
struct Afterwards {
  std::string command;
  ~Afterwards() { Shell(command); }
};

}  // namespace

TEST_CASE("A player walks, looks, fires and closes the window, with no GL error", "[play]") {
  REQUIRE(
      Shell("f=$(mktemp); openbox --startup \"rm $f\" >/dev/null 2>&1 & "
            "timeout 60 sh -c \"while [ -e $f ]; do sleep 0.05; done\""));
  const Afterwards tidy{
      "xdotool keyup w; openbox --exit; timeout 60 sh -c 'while xdotool search --name ^Openbox$; "
      "do sleep 0.05; done' >/dev/null; xprop -root -remove _NET_SUPPORTING_WM_CHECK"};
  Player player("[[enemy]]\nposition = [-150, 0]");
  GameProcess& game = player.Play();
  game.Send("windowactivate --sync " + gameWindow + " keydown w");
  player.PlayOn(30);
  game.Send("keyup w mousemove_relative 100 50 click 1");
  game.Until("a bullet in the ground", [&] { return !game.Events("hit").empty(); });
  const auto end = player.Quit("alt+F4");

  CHECK(game.Errors().empty());
  CHECK(end["avatar"]["position"][0] > 1.0);  // it began at the origin, facing east
  CHECK(end["avatar"]["yaw"] == -8.0);        // 0.08 degrees a pixel, to the right
  CHECK(player.Commands().back().Pitch() == -4.0);
  CHECK(game.Events("fire").front()["type"] == "avatar");
  CHECK(game.Events("hit").front()["target"] == "terrain");

  GameProcess replay(player.folder, "play --replay game.jsonl --trace events" + smallAndPlain);
  REQUIRE(replay.AwaitExit() == 0);
  CHECK(replay.Events("end").back() == end);
}

TEST_CASE("On a French keyboard the same place walks, and modifiers leave it free", "[play]") {
  const Afterwards tidy{"xdotool keyup 25; setxkbmap us"};
  REQUIRE(Shell("xdotool key Shift_L; setxkbmap fr"));
  Player player;
  GameProcess& game = player.Play();
  game.Send("keydown 25 keydown Shift_L");  // 25 is the place of a US keyboard's W
  player.PlayOn(3);
  game.Send("keydown Control_L key Caps_Lock keyup 25 keyup Shift_L keyup Control_L key Caps_Lock");
  player.PlayOn(30);
  player.Quit();

  const std::vector<Command> commands = player.Commands();
  CHECK(std::ranges::count(commands, Command{.forward = 1, .sprint = true}) > 0);
  CHECK(commands.back() == Command{});
}

TEST_CASE("Losing the focus pauses the game and frees the mouse", "[play]") {
  const Afterwards tidy{"xdotool keyup w"};
  Player player;
  GameProcess& game = player.Play();
  game.Send("keydown w");
  player.PlayOn(3);
  game.Send("windowfocus $(xdotool search --maxdepth 0 --name '')");
  game.AwaitTitle("paused");
  const int pausedAt = game.Tick();
  game.Send("keyup w mousemove 1500 900 windowfocus --sync " + gameWindow +
            " key Down Down Return");
  game.AwaitTitle("settings");
  CHECK(Shell("xdotool getmouselocation | grep -q 'x:1500 y:900'"));
  CHECK(game.Tick() == pausedAt);

  game.Send("key Escape Escape");
  game.AwaitTicks(5);
  player.Quit();
  CHECK(player.Commands().back() == Command{});
}

TEST_CASE("Settings and keys chosen by keyboard alone hold in the next run", "[play][settings]") {
  Player player;
  player.Play().Send("key Escape Down Down Return Return Return i Escape Down Right Down Return");
  player.Quit("Escape Up Up Up Return");
  const Settings saved = player.SavedSettings();
  CHECK(saved.bindings.keys[0] == std::vector<std::string>{"I", "Up"});
  CHECK(saved.sensitivity == Approx(1.1).margin(0.011));
  CHECK(saved.invertLook);

  GameProcess& game = player.Play();
  game.Send("key w");
  player.PlayOn(2);
  const int rebound = game.Tick();
  game.Send("mousemove_relative 0 50 key i");
  player.PlayOn(2);
  player.Quit();
  const std::vector<Command> commands = player.Commands();
  const auto walked = std::ranges::find(commands, 1, &Command::forward);
  REQUIRE(walked != commands.end());
  CHECK(walked - commands.begin() >= rebound);
  CHECK(commands.back().Pitch() == Approx(4 * saved.sensitivity));
}

TEST_CASE("A new size, scale and quality in mid-game raise no GL error", "[play][settings]") {
  Player player;
  GameProcess& game = player.Play();
  game.Send("windowsize --sync " + gameWindow + " 400 300");
  player.PlayOn(2);
  game.Send("key Escape Down Down Return Up Up Up Right Right Up Up Right Escape Escape");
  player.Quit();
  CHECK(game.Errors().empty());
  CHECK(player.SavedSettings().uiScale == 120);
  CHECK(player.SavedSettings().quality == Quality::Medium);
}

TEST_CASE("The menus work by mouse alone", "[play][settings]") {
  Player player;
  GameProcess& game = player.Play(" --size 480x360 --quality low --mute");
  const auto click = [&](int x, int y) {  // in points, of which a pixel here has two
    game.Send("mousemove --window " + gameWindow + " " + std::to_string(x / 2) + " " +
              std::to_string(y / 2) + " click 1");
  };
  player.Pause();
  click(120, 275);
  game.AwaitTitle("settings");
  click(462, 212);  // the right end of the field of view's slider
  click(420, 240);  // bob
  click(120, 548);  // the label of the UI scale
  click(120, 604);  // the arrow that scrolls to Back
  click(120, 576);
  game.AwaitTitle("paused");
  click(120, 413);
  REQUIRE(game.AwaitExit() == 0);
  CHECK(player.SavedSettings().fieldOfView == 120);
  CHECK_FALSE(player.SavedSettings().bob);
  CHECK(player.SavedSettings().uiScale == 100);
}

TEST_CASE("A won game sets a best score, which the bot cannot", "[play][scores]") {
  // The one enemy arrives straight ahead, too far off to care.
  Player player("[[wave]]\nrest = 0\ngroup = [{distance = 50, spread = 0}]");
  const auto scores = player.folder / "data/blindside/scores.toml";
  player.Play(smallAndPlain + " --bot expert").AwaitTitle("game over");
  CHECK(player.Quit("Up Return")["outcome"] == "won");
  CHECK_FALSE(exists(scores));

  const Afterwards tidy{"xdotool keyup f"};
  player.Play().Send("keydown f");
  player.game->AwaitTitle("game over");
  CHECK(player.Quit("Up Return")["score"] == 100);
  CHECK(player.SavedBest() == 100);
  CHECK(player.SavedBest(Difficulty::Easy) + player.SavedBest(Difficulty::Hard) == 0);
}

TEST_CASE("A score counts when the player quits, restarts or leaves in mid-game",
          "[play][scores]") {
  // The second wave never comes, so the game is not won.
  Player player(
      "[[wave]]\nrest = 0\ngroup = [{distance = 50, spread = 0}]\n"
      "[[wave]]\nrest = 600\ngroup = [{}]");
  player.file = "data/blindside/levels/range.toml";  // not as the menu spells it
  const Afterwards tidy{"xdotool keyup f"};
  GameProcess& game = player.Play();
  game.Send("keydown f");
  game.Until("a kill", [&] { return !game.Events("kill").empty(); });
  game.Send("keyup f");
  player.Pause();
  SECTION("Quit, after second thoughts") {
    game.Send("key Up Return");
    game.AwaitTitle("confirm");
    game.Send("key Return");
    game.AwaitTitle("paused");
    player.Quit("Return Down Return");
  }
  SECTION("Restart") {
    game.Send("key Down Return Down Return");
    game.AwaitTitle("");
  }
  SECTION("Main menu") {
    game.Send("key Up Up Return Down Return");
    game.AwaitTitle("main menu");
  }
  CHECK(player.SavedBest() == 100);
}

TEST_CASE("A turn in the frame that pauses the game still counts", "[play]") {
  Player player;
  GameProcess& game = player.Play();
  player.PlayOn(2);  // by then it has the mouse
  game.Signal(SIGSTOP);
  game.Send("mousemove_relative 50 0 key Escape");
  game.Signal(SIGCONT);
  game.AwaitTitle("paused");
  game.Send("key Escape");
  game.AwaitTitle("");
  game.AwaitTicks(2);
  CHECK(player.Quit()["avatar"]["yaw"] == -4.0);
}

TEST_CASE("A run leaves the released settings and scores, and typed ones, as they were",
          "[play][settings][released]") {
  Player player;
  const std::string settings =
      ReadFile(SourceFolder() / "tests" /
               GENERATE("released/settings.toml", "cases/settings_comments.toml"));
  const std::string scores = ReadFile(SourceFolder() / "tests/released/scores.toml");
  const auto settingsFile = player.Write("config/blindside/settings.toml", settings);
  const auto scoresFile = player.Write("data/blindside/scores.toml", scores);
  GameProcess& game = player.Play();
  player.PlayOn(2);  // by then it has the mouse
  game.Send("mousemove_relative 50 0");
  player.PlayOn(2);
  CHECK(player.Quit()["avatar"]["yaw"] == -10.0);  // both have a sensitivity of 2.5
  CHECK(game.Errors().empty());
  CHECK(ReadFile(settingsFile) == settings);
  CHECK(ReadFile(scoresFile) == scores);
}

TEST_CASE("A game that starts at once first shows a bad line of the settings", "[play][settings]") {
  Player player;
  player.Write("config/blindside/settings.toml", "volum = 50");
  GameProcess& game =
      player.game.emplace(player.folder, "play '" + player.file + "'" + smallAndPlain);
  game.AwaitTitle("paused");
  game.Send("key Escape");  // puts the notice away
  game.Send("key Up Return");
  CHECK(game.AwaitExit() == 0);
}

TEST_CASE("One key retries a lost game", "[play]") {
  Player player("[avatar]\nhealth = 1\n[[enemy]]\nposition = [-8, 0]");
  GameProcess& game = player.Play();
  game.AwaitTitle("game over");
  game.Send("key r");
  game.Until("the first game's end", [&] { return !game.Events("end").empty(); });
  game.Until("a second hit", [&] { return game.Events("hit").size() > 1; });
  game.AwaitTitle("game over");
  player.Quit("Up Return");
  const auto ends = game.Events("end");
  REQUIRE(ends.size() == 2);
  CHECK(ends[0]["outcome"] == "lost");
  CHECK(ends[1] == ends[0]);
}

TEST_CASE("A player who fires with R still sees the end screen", "[play]") {
  Player player("[[wave]]\nrest = 0\ngroup = [{distance = 50, spread = 0}]");
  player.Write("config/blindside/settings.toml", "[keys]\nfire = ['R']");
  GameProcess& game = player.Play();
  game.Until("a kill", [&] { return game.Send("key r"), !game.Events("kill").empty(); });
  game.AwaitTitle("game over");
  CHECK(player.Quit("r Up Return")["outcome"] == "won");
  CHECK(game.Events("end").size() == 1);
}

TEST_CASE("The key dialog takes no fixed key, the frame limit has 144, and a reset asks",
          "[play][settings]") {
  Player player;
  player.Play().Send("key Escape Down Down Return Return Return F1 F11 s Escape Up Up Up Up Right");
  player.Quit("Escape Up Up Up Return");
  CHECK(player.SavedSettings().bindings.keys[0] == std::vector<std::string>{"S", "Up"});
  CHECK(player.SavedSettings().frameCap == 144);
  CHECK_FALSE(player.SavedSettings().fullScreen);

  player.Play().Send("key Escape Down Down Return Up Up Return");
  player.game->AwaitTitle("confirm");
  CHECK(player.SavedSettings().frameCap == 144);
  player.Quit("Down Return Escape Up Up Up Return");
  CHECK(player.SavedSettings() == Settings());
}

TEST_CASE("A lost game can be rewound from its end screen, and played on", "[play][lecture]") {
  Player player("[avatar]\nhealth = 1\n[[enemy]]\nposition = [-8, 0]");
  GameProcess& game = player.Play();
  game.AwaitTitle("game over");
  game.Send("key F1");
  game.AwaitTitle("lecture");
  game.Send("key Home F1");
  game.Until("a second hit", [&] { return game.Events("hit").size() > 1; });
  game.AwaitTitle("game over");
  CHECK(player.Quit("Up Return")["outcome"] == "lost");
}

TEST_CASE("From the title a bad level is told of, and a good one starts", "[play][settings]") {
  Player player;
  player.Write("data/blindside/levels/broken.toml", "name = '%s%n##'\ngravty = 3");
  player.Write("config/blindside/settings.toml", "volume = ");
  GameProcess& game = player.game.emplace(player.folder, smallAndPlain);
  game.AwaitTitle("main menu");
  game.Send("key x Down Return");  // the first key puts the notice of the settings away
  game.AwaitTitle("levels");
  game.Send("key Up Up Up Up Return x Down Return");
  game.AwaitTitle("");
  game.Send("key Escape Up Return");
  REQUIRE(game.AwaitExit() == 0);
  CHECK_THAT(game.Errors(), Catch::Matchers::Predicate<std::string>([](const std::string& text) {
               return text.find("settings.toml, line 1") < text.find("gravty") &&
                      std::ranges::count(text, '\n') == 2;
             }));
}

TEST_CASE("A new player is offered the tutorial, and lands a blindside by keys and mouse",
          "[play][tutorial]") {
  Player player;
  GameProcess& title = player.game.emplace(player.folder, smallAndPlain);
  title.AwaitTitle("main menu");
  title.Send("key Return");
  title.AwaitTitle("");
  title.Send("key Escape Up Return");
  REQUIRE(title.AwaitExit() == 0);

  // The same again, traced. Its creature holds its pose for as long as a slow machine needs.
  player.Write("data/blindside/levels/range.toml",
               "include = 'tutorial'\nkind.stalker.wind_up = 60\nstate.frozen.seconds = 600");
  GameProcess& game = player.Play();
  const auto await = [&](const std::string& state) {
    std::optional<GameProcess::Line> found;
    game.Until("a creature in " + state, [&] {
      for (const auto& line : game.Events("state")) {
        if (line["to"] == state) found = line;
      }
      return found.has_value();
    });
    return *found;
  };
  game.Until("the second stage", [&] { return game.Events("wave").size() > 1; });
  game.Send("key t");
  await("rear");
  game.Send("key t");
  await("frozen");
  // The turn may leave it anywhere in view, so the mouse sweeps the fan of pellets across.
  for (const int pixels : {0, 150, -300, 450, -600, 750, -900, 1050, -1200}) {
    if (!game.Events("kill").empty()) break;
    game.Send("mousemove_relative -- " + std::to_string(pixels) + " 0 click 3");
    game.AwaitTicks(90);
  }
  player.Quit("Escape Up Return Down Return");
  CHECK(game.Events("kill").at(0)["blindside"] == true);
  CHECK(game.Events("fire").at(0)["weapon"] == "scatter");
  CHECK(Scores(player.folder / "data/blindside", Player::NoReport)
            .Best(ScoreName(player.file, true), Difficulty::Normal) > 0);
}

TEST_CASE("What keeps the game from starting gets one message and status 1", "[play]") {
  const Player player;
  const auto copy = player.folder / "copy";
  std::filesystem::create_directories(copy);
  std::filesystem::copy(BLINDSIDE_EXE, copy / "blindside");
  for (const char* part : {"assets", "shaders"}) {
    std::filesystem::copy(SourceFolder() / part, copy / part,
                          std::filesystem::copy_options::recursive);
  }
  const auto failsWith = [&](const std::string& environment, const std::string& words,
                             int mostLines = 1) {
    GameProcess game(player.folder, "play '" + player.file + "'" + smallAndPlain, environment,
                     ToUtf8(copy / "blindside"));
    CHECK(game.AwaitExit() == 1);
    const std::string message = game.Errors();
    INFO(message);
    CHECK(message.rfind("blindside: ") == 0);
    CHECK(message.find(words) != std::string::npos);
    CHECK(std::ranges::count(message, '\n') <= mostLines);
  };
  failsWith("-u DISPLAY", "no display");
  failsWith("MESA_GL_VERSION_OVERRIDE=2.1", "OpenGL 3.3");
  player.Write("copy/shaders/common.glsl", "this is no shader");
  failsWith("", "common.glsl", 4);  // with the compiler's own lines
  player.Write("copy/assets/fonts/display.ttf", "this is no font");
  failsWith("", "display.ttf");
  std::filesystem::remove(copy / "assets/fonts/display.ttf");
  failsWith("", "display.ttf");
}

TEST_CASE("A screenshot has the size asked for, whatever the screen and settings", "[screenshot]") {
  const Player player("[[enemy]]\nposition = [12, 2]");
  const auto take = [&] {
    GameProcess game(player.folder, "screenshot '" + player.file +
                                        "' --ticks 20 --size 2100x200 --quality low --out a.png");
    REQUIRE(game.AwaitExit() == 0);
    CHECK(game.Errors().empty());
    return ReadImage(player.folder / "a.png");
  };
  const Image first = take();
  CHECK(first.width == 2100);
  CHECK(first.height == 200);
  player.Write("config/blindside/settings.toml", "field_of_view = 120\nui_scale = 150");
  CHECK((take().rgba == first.rgba));
}
