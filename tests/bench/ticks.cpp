#include "ticks.h"

#include <unistd.h>

#include <cmath>
#include <fstream>

#include "app/match.h"
#include "lecture/stepping/timeline.h"
#include "level/definition.h"
#include "namespaces.h"

namespace {

// The mean tick of `seconds` of play.
double MeanTick(const Definition& level, int seconds) {
  World world = level.NewWorld();
  const int ticks = 60 * seconds;
  return Milliseconds([&] {
           for (int tick = 0; tick < ticks; ++tick) world.Tick({.fire = true});
         }) /
         ticks;
}

// One hunter and one bullet for every 100 m², on a plain. The bullets hover, so that they last.
Definition Crowd(int count, const std::filesystem::path& assets) {
  Definition level = ParseLevel("ai = 'hunter'\ngravity = 0", "crowd.toml", assets);
  level.avatar.health = 1e9;
  level.terrain.size = Vec2(10 * std::sqrt(count));
  Random random(count);
  for (int n = 0; n < count; ++n) {
    level.enemies.push_back({random.Around(Vec2(0), level.terrain.size / 2.0)});
    const Vec3 place(random.Around(Vec2(0), level.terrain.size / 2.0), 3.6);
    level.bullets.push_back({place, {Heading(n), 0}});
  }
  return level;
}

// Every one of them hears the first shot, and comes for the avatar.
Definition Horde(int count, const std::filesystem::path& assets) {
  Definition level = ParseLevel("ai = 'hunter'\ninclude = 'valley_land'", "horde.toml", assets);
  level.avatar.health = 1e9;
  level.avatar.position = {0, 0};
  Random random(count);
  for (int n = 0; n < count; ++n) {
    const double metres = 88 * std::sqrt(random.Between(0.05, 1));
    level.enemies.push_back({Heading(n * 137.5) * metres, n % 3 == 0 ? "runner" : "stalker"});
  }
  return level;
}

double ResidentMegabytes() {
  double total = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return resident * getpagesize() / (1 << 20);
}

// Game after game, as on the title screen.
double GrowthInAnHour(const std::filesystem::path& assets) {
  GameSetup setup{.level = "valley", .bot = Skill::Expert};
  double afterFirstGame = 0;
  for (int ticks = 0; ticks < 3600 * 60;) {
    setup.overrides.seed = ticks;
    Match match(setup, assets);
    for (; match.GetWorld().outcome == Outcome::Running; ++ticks) match.Tick();
    if (afterFirstGame == 0) afterFirstGame = ResidentMegabytes();
  }
  return ResidentMegabytes() - afterFirstGame;
}

// Ten minutes of the glacier, whose stages come round three times, and then jumps all over them.
void MeasureRewind(const Report& report, const std::filesystem::path& assets) {
  constexpr int ticks = 10 * 60 * 60;
  auto level = std::make_shared<Definition>(LoadLevel("glacier", assets));
  level->avatar.health = 1e9;
  const std::vector<HuntStage> stages = level->stages;
  for (int n = 0; n < 2; ++n)
    level->stages.insert(level->stages.end(), stages.begin(), stages.end());
  const double before = ResidentMegabytes();
  Timeline timeline({level});
  Bot bot(Skill::Novice, 1);
  while (timeline.End() < ticks) timeline.Advance(bot.Decide(timeline.Now()));
  double slowest = 0;
  for (int jump = 0; jump < 300; ++jump) {
    slowest = std::max(slowest, Milliseconds([&] { timeline.Seek(jump * 7919 % ticks); }));
  }
  report.Alone("rewind", slowest, "ms", "the slowest of 300 jumps in a ten-minute game");
  report.Alone("rewind_memory", ResidentMegabytes() - before, "MB");
}

}  // namespace

void MeasureTicks(const Report& report, const std::filesystem::path& assets) {
  MeasureRewind(report, assets);
  const Definition few = Crowd(200, assets), many = Crowd(2000, assets);
  std::vector<double> ratios;
  for (int round = 0; round < (report.quick ? 3 : 9); ++round) {
    const double small = MeanTick(few, 2);
    ratios.push_back(MeanTick(many, 2) / small);
  }
  report.Alone("tick_growth", Median(ratios), "x", "for ten times the enemies and bullets");
  report.Alone("tick_2000_hunters", MeanTick(Horde(2000, assets), report.quick ? 4 : 20), "ms",
               "real time is 16.7");
  report.Alone("hour_growth", GrowthInAnHour(assets), "MB", "resident, after the first game");
}
