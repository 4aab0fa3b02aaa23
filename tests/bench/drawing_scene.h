// The scenes that both sides of the drawing benchmark draw, and the way that each is timed.
// A side runs in a process of its own, so that its peak memory is its own.
#pragma once
#include <GL/gl.h>

#include <filesystem>
#include <fstream>
#include <functional>

#include "base/random.h"
#include "engine/height_field.h"
#include "formats/images/image_file.h"
#include "level/definition.h"
#include "namespaces.h"
#include "process.h"
#include "report.h"

inline constexpr int sceneWidth = 1280, sceneHeight = 720;
inline constexpr double sceneFieldOfView = 60, sceneCell = 2, sceneRelief = 256;
inline constexpr double figureHeight = 2, particleWidth = 0.5;
inline constexpr int particlesInCloud = 200;
inline const Vec4 particleColour{1, 0.45, 0.1, 0.9};
inline const std::filesystem::path benchAssets = BLINDSIDE_SOURCE_DIR "/assets";

struct DrawingScene {
  std::string name;
  int samples, enemies, particles;
  bool wholeFigures = false;  // as the peer always draws them

  std::filesystem::path File(const std::filesystem::path& folder, const std::string& end) const {
    return folder / (name + '_' + end);
  }

  Land ReadLand(const std::filesystem::path& folder) const {
    Land land{.size = Vec2((samples - 1) * sceneCell), .height = sceneRelief};
    land.samples = std::make_shared<HeightMap>(ReadHeightMap(File(folder, "heights.r16")));
    return land;
  }
};

inline const std::vector<DrawingScene> drawingScenes = {{"skirmish", 257, 20, 2000},
                                                        {"horde", 257, 500, 20000},
                                                        {"horde_whole", 257, 500, 0, true},
                                                        {"vista", 2049, 0, 0}};

inline const DrawingScene& SceneNamed(const std::string& name) {
  return *std::ranges::find(drawingScenes, name, &DrawingScene::name);
}

// Where everything is when the share `t` of the path has passed.
class Staging {
 public:
  struct Runner {
    Vec3 feet;
    double yaw, phase;
  };

  Staging(const DrawingScene& scene, const HeightField& ground) : scene_(scene), ground_(ground) {
    Random random(1);
    const auto inView = [&](double nearest, double farthestAway) {
      const double range = random.Between(nearest, farthestAway);
      return Heading(random.Around(90, 36)) * range;
    };
    for (int n = 0; n < scene.enemies; ++n) places_.push_back(inView(8, 120));
    for (int cloud = 0; cloud < scene.particles / particlesInCloud; ++cloud) {
      const Vec3 centre = ground.Under(inView(15, 100)) + 3.0 * upward;
      for (int n = 0; n < particlesInCloud; ++n) motes_.push_back(random.Around(centre, Vec3(2)));
    }
  }

  // Among enemies it sways, so that all stay in view. Alone, it walks and turns right round.
  Vec3 Eye(double t) const {
    return ground_.Under({(scene_.enemies > 0 ? 1 : 120) * (t - 0.5), 0}) + 1.8 * upward;
  }
  Vec3 Gaze(double t) const {
    return Direction(90 + (scene_.enemies > 0 ? 6 : 360) * (t - 0.5), 0);
  }

  Runner Enemy(int n, double t) const {
    const double turn = 360 * t + 47 * n;
    return {ground_.Under(places_[n] + Heading(turn)), turn + 90, 4 * t + 0.37 * n};
  }
  Vec3 Particle(int n, double t) const { return motes_[n] + (t - 0.5) * upward; }

 private:
  const DrawingScene& scene_;
  const HeightField& ground_;
  std::vector<Vec2> places_;
  std::vector<Vec3> motes_;
};

inline Image ReadPicture(int width, int height) {
  Image image{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
  for (int row = 0; row < height; ++row) {
    glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 &image.rgba[4 * row * width]);
  }
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 255;
  return image;
}

// Walks the path once to warm up, and once against the clock, in turns with the other side. It
// writes the peak memory and each frame's time, then the frame half way along with its actors and
// without.
inline void RunSide(const DrawingScene& scene, const std::string& side, int frames,
                    const std::function<void(double t, bool actors)>& draw,
                    const std::function<void()>& swap) {
  constexpr int warmUpFrames = 6, framesInTurn = 4;
  const std::filesystem::path stem = scene.File(BenchFolder(), side);
  const auto show = [&](double t) {
    draw(t, true);
    swap();
    glFinish();
  };
  for (int frame = 0; frame < warmUpFrames; ++frame) show(1.0 * frame / warmUpFrames);
  const Turns turns(side, side == "ours" ? "peer" : "ours");
  if (side == "peer") turns.Pass();
  std::vector<double> figures = {0};
  for (int frame = 0; frame < frames;) {
    turns.Await();
    show(1.0 * frame / frames);  // to fill the caches again
    for (int n = 0; n < framesInTurn; ++n, ++frame) {
      figures.push_back(Milliseconds([&] { show(1.0 * frame / frames); }));
    }
    turns.Pass();
  }
  if (side == "ours") turns.Await();
  figures[0] = PeakMegabytes();
  WriteFigures(std::filesystem::path(stem) += ".txt", figures);
  for (const bool actors : {true, false}) {
    draw(0.5, actors);
    WritePng(std::filesystem::path(stem) += actors ? ".png" : "_bare.png",
             ReadPicture(sceneWidth, sceneHeight));
  }
}
