// One creature of the hunt on a plain. The avatar faces east, and the creature starts behind it.
#pragma once
#include <functional>

#include "campaign/hunt/beast.h"
#include "catch.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "scratch.h"
#include "stage.h"

struct Duel {
  explicit Duel(const std::string& kind = "stalker", const std::string& more = "")
      : level(ParseLevel("ai = 'hunter'\ninclude = 'hunt'\nenemy = [{kind = '" + kind +
                             "', position = [-12, 0]}]\n" + more,
                         "duel.toml", SourceFolder() / "assets")),
        world(level.NewWorld()) {}

  const Beast& Foe() const { return *world.All<Beast>().at(0); }

  // At its middle.
  Command Facing() const {
    const Vec3 way = Foe().Bounds().centre - Avatar::Of(world).Eye();
    Command command;
    command.Aim(Bearing(way), Elevation(way));
    return command;
  }

  void Tick(const Command& command) {
    world.Tick(command);
    if (ticked) ticked();
  }

  void Until(const std::function<bool()>& done, bool watching) {
    constexpr int mostTicks = 3600;
    while (!done() && world.tick < mostTicks) Tick(watching ? Facing() : Command{});
    REQUIRE(done());
  }

  void Until(Move move, bool watching) {
    Until([&] { return Foe().Does() == move; }, watching);
  }

  // Lures it, turns, and fires the scatter gun once.
  void Blindside() {
    Until(Move::Rear, false);
    Until([&] { return Foe().Progress() > 0.7; }, false);
    Until(Move::Freeze, true);
    Command shot = Facing();
    shot.weapon = 1;
    shot.fire = true;
    Tick(shot);
    for (int tick = 0; tick < 20; ++tick) Tick({shot.yaw, shot.pitch});
  }

  Definition level;
  World world;
  std::function<void()> ticked;
};
