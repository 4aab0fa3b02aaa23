// The land as the real shaders draw it, judged mostly by the depth buffer that they leave.
#include <algorithm>

#include "base/random.h"
#include "formats/models/ply.h"
#include "io/failure.h"
#include "io/files.h"
#include "land_rig.h"
#include "render/land/terrain_shading.h"
#include "scratch.h"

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
