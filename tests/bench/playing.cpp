// The game itself, as a player meets it: each level in a 1280x720 window on `auto`, with its HUD,
// while the bot plays in real time. Each runs in a process of its own, from a cold start.
#include <GL/glew.h>

#include <numeric>
#include <thread>

#include "app/stage.h"
#include "namespaces.h"
#include "platform/window.h"
#include "process.h"
#include "report.h"

namespace {

constexpr int skippedTicks = 900;      // to get into the fight
constexpr double settlingSeconds = 1;  // for the resolution to find its level

// The figures are the time to the first frame, the peak memory, the final resolution, and each
// frame's time.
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
  const auto frame = [&](double elapsed) {
    const auto start = std::chrono::steady_clock::now();
    stage->Advance(elapsed, [](const World&) {});
    gui->Begin({}, window->Width(), window->Height(), elapsed);
    stage->DrawScene({window->Width(), window->Height()}, settings);
    Pen pen(*gui);
    stage->DrawHud(pen);
    gui->End();
    stage->GetRenderer().AdaptResolution(start);
    window->Present();
    glFinish();
  };

  std::vector<double> figures(3);
  figures[0] = Milliseconds([&] {
    window.emplace(WindowOptions{.depthBuffer = false});
    gui.emplace(assets);
    stage.emplace(std::make_unique<Match>(setup, assets), assets, Quality::Auto);
    frame(1.0 / 60);
  });
  for (int tick = 0; seconds > 0 && !staged && tick < skippedTicks; ++tick) stage->Tick();
  for (double clock = -settlingSeconds, last = 1.0 / 60; seconds > 0 && clock < seconds;
       clock += last) {
    last = Milliseconds([&] { frame(last); }) / 1000;
    if (clock >= 0) figures.push_back(1000 * last);
  }
  figures[1] = PeakMegabytes();
  figures[2] = stage->GetRenderer().Resolution();
  WriteFigures(BenchFolder() / "playing.txt", figures);
}

// Grenades fall, one every second or so, an arm's length ahead of an avatar who stands and watches.
std::string BlastLevel() {
  std::string text =
      "include = 'valley'\nwave = []\navatar = {position = [0, -62], yaw = 90, health = 1e9}\n";
  for (const int z : {40, 65, 100, 145}) {
    text += "[[bullet]]\nweapon = 'launcher'\nposition = [0, -61, " + std::to_string(z) + "]\n";
  }
  WriteFileAtomically(BenchFolder() / "blasts.toml", text);
  return "build/bench/blasts.toml";
}

std::vector<double> Measure(const std::string& arguments) {
  return RunForFigures("bench_playing", arguments, BenchFolder() / "playing.txt");
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path largeMap = BenchFolder() / "large.r16";
  if (argc >= 3 && argv[1][0] != '-') {
    Play(argv[1], std::stod(argv[2]), argc > 3 ? ToUtf8(largeMap) : "");
    return 0;
  }
  const Report report(argc, argv);
  for (const std::string level : {"valley", "dunes", "glacier"}) {
    // The first start after a change to a shader also pays for compiling it; the driver keeps that.
    if (!report.quick) Measure(level + " 0");
    std::vector<double> figures;
    const double stolenBefore = StolenSeconds();
    const double seconds =
        Milliseconds([&] { figures = Measure(level + (report.quick ? " 1.5" : " 30")); }) / 1000;
    const double stolen =
        (StolenSeconds() - stolenBefore) / seconds / std::thread::hardware_concurrency();
    const std::vector<double> times(figures.begin() + 3, figures.end());
    report.Alone(level + "_start", figures[0], "ms", "to the first frame");
    report.Alone(level + "_frame", Median(times), "ms", "median");
    report.Alone(level + "_frame_p99", Percentile(times, 0.99), "ms");
    const auto frames = static_cast<double>(times.size());
    const auto late = std::ranges::count_if(times, [](double ms) { return ms > 1000.0 / 60; });
    report.Alone(level + "_rate", 1000 * frames / std::reduce(times.begin(), times.end()), "fps");
    report.Alone(level + "_late", 100 * static_cast<double>(late) / frames, "%",
                 "of frames took over 1/60 s");
    report.Alone(level + "_resolution", 100 * figures[2], "%", "of each side, at the end");
    report.Alone(level + "_stolen", 100 * stolen, "%",
                 "of the cores' time went to the host's other work");
  }
  if (!report.quick) {
    const std::vector<double> figures = Measure(BlastLevel() + " 8");
    const std::vector<double> times(figures.begin() + 3, figures.end());
    report.Alone("close_blasts_frame", Median(times), "ms", "median");
    report.Alone("close_blasts_frame_p99", Percentile(times, 0.99), "ms");
  }
  if (!std::filesystem::exists(largeMap)) WriteHills(largeMap, 4097);
  if (!report.quick) Measure("valley 0 large");  // its ground has shaders of its own
  const std::vector<double> figures = Measure("valley 0 large");
  report.Alone("load_4097", figures[0], "ms", "to the first frame");
  report.Alone("load_4097_memory", figures[1], "MB");
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "bench: %s\n", failure.what());
  return 1;
}
