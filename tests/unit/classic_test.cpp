// The classic program plays the very game of the full program's level `classic`.
#include "campaign/bot.h"
#include "catch.h"
#include "classic/devices.h"
#include "classic/meadow.h"
#include "game/cast.h"
#include "level/level_file.h"
#include "replay/hash.h"
#include "scratch.h"

TEST_CASE("The classic program's level and the full game's agree at every tick, to a win",
          "[classic]") {
  const Cast cast;
  World alone = cast.MakeWorld(MakeMeadow(ToUtf8(SourceFolder() / "assets/land/valley.png")));
  World full = LoadLevel("classic", SourceFolder() / "assets").NewWorld();
  Bot bot(Skill::Expert, 1);
  while (full.outcome == Outcome::Running && full.tick < 60 * 600 && Hash(alone) == Hash(full)) {
    const Command command = bot.Decide(full);
    alone.Tick(command);
    full.Tick(command);
  }
  CAPTURE(full.tick);
  REQUIRE(Hash(alone) == Hash(full));
  CHECK(alone.outcome == Outcome::Won);
  CHECK(alone.score == 2500);
}

TEST_CASE("In the classic program a click between two ticks counts for one tick", "[classic]") {
  Devices devices;
  devices.Set(Devices::mouse, true);
  devices.Set(Devices::mouse, false);
  devices.Set('w', true);
  CHECK(devices.NextCommand(0.1) == Command{.forward = 1, .fire = true});
  CHECK(devices.NextCommand(0.1) == Command{.forward = 1});
}
