// What a student's own object draws from its DrawIt: lines, spheres and models.
#include <algorithm>
#include <cstdlib>
#include <glm/ext/matrix_transform.hpp>

#include "catch.h"
#include "formats/asset_library.h"
#include "formats/images/image_file.h"
#include "formats/models/md2.h"
#include "level/definition.h"
#include "platform/window.h"
#include "render/gl/gl.h"
#include "render/renderer.h"
#include "scratch.h"

namespace {

// A red ball with a green beam through it and a blue one over the viewer's head, and a statue.
struct Monument : GameObject {
  std::string_view GetType() const override { return "monument"; }

  void DrawIt(const World& /*world*/, Canvas& canvas) const override {
    canvas.DrawSphere(position + Vec3(0, 0, 2), 1, {1, 0, 0});
    canvas.DrawLine(position + Vec3(0, 3, 2), position + Vec3(0, -2, 2), {0, 1, 0});
    canvas.DrawLine(position + Vec3(400, 0, 4), position + Vec3(-30, 0, 4), {0, 0, 1});
    canvas.DrawModel(model, glm::scale(glm::translate(Mat4(1), position + Vec3(0, -5, 0)), scale));
  }

  std::string model = "statue";
  Vec3 scale{1};
};

struct ShapeStudio {
  static constexpr int width = 480, height = 270;

  explicit ShapeStudio(Quality quality = Quality::Low)
      : renderer(level.ToScenario(), level.ToArt(), OpenAssets(SourceFolder() / "assets"),
                 quality) {
    renderer.camera = {.eye = {0, 0, 2}, .lookAt = {1, 0, 2}};
    monument.position = {10, 0, 0};
  }

  void Shoot(bool land = false) {
    World world = level.NewWorld();
    world.Join(monument);
    world.Settle();
    if (land) renderer.DrawTerrain();
    if (land) renderer.DrawSky();
    for (const Monument* own : world.All<Monument>()) own->DrawIt(world, renderer);
    target.Bind();
    renderer.Render({0, 0, width, height}, 0);
    for (int row = 0; row < height; ++row) {
      glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                   &picture.rgba[4 * row * width]);
    }
    REQUIRE(glGetError() == GL_NO_ERROR);
  }

  // From the top left corner.
  Vec2 Project(Vec3 point) const {
    const Vec4 clip = renderer.LastView().viewProjection * Vec4(point, 1);
    return (Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * Vec2(width, height);
  }

  Vec3 Rgb(glm::ivec2 at) const {
    const std::uint8_t* rgba = &picture.rgba[4 * (at.y * width + at.x)];
    return Vec3(rgba[0], rgba[1], rgba[2]) / 255.0;
  }

  // The colour that clearly prevails where a point is seen.
  std::string Hue(Vec3 point) const {
    const Vec3 c = Rgb(Project(point));
    if (c.r > 2.5 * std::max(c.g, c.b)) return "red";
    if (c.g > 2.5 * std::max(c.r, c.b)) return "green";
    return c.b > 2.5 * std::max(c.r, c.g) ? "blue" : "none";
  }

  // The highest row in which something stands to the right of the beam's end, with no land drawn.
  int TopOfModel() const {
    for (int row = 0; row < height; ++row) {
      for (int x = static_cast<int>(Project({10, -2.2, 2}).x); x < width; ++x) {
        if (Rgb({x, row}) != Rgb({0, 0})) return row;
      }
    }
    return height;
  }

  Window window{{.width = 64, .height = 64, .visible = false}};
  Definition level{.terrain = {.size = {300, 300}}};
  Renderer renderer;
  Monument monument;
  Texture colour{{width, height}, GL_RGBA8}, depth{colour.Size(), GL_DEPTH_COMPONENT24};
  RenderTarget target{&colour, &depth};
  Image picture{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
};

}  // namespace

// With BLINDSIDE_PICTURES set to a folder, it leaves its pictures there.
TEST_CASE("An object's own lines and spheres show, lit and in depth, at any quality", "[shapes]") {
  const Quality quality = GENERATE(Quality::Low, Quality::Medium, Quality::High);
  CAPTURE(quality);
  ShapeStudio studio(quality);
  studio.Shoot(true);
  if (const char* folder = std::getenv("BLINDSIDE_PICTURES")) {
    WritePng(ToPath(folder) / ("shapes_" + std::to_string(static_cast<int>(quality)) + ".png"),
             studio.picture);
  }
  CHECK(studio.Hue({10, 0.85, 2.3}) == "red");
  CHECK(studio.Hue({10, 1.15, 2.3}) == "none");
  CHECK(studio.Hue({10, 2, 2}) == "green");
  CHECK(studio.Hue({10, -1.5, 2}) == "green");
  CHECK(studio.Hue({10, 3.3, 2}) == "none");
  CHECK(studio.Hue({10, 0, 2}) == "red");  // the ball hides the line, though it came first
  CHECK(studio.Hue({4, 0, 4}) == "blue");  // this one starts behind the eye
  CHECK(studio.Hue({15, 0, 4}) == "blue");

  // The sun stands to the left.
  const auto red = [&](double y) { return studio.Rgb(studio.Project({10, y, 2.3})).r; };
  CHECK(red(0.75) > red(-0.75) + 0.05);

  studio.monument.position.z = -6;
  studio.Shoot(true);
  CHECK(studio.Hue({10, 0, -3.3}) == "none");  // under the ground
}

TEST_CASE("An object's own model is 32 units to the metre, and takes its transform", "[shapes]") {
  ShapeStudio studio;
  const Model statue = ReadMd2(SourceFolder() / "assets/models/statue.md2");
  for (const Vec3 scale : {Vec3(1), Vec3(0.5, -0.5, 1.5)}) {
    studio.monument.scale = scale;
    studio.Shoot();
    double top = ShapeStudio::height;
    for (const Vec3 vertex : statue.frames[0]) {
      top = std::min(top, studio.Project(Vec3(10, -5, 0) + scale * vertex / 32.0).y);
    }
    CAPTURE(scale.z);
    CHECK(studio.TopOfModel() == Approx(top).margin(3));
  }
}

TEST_CASE("A missing model is named once, and all else is still drawn", "[shapes]") {
  ShapeStudio studio;
  std::vector<std::string> notices;
  studio.renderer.notice = [&](const std::string& line) { notices.push_back(line); };
  studio.monument.model = "teapot";
  for (int frame = 0; frame < 3; ++frame) {
    studio.renderer.DrawSphere(Vec3(NAN), 1, Vec3(1));
    studio.renderer.DrawBullet("no such weapon", {{10, 6, 2}, {0, 30, 0}, 0.1}, 1);
    studio.Shoot();
  }
  REQUIRE(notices.size() == 1);
  INFO(notices[0]);
  CHECK(notices[0].find("models/teapot.md2") != std::string::npos);
  CHECK(studio.Hue({10, 0, 2}) == "red");
}
