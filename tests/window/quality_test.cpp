// The choice of a preset, and what keeps a frame within its time.
#include <sched.h>

#include <algorithm>

#include "land_rig.h"
#include "render/gl/gpu_timer.h"
#include "render/gl/raster_threads.h"
#include "render/preset.h"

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

TEST_CASE("Far rocks stay in sight when slow frames thin the scenery", "[quality]") {
  const auto plain = std::make_shared<Definition>();
  plain->look.grass = 0;
  const std::vector<Prop> rocks(10, {PropKind::Rock, {55, 0}, 0.6});
  const auto triangles = [&](const std::vector<Prop>& props, int slowFrames) {
    LandRig rig(plain, props, Quality::Auto);
    for (int frame = 0; frame < slowFrames; ++frame)
      rig.renderer.AdaptResolution(std::chrono::steady_clock::now() - std::chrono::seconds(1));
    rig.Depths({0, 0, 2}, 0, 0);
    return rig.renderer.LastStats().triangles - rig.renderer.LastStats().groundTriangles;
  };
  const auto ofRocks = [&](int slowFrames) {
    return triangles(rocks, slowFrames) - triangles({}, slowFrames);
  };
  CHECK(ofRocks(0) > 0);
  CHECK(ofRocks(200) == ofRocks(0));
}
