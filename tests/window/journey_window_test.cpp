// A journey in a real window: its cards, its save and Continue, the history, and a gamepad.
#include <sys/stat.h>

#include "app/saved_game.h"
#include "catch.h"
#include "game_process.h"
#include "profile/history.h"
#include "profile/settings_file.h"
#include "short_journey.h"

namespace {

const std::string tinyWindow = " --size 320x240 --quality low --mute";

// A short journey among the player's own levels. Its creature holds each pose for minutes.
struct Traveller : Scratch {
  Traveller() : level(WriteShortJourney(*this, "data/blindside/levels/")) {
    Write("data/blindside/levels/short.toml",
          ReadFile(ToPath(level)) +
              "\nkind.stalker = {wind_up = 60, health = 1, pack = 1}\nstate.frozen.seconds = 600");
  }

  std::vector<Run> Runs() const {
    return History(data, [](const std::string& line) { FAIL(line); }).runs;
  }

  const std::filesystem::path data = folder / "data/blindside";
  const std::string level;
};

void AwaitState(GameProcess& game, const std::string& state) {
  game.Until("a creature in " + state, [&] {
    return std::ranges::any_of(game.Events("state"),
                               [&](const auto& line) { return line["to"] == state; });
  });
}

void LightTheStone(GameProcess& game) {
  AwaitState(game, "rear");
  game.Send("key t");
  AwaitState(game, "frozen");
  for (const int pixels : {0, 150, -300, 450, -600, 750, -900}) {
    if (!game.Events("kill").empty()) break;
    game.Send("mousemove_relative -- " + std::to_string(pixels) + " 0 click 3");
    game.Until("the shot's end", [&, goal = game.Tick() + 60] {
      return game.Tick() > goal || !game.Events("stone").empty();
    });
  }
  game.AwaitTitle("cards");
}

}  // namespace

TEST_CASE("A journey that is killed at its cards goes on from there, and joins the history",
          "[play][journey]") {
  const Traveller home;
  std::optional<GameProcess> game(std::in_place, home.folder,
                                  "play '" + home.level + "' --seed 9 --trace calls" + tinyWindow);
  LightTheStone(*game);
  const int stopped = game->Events("stone").at(0)["tick"];
  game->Signal(SIGKILL);
  game->AwaitExit();
  REQUIRE(SavedGame::List(home.data).size() == 1);
  const SavedGame save(home.data, SavedGame::List(home.data)[0]);
  CHECK(ReadReplay(save.File(), SourceFolder() / "assets").End() == stopped);

  game.emplace(home.folder, tinyWindow);
  game->AwaitTitle("main menu");
  game->Send("key Return");
  game->AwaitTitle("paused");
  game->Send("key Return");
  game->AwaitTitle("cards");
  game->Until("a choice", [] {
    return Shell("xdotool key 2; xdotool search --onlyvisible --name '^Blindside$' >/dev/null");
  });
  game->Until("the card", [&] {
    game->Send("key Escape");
    game->AwaitTitle("paused");
    game->Send("key Escape");
    game->AwaitTitle("");
    return !home.Runs().at(0).cards.empty();
  });
  game->Send("key Escape Up Up Return");  // it is saved, so nothing is asked
  game->AwaitTitle("main menu");
  REQUIRE(home.Runs().size() == 1);
  CHECK(home.Runs()[0].level == "short.toml");
  CHECK(home.Runs()[0].score > 0);

  // To restart it gives the save up. The history can then only try its seed again.
  game->Send("key Return");
  game->AwaitTitle("paused");
  game->Send("key Down Return Down Return");
  game->AwaitTitle("");
  CHECK_FALSE(exists(save.File()));
  game->Send("key Escape Up Up Return");
  game->AwaitTitle("main menu");
  game->Send("key Up Up Up Up Return");
  game->AwaitTitle("history");
  const std::size_t runs = home.Runs().size();
  game->Send("key Up Up Return");
  game->AwaitTitle("");
  game->Until("one more run",
              [&] { return game->Send("key Escape Escape"), home.Runs().size() > runs; });
  CHECK(home.Runs().back().seed == 9);
  CHECK(game->Errors().empty());
}

TEST_CASE("On a full disk the last save stays whole, and the game says so", "[play][journey]") {
  const Traveller home;
  std::optional<GameProcess> game(std::in_place, home.folder,
                                  "play '" + home.level + "' --trace calls" + tinyWindow);
  game->AwaitTicks(5);
  game->Send("key Escape Up Return");
  REQUIRE(game->AwaitExit() == 0);
  const SavedGame save(home.data, SavedGame::List(home.data).at(0));
  const std::string before = ReadFile(save.File());

  game.emplace(home.folder, "--fsize=20000 '" BLINDSIDE_EXE "'" + tinyWindow,
               "MESA_SHADER_CACHE_DISABLE=true", "prlimit");
  game->AwaitTitle("main menu");
  game->Send("key Return");
  game->Until("the message", [&] {
    return game->Errors().find("The last save is as it was") != std::string::npos;
  });
  game->Signal(SIGTERM);
  CHECK(game->AwaitExit() == 128 + SIGTERM);
  CHECK((ReadFile(save.File()) == before));
  CHECK(FilesIn(home.data / "journeys").size() == 1);
}

TEST_CASE("A gamepad that is plugged in during a game plays it, takes a card and works the menus",
          "[play][journey][gamepad]") {
  const Traveller home;
  REQUIRE(mkfifo((home.folder / "orders").c_str(), 0600) == 0);
  GameProcess game(home.folder, "'" + home.level + "' 320 240 <orders", "", GAMEPAD_DRIVER);
  std::fstream pad(home.folder / "orders", std::ios::in | std::ios::out);
  AwaitState(game, "rear");
  pad << "plug press rightshoulder" << std::endl;
  AwaitState(game, "frozen");
  pad << "hold lefttrigger 1 hold rightx 0.35" << std::endl;
  game.AwaitTitle("cards");
  pad << "hold lefttrigger -1 hold rightx 0" << std::endl;
  game.Until("a card", [&] {
    pad << "press a" << std::endl;  // the first few come too soon to count
    return !game.Events("card").empty();
  });

  pad << "press start press dpdown press dpdown press a" << std::endl;
  game.AwaitTitle("settings");
  for (int row = 0; row < 9; ++row) pad << "press dpdown ";
  pad << "press a" << std::endl;
  game.AwaitTitle("gamepad");
  pad << "press dpdown press a press dpdown press dpdown press a press x press b press b press b"
      << std::endl;
  game.AwaitTitle("");
  pad << "unplug" << std::endl;
  game.AwaitTitle("paused");
  pad << "plug press dpup press a" << std::endl;
  REQUIRE(game.AwaitExit() == 0);

  const Settings settings =
      SettingsFile(home.folder / "config/blindside", [](const std::string& line) {
        FAIL(line);
      }).value;
  CHECK_FALSE(settings.aimAssist);
  CHECK(settings.gamepad.keys[0] == std::vector<std::string>{"GamepadX"});
  CHECK(game.Events("fire").at(0)["weapon"] == "scatter");
}
