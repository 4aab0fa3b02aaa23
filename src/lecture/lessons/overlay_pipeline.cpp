// One mesh in each space on its way to the screen, beside the picture and its depth buffer.
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

// One bit for each side of the clip volume, -w <= x, y, z <= w, that the point lies beyond.
unsigned Outcode(Vec4 clip) {
  unsigned code = 0;
  for (int axis = 0; axis < 3; ++axis)
    code = code << 2U | (clip[axis] < -clip.w ? 1U : 0U) | (clip[axis] > clip.w ? 2U : 0U);
  return code;
}

class PipelineLesson : public Overlay {
 public:
  explicit PipelineLesson(const Setting& setting) : level_(setting.level) { timeless = true; }

  void Arrange(Subject& subject, Shot& main) override {
    constexpr double ahead = 5, tall = 3.3, aspect = 4.0 / 3;
    const HeightField& ground = *subject.world.ground;
    const double yaw = level_.avatar.yaw;
    Piece mesh = subject.classic->Creature();
    const Vec2 place =
        level_.avatar.position + Heading(yaw) * ahead + Heading(yaw - 90) * slide_.value;
    mesh.toWorld = ClassicView::Placed(ground.Under(place), tall, turn_.value);

    Shot& own = subject.SplitRight(main, 0.4);
    own.camera = subject.eye.camera;
    own.camera.fieldOfView = fieldOfView_.value;
    own.outside = false;
    // It is behind the mesh and drawn after it, so only the depth test keeps it there.
    const Vec3 behind =
        ground.Under(level_.avatar.position + Heading(yaw - 6) * 8.0) + upward * 2.5;
    const Piece ball{.corners = ClassicView::Ball(16),
                     .toWorld = ClassicView::Placed(behind, 1),
                     .tint{0.3, 0.7, 1, 1}};
    own.classic = {.pieces = {mesh, ball}, .depthTest = depthTest_.On()};
    own.draw = [](Sketch& /*sketch*/) {};  // a shot that is drawn over has no weapon in it
    Shot& depth = subject.SplitBelow(own, 0.5);
    own.area = own.area.Fit(aspect), depth.area = depth.area.Fit(aspect);
    own.title = "Colour buffer", depth.title = "Depth buffer";
    depth.debug.depthBuffer = true;
    subject.eye = subject.ViewOf(own);

    const Vec2 half = Vec2(pixels) / 2.0;
    const Mat4 viewport(Vec4(half.x, 0, 0, 0), Vec4(0, half.y, 0, 0), Vec4(0, 0, 0.5, 0),
                        Vec4(half, 0.5, 1));
    matrices_ = {Mat4(1), mesh.toWorld, subject.eye.worldToEye, subject.eye.projection,
                 Mat4(1), viewport};
    top_ =
        std::ranges::max(mesh.corners, {}, [](const Corner& c) { return c.position.z; }).position;
    main.title = titles[stage_.Index()];
    if (stage_.Index() == Viewport) {
      main.camera = own.camera, main.classic = own.classic, main.draw = own.draw;
      main.outside = false;
      main.area = main.area.Fit(aspect);
      main.classic.pixelSize =
          std::max(subject.desk.board.ViewportOf(main.area).width / pixels.x, 1);
      return;
    }

    // Each space is stood in front of the scene's camera, with its up pointing up.
    const Vec3 centre =
        ground.Under(level_.scene.camera.target) + upward * level_.scene.camera.height;
    const Mat4 upright(glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0)),
        mirror(glm::dmat3(1, 0, 0, 0, 1, 0, 0, 0, -1));
    const Mat4 cube = ClassicView::Placed(centre, 2) * upright * mirror;
    show_ = std::array{ClassicView::Placed(centre - upward * 2.6, 5.5), Mat4(1),
                       ClassicView::Placed(centre - Vec3(0, ahead / 2, 0), 1) * upright, cube,
                       cube}[stage_.Index()];
    main.classic = {.pieces = Transformed(mesh), .objects = stage_.Index() == WorldSpace};
    main.frustum = false;
  }

  void Draw(const Subject& subject, Sketch& sketch) override {
    const int stage = stage_.Index();
    const auto shown = [&](Vec3 point) { return Vec3(show_ * Vec4(point, 1)); };
    const Vec4 top = At(stage, top_);
    if (stage == Viewport) return sketch.Ring(At(WorldSpace, top_), roseInk, 7);
    sketch.Ring(shown(Vec3(top) / top.w), roseInk, 7);
    render::View eye = subject.eye;
    if (stage == EyeSpace) eye.camera = {shown(Vec3(0)), shown({0, 0, -1})};
    if (stage == WorldSpace || stage == EyeSpace) DrawFrustum(sketch, eye, 5);
    for (int axis = 0; axis < 3 && stage != WorldSpace; ++axis) {
      Vec3 tip(0);
      tip[axis] = stage == ModelSpace ? (axis == 2 ? 1.1 : 0.5) : 1.3;
      sketch.Arrow(shown(Vec3(0)), shown(tip), Ink::ember);
      sketch.Label(shown(tip), std::string(1, "xyz"[axis]), Ink::ember);
      for (int edge = 0; edge < 4 && stage >= Projected; ++edge) {
        Vec3 from(-1), to(1);
        from[(axis + 1) % 3] = to[(axis + 1) % 3] = edge % 2 == 0 ? -1 : 1;
        from[(axis + 2) % 3] = to[(axis + 2) % 3] = edge < 2 ? -1 : 1;
        sketch.Line(shown(from), shown(to), Ink::ice, 2);
      }
    }
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    panel.Edit(stage_);
    panel.Edit(depthTest_);
    for (Knob* knob : {&slide_, &turn_, &fieldOfView_}) panel.Edit(*knob);
    const auto text = [](Vec4 numbers) {
      std::string row;
      for (int n = 0; n < 4; ++n) {
        const std::string number = Fixed(numbers[n], 2);
        row += std::string(7 - std::min<std::size_t>(number.size(), 6), ' ') + number;
      }
      return row;
    };
    const int stage = stage_.Index();
    if (stage == Clipped) {
      panel.Heading("Triangles");
      panel.Value("inside", std::to_string(counts_[0]));
      panel.Value("cut by a side", std::to_string(counts_[1]), roseInk);
      panel.Value("dropped", std::to_string(counts_[2]));
    } else if (stage != ModelSpace) {
      panel.Heading(std::array{"", "Placed", "LookAt", "Projection", "", "glViewport"}[stage]);
      for (int row = 0; row < 4; ++row) panel.Value("", text(transpose(matrices_[stage])[row]));
    }
    panel.Heading("The ringed vertex: x, y, z, w");
    if (stage != ModelSpace) panel.Value("in", text(At(stage - 1, top_)), Ink::ash);
    panel.Value(stage == Clipped ? "÷ w" : "out", text(At(stage, top_)), roseInk);
  }

 private:
  enum Stage { ModelSpace, WorldSpace, EyeSpace, Projected, Clipped, Viewport };
  static constexpr glm::ivec2 pixels{80, 60};
  static constexpr std::array titles = {"Model space",         "World space",
                                        "Eye space",           "Clip space, ÷ w",
                                        "Clipped to the cube", "A viewport of 80 × 60"};

  // A vertex of the model after this stage.
  Vec4 At(int stage, Vec3 vertex) const {
    Vec4 point(vertex, 1);
    for (int n = 0; n <= stage; ++n) point = n == Clipped ? point / point.w : matrices_[n] * point;
    return point;
  }

  // The triangles that are whole, and those that clipping cuts.
  std::vector<Piece> Transformed(const Piece& mesh) {
    std::vector<Piece> pieces = {{.toWorld = show_, .texture = mesh.texture},
                                 {.toWorld = show_, .tint{1, 0.3, 0.4, 1}, .lit = false}};
    const int stage = std::min<int>(stage_.Index(), Projected);
    counts_ = {};
    for (std::size_t first = 0; first < mesh.corners.size(); first += 3) {
      std::array<Corner, 3> triangle{};
      unsigned any = 0, all = ~0U;
      bool behind = false;
      for (int n = 0; n < 3; ++n) {
        const Vec4 point = At(stage, mesh.corners[first + n].position);
        triangle[n] = {Vec3(point) / point.w, mesh.corners[first + n].uv};
        any |= Outcode(point), all &= Outcode(point), behind |= point.w <= 0;
      }
      const int fate = stage_.Index() != Clipped || any == 0 ? 0 : all == 0 ? 1 : 2;
      ++counts_[fate];
      if (fate < 2 && !behind)
        std::ranges::copy(triangle, std::back_inserter(pieces[fate].corners));
    }
    return pieces;
  }

  const level::Definition& level_;
  std::array<Mat4, 6> matrices_{};  // into each stage
  Mat4 show_{1};
  Vec3 top_{0};
  std::array<int, 3> counts_{};
  Knob& stage_ = Add(Knob::Choice(
      "stage", "Stage", {"model", "world", "view", "projection", "clipping", "viewport"}));
  Knob& depthTest_ = Add(Knob::Switch("depth_test", "Depth test", true));
  Knob& slide_ = Add({"slide", 0, -5, 5, 0.1});
  Knob& turn_ = Add({"turn", -60, -180, 180, 5});
  Knob& fieldOfView_ = Add({"field_of_view", 50, 10, 120, 1});
};

}  // namespace

const OverlayKind pipelineOverlay{
    .name = "pipeline", .make = MakeOverlay<PipelineLesson>, .classic = true};

}  // namespace lecture
