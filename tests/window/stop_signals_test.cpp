// The signals that ask a program to stop, sent to the real executable.
#include <csignal>

#include "catch.h"
#include "game_process.h"
#include "scratch.h"

TEST_CASE("A stop signal ends a game as closing its window does", "[window]") {
  const int number = GENERATE(SIGTERM, SIGINT, SIGHUP);
  CAPTURE(number);
  const Scratch home;
  home.Write("plain.toml", "name = \"Plain\"\n");
  // The tests may have been started with a signal ignored, which the game would respect.
  GameProcess game(home.folder, "play plain.toml --size 320x240 --quality low --mute --trace calls",
                   "--default-signal");
  game.AwaitTicks(3);
  game.Signal(number);
  CHECK(game.AwaitExit() == 128 + number);  // by its own return
  CHECK(game.Events("end").size() == 1);
}
