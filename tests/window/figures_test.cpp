// Figures and billboards, through the real shaders.
#include "render/figures/figures.h"
#include "catch.h"
#include "engine/height_field.h"
#include "formats/asset_library.h"
#include "gltf_fixture.h"
#include "level/definition.h"
#include "namespaces.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "scratch.h"

namespace {

// A context, and something to draw into.
struct FigureStudio {
  static constexpr Viewport viewport{0, 0, 640, 360};

  FigureStudio() { target.Bind(); }

  Window window{{.visible = false}};
  std::shared_ptr<const Library> library = OpenAssets(SourceFolder() / "assets");
  Texture colour{{viewport.width, viewport.height}, GL_RGBA8};
  Texture depth{colour.Size(), GL_DEPTH_COMPONENT24};
  RenderTarget target{&colour, &depth};
};

// Catches what shaders/figure.vert makes of the stalker, 1 tall at the origin.
struct MorphProbe : FigureStudio {
  MorphProbe() {
    uniforms.Upload(view);
    const Program& program = shaders.Load("figure.vert", "figure.frag").Use();
    GLint name = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &name);
    const char* wanted = "gl_Position";
    glTransformFeedbackVaryings(name, 1, &wanted, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(name);
    program.Use()
        .Set("keyframes", stalker.keyframes, 0)
        .Set("vertexCount", static_cast<int>(stalker.body.model.frames[0].size()));
  }

  Vec3 Keys(Pose pose) const {
    const Keyframes keys = PickKeyframes(stalker.body.ClipFor(pose.action), pose);
    return {keys.from, keys.to, keys.blend};
  }

  // The farthest that any corner lies from where it should: `blend` of the way between two frames.
  double Error(Pose pose, double fade, int from, int to, float blend) {
    const Model& model = stalker.body.model;
    std::vector<glm::vec4> corners(3 * model.triangles.size());
    const auto bytes = static_cast<GLsizeiptr>(corners.size() * sizeof(glm::vec4));
    const GlName buffer(GlName::Kind::Buffer);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, nullptr, GL_STREAM_READ);
    stalker.meshes[0].SetInstances(std::vector<FigureInstance>{
        {{0, 0, 0, 1}, {1, 0, 0, 0}, Vec4(Keys(pose), fade), Vec4(Keys({}), 0), glm::vec4(0)}});
    Stats stats;
    glBeginTransformFeedback(GL_TRIANGLES);
    stalker.meshes[0].Draw(stats);
    glEndTransformFeedback();
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, corners.data());
    REQUIRE(glGetError() == GL_NO_ERROR);

    double error = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const int vertex = model.triangles[i / 3].vertex[i % 3];
      const Vec4 expected(
          model.frames[from][vertex] * (1 - blend) + model.frames[to][vertex] * blend, 1);
      error = std::max(error, glm::distance(view.viewProjection * expected, Vec4(corners[i])));
    }
    return error;
  }

  View view{{.eye = {3, 0, 0.5}, .lookAt = {0, 0, 0.5}}, viewport};
  FrameUniforms uniforms{0};
  Shaders shaders{*library, Look{}};
  FigureModel stalker{{KindTable{}.appearance, *library}, 1};
};

// The game's renderer on a plain, with no land drawn.
struct CrowdStudio : FigureStudio {
  explicit CrowdStudio(const Look& look = {})
      : level{.terrain = {.size = {300, 300}}, .look = look} {
    renderer.camera = {.eye = {0, 0, 2}, .lookAt = {1, 0, 2}};
    Render();
  }

  Stats Render() {
    target.Bind();
    renderer.Render(viewport, 0);
    return renderer.LastStats();
  }

  void DrawStalker(Vec2 place) {
    renderer.DrawStyledFigure({{nullptr, {place, 0}, 3.3, 180, {Action::Run, 0.3}},
                               &level.kinds.at("stalker").appearance,
                               {},
                               1,
                               1});
  }

  // `each` of everything, at each of several distances.
  Stats Crowd(int each) {
    for (const double distance : {4, 8, 16, 32, 64, 128}) {
      for (int i = 0; i < each; ++i) {
        const Vec3 place(distance, 0.01 * i, 2);
        DrawStalker(place);
        renderer.DrawBullet("bolt", {place, {0, 30, 0}, 0.2}, 1);
        renderer.DrawBillBoard(
            {.sprite = static_cast<Sprite>(i % 5), .position = place, .size = 0.2});
      }
    }
    return Render();
  }

  std::array<int, 3> MiddlePixel() {
    Render();
    std::array<std::uint8_t, 4> rgba{};
    glReadPixels(viewport.width / 2, viewport.height / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 rgba.data());
    return {rgba[0], rgba[1], rgba[2]};
  }

  // Red less blue, over all that is not the backdrop.
  double Warmth(Action action, double flash = 0) {
    StyledFigure figure{{nullptr, {4, 0, 0}, 3.3, 180, {action, 0}},
                        &level.kinds.at("stalker").appearance};
    figure.flash = flash;
    renderer.DrawStyledFigure(figure);
    Render();
    std::vector<glm::u8vec4> pixels(static_cast<std::size_t>(viewport.width) * viewport.height);
    glReadPixels(0, 0, viewport.width, viewport.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    const glm::u8vec4 backdrop = pixels[0];
    std::erase(pixels, backdrop);
    double sum = 0;
    for (const glm::u8vec4 pixel : pixels) sum += pixel.r - pixel.b;
    return sum / static_cast<double>(pixels.size());
  }

  Definition level;
  Renderer renderer{level.ToScenario(), level.ToArt(), library, Quality::Low};
};

}  // namespace

TEST_CASE("The vertex shader puts each vertex between two keyframes", "[morph]") {
  MorphProbe probe;
  const Clip run = probe.stalker.body.ClipFor(Action::Run);
  const auto at = [&](double frame) { return Pose{Action::Run, frame / run.count}; };
  const int third = run.first + 2, last = run.first + run.count - 1;
  constexpr double rounding = 1e-4;

  CHECK(probe.Error(at(2), 1, third, third + 1, 0) < rounding);
  CHECK(probe.Error(at(2.5), 1, third, third + 1, 0.5F) < rounding);
  CHECK(probe.Error(at(3), 1, third, third + 1, 1) < rounding);
  // Across the loop's seam it goes back to its first frame, and not on to the next clip's.
  CHECK(probe.Error(at(run.count - 0.5), 1, last, run.first, 0.5F) < rounding);
  CHECK(probe.Error(at(run.count - 0.5), 1, last, last + 1, 0.5F) > 100 * rounding);
  // A quarter of the way from standing into running.
  CHECK(probe.Error(at(2), 0.25, 0, third, 0.25F) < rounding);
}

TEST_CASE("Draw calls do not grow with the number of figures, bullets and particles", "[figures]") {
  CrowdStudio studio;
  const Stats few = studio.Crowd(1), many = studio.Crowd(100);
  CHECK(many.drawCalls == few.drawCalls);
  CHECK(many.triangles > 50 * few.triangles);

  // What is far is simpler, and what is behind is not drawn.
  const auto trianglesOf = [&](Vec2 place) {
    const int empty = studio.Render().triangles;
    studio.DrawStalker(place);
    return studio.Render().triangles - empty;
  };
  CHECK(trianglesOf({5, 0}) > 600);
  CHECK(trianglesOf({100, 0}) < 100);
  CHECK(trianglesOf({100, 0}) > 0);
  CHECK(trianglesOf({-30, 0}) == 0);
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("The nearer of two billboards covers the farther, in either order", "[billboards]") {
  CrowdStudio studio;
  const BillBoard red{Sprite::Smoke, {5, 0, 2}, 1, {1, 0, 0, 1}};
  const BillBoard green{Sprite::Smoke, {8, 0, 2}, 1, {0, 1, 0, 1}};
  for (const auto& order : {std::array{red, green}, std::array{green, red}}) {
    for (const BillBoard& billBoard : order) studio.renderer.DrawBillBoard(billBoard);
    const std::array<int, 3> pixel = studio.MiddlePixel();
    CHECK(pixel[0] > 3 * pixel[1]);
  }
}

TEST_CASE("A frozen creature is blue with ice, and a rearing one burns", "[figures]") {
  CrowdStudio studio;
  CHECK(studio.Warmth(Action::Freeze) < studio.Warmth(Action::Stand) - 50);
  CHECK(studio.Warmth(Action::Rear) > studio.Warmth(Action::Stand) + 50);
}

TEST_CASE("A wound flashes white, but red on snow", "[figures]") {
  const auto warmthOn = [](Colour meadow) {
    Look look;
    look.meadow = meadow;
    return CrowdStudio(look).Warmth(Action::Freeze, 1);
  };
  CHECK(std::abs(warmthOn(Colour(0xe09040))) < 40);
  CHECK(warmthOn(Colour(0xeceef8)) > 60);
}

TEST_CASE("What lies behind a hole in a skin shows through it", "[figures]") {
  CrowdStudio studio;
  const std::array<int, 3> backdrop = studio.MiddlePixel();
  const auto middleOf = [&](const char* model, double distance) {
    const Appearance appearance{.model = {ToUtf8(SourceFolder() / "tests/models" / model)}};
    studio.renderer.DrawStyledFigure({{nullptr, {distance, 0, 0}, 4, 180, {}}, &appearance});
    return studio.MiddlePixel();
  };
  for (const double distance : {8, 80}) {
    CAPTURE(distance);
    CHECK(middleOf("cutout/tris.md2", distance) == backdrop);
    CHECK(middleOf("zero_alpha/tris.md2", distance) != backdrop);
  }
}

TEST_CASE("Only a two-sided triangle is seen from behind", "[figures]") {
  CrowdStudio studio;
  const Scratch scratch;
  const std::array<int, 3> backdrop = studio.MiddlePixel();
  const auto seen = [&](bool twoSided, double yaw) {
    GltfFixture sail({-1, 0, 0, 1, 0, 0, 0, 2, 0});
    sail.Material()["doubleSided"] = twoSided;
    const Appearance appearance{
        .model = {ToUtf8(scratch.Write(twoSided ? "two.glb" : "one.glb", sail.Glb()))}};
    studio.renderer.DrawStyledFigure({{nullptr, {8, 0, 0}, 4, yaw, {}}, &appearance});
    return studio.MiddlePixel() != backdrop;
  };
  CHECK(seen(false, 180));
  CHECK_FALSE(seen(false, 0));
  CHECK(seen(true, 0));
}
