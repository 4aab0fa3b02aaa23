// The game's renderer beside Irrlicht's. Run with no scene, it prepares the files that both sides
// read, runs the sides in turn, checks that their pictures agree, and prints the rows.
#include <GL/glew.h>
#include <sys/stat.h>

#include <cmath>
#include <future>

#include "drawing_scene.h"
#include "formats/asset_library.h"
#include "namespaces.h"
#include "platform/window.h"
#include "render/gl/gl.h"
#include "render/renderer.h"

namespace {

// The peer draws no grass, and nothing beyond the map.
std::shared_ptr<Definition> LevelOf(const DrawingScene& scene) {
  auto level = std::make_shared<Definition>();
  level->terrain = scene.ReadLand(BenchFolder());
  level->look.grass = 0;
  level->look.ridges = 0;
  level->look.haze = 2 * level->terrain.size.x;
  level->look.treeLine = level->look.snowLine = farthest;
  return level;
}

void DrawOurSide(const DrawingScene& scene, int frames) {
  Window window({.width = sceneWidth, .height = sceneHeight});
  window.SetSwapInterval(0);  // the screen must not set the pace
  const auto level = LevelOf(scene);
  const auto scenario = level->ToScenario();
  const HeightField& ground = *scenario->ground;
  const Staging staging(scene, ground);
  Renderer renderer(scenario, level->ToArt(), OpenAssets(benchAssets), Quality::Low);
  renderer.debug.wholeFigures = scene.wholeFigures;
  const Appearance& appearance = level->kinds.at("stalker").appearance;
  const auto draw = [&](double t, bool actors) {
    renderer.camera = {staging.Eye(t), staging.Eye(t) + staging.Gaze(t), upward, sceneFieldOfView};
    renderer.DrawTerrain();
    renderer.DrawSky();
    for (int n = 0; actors && n < scene.enemies; ++n) {
      const Staging::Runner runner = staging.Enemy(n, t);
      const Pose pose{Action::Run, runner.phase};
      renderer.DrawStyledFigure(
          {{nullptr, runner.feet, figureHeight, runner.yaw, pose}, &appearance, pose, 1, -1});
    }
    for (int n = 0; actors && n < scene.particles; ++n) {
      renderer.DrawBillBoard(
          {Sprite::Glow, staging.Particle(n, t), particleWidth / 2, particleColour});
    }
    renderer.Render({0, 0, sceneWidth, sceneHeight}, t);
  };
  RunSide(scene, "ours", frames, draw, [&] { window.Present(); });
}

// The peer gets our ground, light and sky as ready-made pictures: a colour map and a sky box.
void WritePeerPictures(const DrawingScene& scene) {
  constexpr int mapTexels = 1024, skyTexels = 1024;
  const auto level = LevelOf(scene);
  level->look.haze = farthest;
  const auto scenario = level->ToScenario();
  const HeightField& ground = *scenario->ground;
  Renderer renderer(scenario, level->ToArt(), OpenAssets(benchAssets), Quality::Low);
  const auto shoot = [&](const std::string& name, int texels, const Camera& camera) {
    const Texture colour(glm::ivec2(texels), GL_RGBA8), depth(colour.Size(), GL_DEPTH_COMPONENT24);
    const RenderTarget target(&colour, &depth);
    target.Bind();
    renderer.camera = camera;
    renderer.Render({0, 0, texels, texels}, 0);
    WritePng(BenchFolder() / (name + ".png"), ReadPicture(texels, texels));
  };
  const double altitude = 10 * ground.size.x;
  renderer.DrawTerrain();
  shoot(scene.name + "_colours", mapTexels,
        {altitude * upward, Vec3(0), {0, -1, 0}, 2 * Bearing({altitude, ground.size.x / 2})});
  if (scene.name != drawingScenes.front().name) return;
  for (const int bearing : {0, 90, 180, 270}) {
    renderer.DrawSky();
    shoot("sky_" + std::to_string(bearing), skyTexels,
          {Vec3(0), Direction(bearing, 0), upward, 90});
  }
}

// Our sprite and our detail map hold fields; the peer needs them as plain colours.
void WritePeerSprites() {
  const Image atlas = ReadImage(benchAssets / "sprites/particles.png");
  const int side = atlas.width / 4;
  Image sprite{side, side, {}};
  for (int n = 0; n < side * side; ++n) {
    const std::uint8_t density = atlas.rgba[4 * (n / side * atlas.width + n % side)];
    sprite.rgba.insert(sprite.rgba.end(), {255, 255, 255, density});
  }
  WritePng(BenchFolder() / "sprite.png", sprite);
  Image detail = ReadImage(benchAssets / Look().detail.text);
  for (std::size_t n = 0; n < detail.rgba.size(); n += 4) {
    detail.rgba[n] = detail.rgba[n + 2] = detail.rgba[n + 1];
  }
  WritePng(BenchFolder() / "detail.png", detail);
}

// The mean colour of each 40-pixel square of a side's picture.
std::vector<Vec3> Mosaic(const std::filesystem::path& file) {
  constexpr int square = 40, columns = sceneWidth / square;
  const Image image = ReadImage(file);
  std::vector<Vec3> means(columns * (sceneHeight / square), Vec3(0));
  for (int n = 0; n < sceneWidth * sceneHeight; ++n) {
    const Vec3 colour(image.rgba[4 * n], image.rgba[4 * n + 1], image.rgba[4 * n + 2]);
    means[n / sceneWidth / square * columns + n % sceneWidth / square] +=
        colour / (255.0 * square * square);
  }
  return means;
}

// Land and sky must have about the same colours, and the actors must change the same squares.
std::string ComparePictures(const DrawingScene& scene) {
  const auto mosaic = [&](const char* name) { return Mosaic(scene.File(BenchFolder(), name)); };
  const auto ours = mosaic("ours.png"), oursBare = mosaic("ours_bare.png");
  const auto peer = mosaic("peer.png"), peerBare = mosaic("peer_bare.png");
  double difference = 0, shared = 0, oursAlone = 0, peerAlone = 0;
  for (std::size_t n = 0; n < ours.size(); ++n) {
    difference += glm::distance(oursBare[n], peerBare[n]) / std::sqrt(3.0) / double(ours.size());
    const double a = glm::distance(ours[n], oursBare[n]), b = glm::distance(peer[n], peerBare[n]);
    shared += a * b;
    oursAlone += a * a;
    peerAlone += b * b;
  }
  const double likeness =
      scene.enemies == 0 ? 1 : shared / std::sqrt(oursAlone * peerAlone + 1e-12);
  std::string note = "land differs " + std::to_string(std::lround(100 * difference)) + "%";
  if (scene.enemies > 0)
    note += ", actors agree " + std::to_string(std::lround(100 * likeness)) + "%";
  if (difference > 0.08 || likeness < 0.8)
    throw Failure(scene.name + ": the pictures disagree: " + note);
  return note;
}

void Race(const Report& report, const DrawingScene& scene) {
  struct Side {
    std::string program, name;
    std::vector<double> times, peaks;
  };
  Side ours{"bench_drawing", "ours"}, peer{"bench_irrlicht", "peer"};
  const int frames = (report.quick ? 24 : 120) / (scene.name.starts_with("horde") ? 2 : 1);
  const auto run = [&](Side* side) {
    const std::vector<double> figures =
        RunForFigures(report, side->program, scene.name + ' ' + std::to_string(frames),
                      scene.File(BenchFolder(), side->name + ".txt"));
    side->peaks.push_back(figures.front());
    side->times.insert(side->times.end(), figures.begin() + 1, figures.end());
  };
  for (const Side* side : {&ours, &peer}) mkfifo(Turns::Pipe(side->name).c_str(), S_IRWXU);
  for (int round = 0; round < (report.quick ? 1 : 5); ++round) {
    const Turns open("ours", "peer");  // a pipe that nobody holds would lose its byte
    auto beside = std::async(std::launch::async, run, &peer);
    run(&ours);
    beside.get();
  }
  const std::string meshes = scene.enemies == 0   ? ""
                             : scene.wholeFigures ? "whole meshes on both sides; "
                                                  : "our distant meshes are simplified; ";
  const std::string note = meshes + ComparePictures(scene);
  report.Beside(scene.name.c_str(), Median(ours.times), Median(peer.times), "ms", note);
  report.Beside((scene.name + "_p99").c_str(), Percentile(ours.times, 0.99),
                Percentile(peer.times, 0.99), "ms");
  report.Beside((scene.name + "_memory").c_str(), Median(ours.peaks), Median(peer.peaks), "MB");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 3 && argv[1][0] != '-') {
    DrawOurSide(SceneNamed(argv[1]), std::stoi(argv[2]));
    return 0;
  }
  Report report(argc, argv);
  {
    const Window window({.width = 64, .height = 64, .visible = false});
    report.NameRenderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    WritePeerSprites();
    for (const DrawingScene& scene : drawingScenes) {
      WriteHills(scene.File(BenchFolder(), "heights.r16"), scene.samples);
      WritePeerPictures(scene);
    }
  }
  for (const DrawingScene& scene : drawingScenes) Race(report, scene);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "bench: %s\n", failure.what());
  return 1;
}
