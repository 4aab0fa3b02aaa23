// A frame as a whole: where it paints, and what it asks of OpenGL.
#include <algorithm>

#include "game/explosion.h"
#include "land_rig.h"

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

TEST_CASE("A fringe tints its own edge, for one frame", "[land]") {
  LandRig rig(std::make_shared<Definition>());
  const auto row = [&] {
    rig.Depths({0, 0, 2}, 0, -60);
    const std::vector<Pixel> pixels = rig.Colours();
    constexpr int first = LandRig::side * LandRig::side / 2;
    return std::array{pixels[first], pixels[first + LandRig::side / 2],
                      pixels[first + LandRig::side - 1]};
  };
  const auto plain = row();
  rig.renderer.fringes.Add(1, {0, 0, 1}, 0.9);
  const auto tinted = row();
  CHECK(tinted[0] == plain[0]);
  CHECK(tinted[1] == plain[1]);
  CHECK(tinted[2].b > plain[2].b + 100);
  CHECK(row() == plain);
}

// In a browser each new name takes a little memory for good.
TEST_CASE("A frame like the last makes no new buffer or vertex array", "[land]") {
  LandRig rig(std::make_shared<Definition>(), {}, Quality::Medium);
  rig.withSky = true;
  rig.Depths({0, 0, 2}, 0, 0);
  static int made;
  static PFNGLGENBUFFERSPROC buffers;
  static PFNGLGENVERTEXARRAYSPROC arrays;
  buffers = std::exchange(glGenBuffers, [](GLsizei count, GLuint* names) {
    made += count;
    buffers(count, names);
  });
  arrays = std::exchange(glGenVertexArrays, [](GLsizei count, GLuint* names) {
    made += count;
    arrays(count, names);
  });
  rig.Depths({0, 0, 2}, 0, 0);
  glGenBuffers = buffers;
  glGenVertexArrays = arrays;
  CHECK(made == 0);
}

// OpenGL raises no error for this, so the test stands between the renderer and the draw calls.
TEST_CASE("No draw lacks its uniform block, not even while the land is baked", "[land]") {
  const Window window({.width = 64, .height = 64, .visible = false});
  static int draws, unbacked;
  static PFNGLDRAWARRAYSINSTANCEDPROC drawArrays;
  static PFNGLDRAWELEMENTSINSTANCEDPROC drawElements;
  static PFNGLMULTIDRAWARRAYSPROC drawRuns;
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
  drawRuns = std::exchange(glMultiDrawArrays, [](auto... arguments) {
    inspect();
    drawRuns(arguments...);
  });
  const Definition level;
  CHECK_NOTHROW(Renderer(WithProps(level, {{PropKind::Pine, {20, 0}, 10}}), level.ToArt(),
                         OpenAssets(landAssets), Quality::Low));
  glDrawArraysInstanced = drawArrays;
  glDrawElementsInstanced = drawElements;
  glMultiDrawArrays = drawRuns;
  CHECK(draws >= 4);
  CHECK(unbacked == 0);
}

TEST_CASE("A blast lights the snow, and does not white it out", "[renderer]") {
  const auto level = LevelOn({2, 2}, {200, 200}, [](Vec2) { return 0.0; });
  level->look.meadow = Colour(0xeceef8);
  level->look.grass = 0;
  level->effects["blast"].light = 20;
  LandRig rig(level);
  const auto shares = [&] {  // the mean red, and the share of pixels with no room left in it
    rig.Depths({0, 0, 12}, 0, -80);
    Vec2 sum(0);
    for (const Pixel pixel : rig.Colours())
      sum += Vec2(pixel.r / 255.0, pixel.r == 255 && pixel.g == 255);
    return sum / double{LandRig::side * LandRig::side};
  };
  const Vec2 unlit = shares();
  Explosion blast;
  blast.effect = "blast";
  blast.position = {2, 0, 1};
  rig.renderer.DrawFlash(blast);
  const Vec2 lit = shares();
  CHECK(lit.x > unlit.x + 0.03);
  CHECK(lit.y < 0.01);
}
