// The game itself, as a player meets it: each level in a 1280x720 window on `auto`, with its HUD,
// while the bot plays its busiest minute in real time. Each runs in a process of its own, from a
// cold start.
#include <GL/glew.h>

#include <numeric>
#include <thread>

#include "app/stage.h"
#include "game/avatar.h"
#include "game/enemy.h"
#include "namespaces.h"
#include "platform/window.h"
#include "process.h"
#include "report.h"

namespace {

constexpr double settlingSeconds = 1;  // for the resolution to find its level
constexpr double busyRange = 40;       // metres within which a creature makes a scene busy

// The tick at which the bot's game is busiest for this long. In the journey only the boss counts.
int BusiestStart(const GameSetup& setup, const std::filesystem::path& assets, double seconds) {
  Match match(setup, assets);
  const World& world = match.GetWorld();
  const auto length = static_cast<int>(seconds * world.rules.tickRate);
  std::vector<int> sums = {0};  // of the creatures in range, over the ticks so far
  while (world.outcome == Outcome::Running) {
    match.Tick();
    sums.push_back(sums.back());
    for (const Enemy* enemy : world.All<Enemy>()) {
      const bool counts = setup.level != "journey" || enemy->name == "warden";
      sums.back() += counts && distance(enemy->position, Avatar::Of(world).position) < busyRange;
    }
  }
  const auto busyness = [&](int start) { return sums.at(start + length) - sums[start]; };
  const int starts = std::max(static_cast<int>(sums.size()) - length, 1);
  int busiest = 0;
  for (int start = 1; start < starts; ++start) {
    if (busyness(start) > busyness(busiest)) busiest = start;
  }
  if (busyness(busiest) == 0) throw Failure(setup.level + ": the bot met nothing to measure");
  return busiest;
}

// The figures are the time to the first frame, the peak memory, the mean resolution and
// share of the scenery, and each frame's time.
constexpr int firstFrame = 4;

void Play(const std::string& level, double seconds, const std::string& heightmap) {
  const std::filesystem::path assets = BLINDSIDE_SOURCE_DIR "/assets";
  const bool staged = level.ends_with(".toml");
  const GameSetup setup{.level = level,
                        .overrides = {.heightmap = heightmap},
                        .bot = staged ? std::nullopt : std::optional(Skill::Expert)};
  const Settings settings;
  std::optional<Window> window;
  std::optional<Gui> gui;
  std::optional<Stage> stage;
  Input keys;
  keys.held[static_cast<int>(Key::G)] = level.ends_with("scatter.toml");
  const auto frame = [&](double elapsed) {
    const auto start = std::chrono::steady_clock::now();
    stage->controls.Read(keys, elapsed, settings, 2, ScatterGunOf(stage->GetWorld()));
    stage->Advance(elapsed, [](const World&) {});
    gui->Begin({}, window->Width(), window->Height(), elapsed);
    stage->DrawScene({window->Width(), window->Height()}, settings, true);
    Pen pen(*gui);
    stage->DrawHud(pen);
    gui->End();
    stage->GetRenderer().AdaptResolution(start);
    window->Present();
    glFinish();
  };

  std::vector<double> figures(firstFrame);
  figures[0] = Milliseconds([&] {
    window.emplace(WindowOptions{.depthBuffer = false});
    window->SetSwapInterval(0);  // the screen must not set the pace
    gui.emplace(assets);
    stage.emplace(std::make_unique<Match>(setup, assets), assets, Quality::Auto);
    frame(1.0 / 60);
  });
  if (seconds > 0 && !staged) {
    const int start = BusiestStart(setup, assets, seconds + settlingSeconds);
    while (stage->GetWorld().tick < start) stage->Tick();
    frame(0);  // which loads the land that it has reached
  }
  for (double clock = -settlingSeconds, last = 1.0 / 60; seconds > 0 && clock < seconds;
       clock += last) {
    last = Milliseconds([&] { frame(last); }) / 1000;
    if (clock < 0) continue;
    figures.push_back(1000 * last);
    figures[2] += stage->GetRenderer().Resolution();
    figures[3] += stage->GetRenderer().Scenery();
  }
  figures[1] = PeakMegabytes();
  const double frames = std::max(static_cast<double>(figures.size()) - firstFrame, 1.0);
  for (const int mean : {2, 3}) figures[mean] /= frames;
  WriteFigures(BenchFolder() / "playing.txt", figures);
}

// Grenades fall, one every second or so, an arm's length ahead.
std::string Grenades() {
  std::string text;
  for (const int z : {40, 65, 100, 145})
    text += "[[bullet]]\nweapon = 'launcher'\nposition = [0, -61, " + std::to_string(z) + "]\n";
  return text;
}

// Five creatures that will not die start within three metres, and the nearest at arm's length.
constexpr const char* closeCreatures = R"(kind.stalker.health = 1e6
enemy = [{position = [0, -60.8]}, {position = [-1.2, -60.3]}, {position = [1.2, -60.3]},
         {position = [-0.6, -59.2]}, {position = [0.6, -59.2]}]
)";

std::vector<double> Measure(const Report& report, const std::string& arguments) {
  return RunForFigures(report, "bench_playing", arguments, BenchFolder() / "playing.txt");
}

// Something staged in the valley, before an avatar who stands still.
void MeasureCloseUp(const Report& report, const std::string& row, const std::string& staged) {
  constexpr const char* valley = R"(include = ["valley", "hunt"]
wave = []
avatar = {position = [0, -62], yaw = 90, health = 1e9}
)";
  WriteFileAtomically(BenchFolder() / (row + ".toml"), valley + staged);
  const std::vector<double> figures = Measure(report, "build/bench/" + row + ".toml 8");
  const std::vector<double> times(figures.begin() + firstFrame, figures.end());
  report.Alone(row + "_frame", Median(times), "ms", "median");
  report.Alone(row + "_frame_p99", Percentile(times, 0.99), "ms");
  report.Alone(row + "_slowest", std::ranges::max(times), "ms");
}

void MeasureFight(const Report& report, const std::string& row, const std::string& level) {
  // The first start after a change to a shader also pays for compiling it; the driver keeps that.
  if (!report.quick) Measure(report, level + " 0");
  std::vector<double> figures;
  const double stolenBefore = StolenSeconds();
  const double seconds =
      Milliseconds([&] { figures = Measure(report, level + (report.quick ? " 1.5" : " 60")); }) /
      1000;
  const double stolen =
      (StolenSeconds() - stolenBefore) / seconds / std::thread::hardware_concurrency();
  const std::vector<double> times(figures.begin() + firstFrame, figures.end());
  const auto frames = static_cast<double>(times.size());
  const auto late = std::ranges::count_if(times, [](double ms) { return ms > 1000.0 / 60; });
  report.Alone(level + "_start", figures[0], "ms", "to the first frame");
  report.Alone(row + "_frame", Median(times), "ms", "median");
  report.Alone(row + "_frame_p99", Percentile(times, 0.99), "ms");
  report.Alone(row + "_frame_slowest", std::ranges::max(times), "ms");
  report.Alone(row + "_rate", 1000 * frames / std::reduce(times.begin(), times.end()), "fps");
  report.Alone(row + "_late", 100 * static_cast<double>(late) / frames, "%",
               "of frames took over 1/60 s");
  report.Alone(row + "_resolution", 100 * figures[2], "%", "of each side, on average");
  report.Alone(row + "_scenery", 100 * figures[3], "%", "of the grass's reach, on average");
  report.Alone(row + "_stolen", 100 * stolen, "%",
               "of the cores' time went to the host's other work");
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path largeMap = BenchFolder() / "large.r16";
  if (argc >= 3 && argv[1][0] != '-') {
    Play(argv[1], std::stod(argv[2]), argc > 3 ? ToUtf8(largeMap) : "");
    return 0;
  }
  const Report report(argc, argv);
  for (const char* land : {"valley", "dunes", "glacier"}) MeasureFight(report, land, land);
  if (!report.quick) {
    MeasureFight(report, "boss", "journey");
    MeasureCloseUp(report, "close_creatures", closeCreatures);
    MeasureCloseUp(report, "close_scatter", closeCreatures);
    MeasureCloseUp(report, "close_blasts", Grenades());
  }
  if (!std::filesystem::exists(largeMap)) WriteHills(largeMap, 4097);
  if (!report.quick) Measure(report, "valley 0 large");  // its ground has shaders of its own
  const std::vector<double> figures = Measure(report, "valley 0 large");
  report.Alone("load_4097", figures[0], "ms", "to the first frame");
  report.Alone("load_4097_memory", figures[1], "MB");
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "bench: %s\n", failure.what());
  return 1;
}
