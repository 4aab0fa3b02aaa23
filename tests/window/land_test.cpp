// The land as the real shaders draw it, judged mostly by the depth buffer that they leave.
#include <GL/glew.h>
#include <sched.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/random.h"
#include "campaign/noise.h"
#include "catch.h"
#include "formats/asset_library.h"
#include "formats/models/ply.h"
#include "io/failure.h"
#include "io/files.h"
#include "level/definition.h"
#include "namespaces.h"
#include "platform/window.h"
#include "render/gl/gl.h"
#include "render/gl/gpu_timer.h"
#include "render/gl/raster_threads.h"
#include "render/land/terrain_shading.h"
#include "render/preset.h"
#include "render/renderer.h"
#include "scratch.h"

namespace {

const std::filesystem::path landAssets = BLINDSIDE_SOURCE_DIR "/assets";

std::shared_ptr<Definition> LevelOn(glm::ivec2 samples, Vec2 size,
                                    const std::function<double(Vec2)>& height) {
  auto level = std::make_shared<Definition>();
  level->terrain.size = size;
  level->look.clouds = {};
  HeightMap map{samples.x, samples.y, {}, 16};
  for (int row = samples.y - 1; row >= 0; --row) {
    for (int column = 0; column < samples.x; ++column) {
      const Vec2 place = (Vec2(column, row) / Vec2(samples - 1) - 0.5) * size;
      map.samples.push_back(
          static_cast<std::uint16_t>(height(place) / level->terrain.height * 65535));
    }
  }
  level->terrain.samples = std::make_shared<HeightMap>(std::move(map));
  return level;
}

// Bumps at every scale, so that no two levels of detail agree.
double RoughLand(Vec2 place) {
  return 30 + 14 * FractalNoise(place / 70.0, 4) + 0.7 * Noise(place / 3.3);
}

std::shared_ptr<const Scenario> WithProps(Definition level, const std::vector<Prop>& props) {
  level.props = props;
  return level.ToScenario();
}

using Pixel = glm::vec<4, std::uint8_t>;

struct LandRig {
  static constexpr int side = 256;

  explicit LandRig(const std::shared_ptr<Definition>& level, const std::vector<Prop>& props = {},
                   Quality quality = Quality::Low)
      : ground(level->terrain.Ground()),
        renderer(WithProps(*level, props), level->ToArt(), OpenAssets(landAssets), quality) {}

  // For each pixel, the distance along the view of what it shows; infinite if nothing.
  std::vector<double> Depths(Vec3 eye, double yaw, double pitch) {
    renderer.camera = {eye, eye + Direction(yaw, pitch), Direction(yaw, pitch + 90)};
    target.Bind();
    renderer.DrawTerrain();
    if (withSky) renderer.DrawSky();
    renderer.Render({0, 0, side, side}, 0);
    std::vector<float> depths(side * side);
    glReadPixels(0, 0, side, side, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    REQUIRE(glGetError() == GL_NO_ERROR);
    std::vector<double> ranges;
    ranges.reserve(depths.size());
    for (const double depth : depths)
      ranges.push_back(depth < 1 ? View::nearPlane / (1 - depth) : HUGE_VAL);
    return ranges;
  }

  std::vector<Pixel> Colours() const {
    std::vector<Pixel> pixels(side * side);
    target.Bind();
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
  }

  bool withSky = false;
  Window window{{.width = 64, .height = 64, .visible = false}};
  HeightField ground;
  Renderer renderer;
  Texture colour{glm::ivec2(side), GL_RGBA8}, depth{glm::ivec2(side), GL_DEPTH_COMPONENT24};
  RenderTarget target{&colour, &depth};
};

}  // namespace

TEST_CASE("No sky shows through the land, whatever the shape of the map", "[land]") {
  struct Shape {
    glm::ivec2 samples;
    Vec2 size;
  };
  const Shape shape = GENERATE(Shape{{257, 257}, {512, 512}}, Shape{{700, 61}, {900, 200}},
                               Shape{{2, 2}, {512, 90}});
  LandRig rig(LevelOn(shape.samples, shape.size, RoughLand));
  Random random(1);
  for (int shot = 0; shot < 16; ++shot) {
    const Vec3 eye =
        rig.ground.Under(random.Around(Vec2(0), shape.size / 2.0)) + upward * (2.0 + 4 * shot);
    const std::vector<double> ranges = rig.Depths(eye, 67 * shot, -38);
    CAPTURE(shape.samples.x, eye.x, eye.y, eye.z);
    CHECK(std::ranges::count(ranges, HUGE_VAL) == 0);
  }
}

TEST_CASE("The terrain's mesh is true underfoot, never jumps, and is culled", "[land]") {
  LandRig rig(LevelOn({257, 257}, {512, 512}, RoughLand));
  rig.renderer.debug.scenery = false;

  // Under the eye it is within a boot's sole of the bilinear surface.
  Random random(2);
  for (int shot = 0; shot < 30; ++shot) {
    const Vec3 feet = rig.ground.Under(random.Around(Vec2(0), Vec2(250)));
    const double drop =
        rig.Depths(feet + 2.0 * upward, 0, -90)[(LandRig::side + 1) * LandRig::side / 2];
    CAPTURE(feet.x, feet.y);
    CHECK(drop == Approx(2).margin(0.08));
  }

  // Watched from above while a walker's view picks the levels, the surface moves little each step.
  std::vector<double> before;
  for (int step = 0; step < 90; ++step) {
    const Vec3 walker(-60 + 0.1 * step, 0, 45);
    rig.renderer.debug.cullFrom = View({walker, walker + Vec3(1, 0, 0), upward, 170}, {});
    const std::vector<double> now = rig.Depths({40, 0, 180}, 90, -90);
    double jump = 0;
    for (std::size_t i = 0; i < before.size(); ++i)
      jump = std::max(jump, std::abs(now[i] - before[i]));
    CAPTURE(step);
    REQUIRE(jump < 0.1);
    before = now;
  }
  rig.renderer.debug.cullFrom.reset();

  rig.Depths({0, 0, 45}, 0, 0);
  const Stats level = rig.renderer.LastStats();
  CHECK(level.chunks > 0);
  CHECK(level.triangles < 2 * 256 * 256 / 10);
  rig.Depths({0, 0, 200}, 0, 60);
  CHECK(rig.renderer.LastStats().chunks == 0);
}

TEST_CASE("Leaving out what hills hide saves triangles, and changes no pixel", "[land]") {
  const auto level = LevelOn({257, 257}, {512, 512}, RoughLand);
  level->look.ridges = 0;  // which would tower over any hill
  LandRig rig(level);
  Random random(3);
  std::array<int, 2> triangles{};
  for (int shot = 0; shot < 24; ++shot) {
    const Vec3 eye = rig.ground.Under(random.Around(Vec2(0), Vec2(250))) + 1.8 * upward;
    std::array<std::vector<double>, 2> ranges;
    for (const int hide : {0, 1}) {
      rig.renderer.debug.occlusionCulling = hide == 1;
      ranges[hide] = rig.Depths(eye, 67 * shot, 0);
      triangles[hide] += rig.renderer.LastStats().triangles;
    }
    CAPTURE(eye.x, eye.y);
    CHECK((ranges[0] == ranges[1]));
  }
  CHECK(triangles[1] < 0.8 * triangles[0]);
}

TEST_CASE("What hills hide from a place does not depend on the way there", "[land]") {
  const auto level = LevelOn({257, 257}, {512, 512}, RoughLand);
  level->look.grass = 0;  // whose bounds grow as more of it is sown
  LandRig rig(level);
  const auto look = [&](Vec2 place) {
    rig.Depths(rig.ground.Under(place) + 1.8 * upward, place.x, 0);
    return rig.renderer.LastStats().triangles;
  };
  for (int step = 0; step < 30; ++step) {
    const Vec2 place = Vec2(20, -60) + Heading(30) * (0.3 * step);
    const int afterStep = look(place);
    look(-place);
    CHECK(look(place) == afterStep);
  }
}

TEST_CASE("The sky reaches down to the land, even behind walls too thin for its mesh", "[land]") {
  const auto walls = [](Vec2 place) {
    return std::fmod(place.x + 256, 96) < 1 && glm::length(place) < 240 ? 45.0 : 2.0;
  };
  const auto level = LevelOn({257, 257}, {512, 512}, GENERATE(true, false) ? +walls : RoughLand);
  level->look.ridges = GENERATE(0.0, Look().ridges);
  LandRig rig(level);
  rig.withSky = true;
  Random random(4);
  for (const double height : {1.8, 1.8, 1.8, 1.8, 1.8, 1.8, 6.0, 40.0, 900.0}) {
    const Vec3 eye = rig.ground.Under(random.Around(Vec2(0), Vec2(250))) + height * upward;
    for (const double pitch : {-10, 15, 80}) {
      const double yaw = random.Between(0, 360);
      std::array<std::vector<Pixel>, 2> pictures;
      std::array<int, 2> triangles{};
      for (const int hide : {0, 1}) {
        rig.renderer.debug.occlusionCulling = hide == 1;
        rig.Depths(eye, yaw, pitch);
        pictures[hide] = rig.Colours();
        triangles[hide] = rig.renderer.LastStats().triangles;
      }
      // A piece of the dome that is cut short may take a pixel's colour from the next texel.
      int changed = 0;
      for (std::size_t n = 0; n < pictures[0].size(); ++n) {
        changed += glm::distance(Vec4(pictures[0][n]), Vec4(pictures[1][n])) > 12;
      }
      CAPTURE(eye.x, eye.y, height, yaw, pitch);
      CHECK(changed <= 2);
      CHECK(triangles[1] < triangles[0]);
    }
  }
}

TEST_CASE("On low, smooth land takes fewer triangles than rough, and has no gaps", "[land]") {
  const auto triangles = [](double (*land)(Vec2)) {
    const auto level = LevelOn({257, 257}, {512, 512}, land);
    level->look.grass = 0;
    LandRig rig(level);
    const Vec3 eye = rig.ground.Under({3, 5}) + 6.0 * upward;
    for (const double yaw : {10, 100, 190, 280}) {
      CHECK(std::ranges::count(rig.Depths(eye, yaw, -33), HUGE_VAL) == 0);
    }
    rig.renderer.debug.scenery = false;
    rig.Depths(eye, 0, 0);
    return rig.renderer.LastStats().triangles;
  };
  const int smooth = triangles([](Vec2 place) { return 30 + 8 * Noise(place / 150.0); });
  CHECK(smooth < 0.7 * triangles(RoughLand));
}

TEST_CASE("A hundred times the trees take no more draw calls, and none when unseen", "[land]") {
  const auto count = [](int copies) {
    std::vector<Prop> props;
    props.reserve(40 * copies);
    for (int n = 0; n < 40 * copies; ++n) {
      props.push_back({PropKind::Pine, {20 + 5 * (n % 40), 0.001 * n}, 10});
    }
    const auto plain = std::make_shared<Definition>();
    plain->look.grass = 0;
    LandRig rig(plain, props, Quality::Medium);  // on low, a shadow's edge splits a chunk's call
    rig.Depths({0, 0, 2}, 180, 0);
    CHECK(rig.renderer.LastStats().props == 0);
    rig.Depths({0, 0, 2}, 0, 0);
    CHECK(rig.renderer.LastStats().props == 40 * copies);
    return rig.renderer.LastStats().drawCalls;
  };
  CHECK(count(100) == count(1));
}

TEST_CASE("Hills shade the places from which a ray toward the sun meets them", "[land]") {
  const auto level =
      LevelOn({257, 129}, {512, 512}, [](Vec2 place) { return 30 + 25 * Noise(place / 60.0); });
  level->look.sunBearing = GENERATE(20, 127, -100, 180);
  level->look.ridges = 0;
  const HeightField ground = level->terrain.Ground();
  const auto scenario = level->ToScenario();
  const TerrainShading shading(*scenario, level->look, {});
  Random random(3);
  int shaded = 0, wrong = 0;
  for (int n = 0; n < 1000; ++n) {
    const Vec3 point = ground.Under(random.Around(Vec2(0), Vec2(100))) + 0.5 * upward;
    bool blocked = false;
    for (int metres = 1; metres < 150; ++metres) {
      const Vec3 along = point + level->look.TowardSun() * double(metres);
      blocked = blocked || along.z < ground.Under(along).z;
    }
    shaded += blocked;
    wrong += blocked != (shading.At(point).shadowTop > point.z);
  }
  CAPTURE(level->look.sunBearing);
  CHECK(shaded > 200);
  CHECK(shaded < 800);
  CHECK(wrong < 30);
}

TEST_CASE("A view in part of the picture is as it would be alone, and paints nothing else",
          "[land]") {
  constexpr int side = LandRig::side, part = side / 2;
  LandRig rig(LevelOn({257, 257}, {512, 512}, RoughLand));
  const Vec3 eye = rig.ground.Under({0, 0}) + 2.0 * upward;
  rig.renderer.camera = {eye, eye + Direction(30, -10), upward};
  const auto drawAt = [&](int x, int y) {
    rig.target.Bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    rig.renderer.DrawTerrain();
    rig.renderer.DrawSky();
    rig.renderer.Render({x, y, part, part}, 0);
    return rig.Colours();
  };
  const std::vector<Pixel> inCorner = drawAt(0, 0), within = drawAt(40, 72);
  int strayed = 0, bare = 0, unlike = 0;
  for (int n = 0; n < side * side; ++n) {
    const glm::ivec2 at(n % side - 40, n / side - 72);
    if (at != glm::clamp(at, 0, part - 1)) {
      strayed += within[n] != Pixel(0);
    } else {
      bare += within[n].a == 0;
      unlike += glm::distance(Vec4(within[n]), Vec4(inCorner[at.y * side + at.x])) > 8;
    }
  }
  CHECK(strayed == 0);
  CHECK(bare == 0);
  CHECK(unlike < part * part / 200);  // an edge may round the other way
}

TEST_CASE("The rasteriser's threads keep off the drawing core only meanwhile", "[quality]") {
  const Window window({.width = 64, .height = 64, .visible = false});
  const auto coresOf = [](int thread) {
    cpu_set_t cores;
    REQUIRE(sched_getaffinity(thread, sizeof cores, &cores) == 0);
    return CPU_COUNT(&cores);
  };
  const int all = coresOf(0);
  const auto confined = [&] {
    return std::ranges::count_if(
        std::filesystem::directory_iterator("/proc/self/task"),
        [&](const auto& task) { return coresOf(std::stoi(task.path().filename())) < all; });
  };
  const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  const std::vector<int> rasterThreads = FindRasterThreads();
  {
    const RasterThreadPinning pinning(rasterThreads);
    CHECK((confined() > 0) == (all > 1 && renderer.starts_with("llvmpipe")));
    CHECK(coresOf(0) == all);
  }
  CHECK(confined() == 0);
}

TEST_CASE("Auto picks a preset by the renderer's name, and a named quality stands", "[quality]") {
  CHECK(ChoosePreset(Quality::Auto, "llvmpipe (LLVM 15.0.6, 256 bits)").quality == Quality::Low);
  CHECK(ChoosePreset(Quality::Auto, "Mesa Intel(R) UHD Graphics 620").quality == Quality::Medium);
  CHECK(ChoosePreset(Quality::Auto, "NVIDIA GeForce GTX 1060").quality == Quality::High);
  CHECK(ChoosePreset(Quality::Auto, "virgl").quality == Quality::Low);
  CHECK_FALSE(ChoosePreset(Quality::Auto, "virgl").software);  // it is a card, and is timed as one
  CHECK(ChoosePreset(Quality::High, "llvmpipe").shadowMap);
}

TEST_CASE("The card's time for a frame is read a frame late, and only once", "[quality]") {
  LandRig rig(std::make_shared<Definition>());
  GpuTimer timer;
  const auto frame = [&] {
    const GpuTimer::Span span(timer);
    rig.Depths({0, 0, 2}, 0, 0);
  };
  frame();
  CHECK_FALSE(timer.Take());
  frame();
  glFinish();
  CHECK(timer.Take().value_or(0) > 0);
  CHECK_FALSE(timer.Take());
  frame();
  timer.Discard();
  CHECK_FALSE(timer.Take());
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("On auto, slow frames lower a software rasteriser's resolution", "[quality]") {
  const Quality quality = GENERATE(Quality::Auto, Quality::Low);
  LandRig rig(std::make_shared<Definition>(), {}, quality);
  const char* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  const bool adapts = quality == Quality::Auto && ChoosePreset(quality, name).software;
  for (int frame = 0; frame < 30; ++frame) {
    rig.renderer.AdaptResolution(std::chrono::steady_clock::now() - std::chrono::seconds(1));
  }
  CHECK(rig.renderer.Resolution() == Approx(adapts ? 0.5 : 1));
}

// OpenGL raises no error for this, so the test stands between the renderer and the draw calls.
TEST_CASE("No draw lacks its uniform block, not even while the land is baked", "[land]") {
  const Window window({.width = 64, .height = 64, .visible = false});
  static int draws, unbacked;
  static PFNGLDRAWARRAYSINSTANCEDPROC drawArrays;
  static PFNGLDRAWELEMENTSINSTANCEDPROC drawElements;
  static const auto inspect = [] {
    GLint buffer = 0;
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 0, &buffer);
    ++draws;
    unbacked += buffer == 0;
  };
  drawArrays = std::exchange(glDrawArraysInstanced, [](auto... arguments) {
    inspect();
    drawArrays(arguments...);
  });
  drawElements = std::exchange(glDrawElementsInstanced, [](auto... arguments) {
    inspect();
    drawElements(arguments...);
  });
  const Definition level;
  CHECK_NOTHROW(Renderer(WithProps(level, {{PropKind::Pine, {20, 0}, 10}}), level.ToArt(),
                         OpenAssets(landAssets), Quality::Low));
  glDrawArraysInstanced = drawArrays;
  glDrawElementsInstanced = drawElements;
  CHECK(draws >= 4);
  CHECK(unbacked == 0);
}

TEST_CASE("A prop's mesh that is cut short or damaged is refused by name", "[land]") {
  const Scratch scratch;
  const std::string whole = ReadFile(landAssets / "props/valley/rock_0.ply");
  const std::string cut = whole.substr(0, whole.size() - 1);
  for (const std::string& bytes : {cut, cut.substr(0, 20), cut + '\x7f'}) {
    const std::string message = FailureOf([&] { ReadPropMesh(scratch.Write("rock.ply", bytes)); });
    CAPTURE(bytes.size(), message);
    CHECK(message.find("rock.ply: is") != std::string::npos);
  }
}
