// The terrain beside the image that it is made from, and the sky's dome from outside.
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"
#include "render/gl/gl.h"

namespace lecture {

namespace {

// No larger than a projector can show, and with its highest sample white.
media::Image GreyPicture(const HeightMap& map) {
  constexpr int largestSide = 512;
  media::Image image{std::min(map.width, largestSide), std::min(map.height, largestSide)};
  const int highest = std::max<int>(std::ranges::max(map.samples), 1);
  for (int y = 0; y < image.height; ++y) {
    const auto* row =
        &map.samples[static_cast<std::size_t>(y * map.height / image.height) * map.width];
    for (int x = 0; x < image.width; ++x) {
      const auto grey = static_cast<std::uint8_t>(row[x * map.width / image.width] * 255 / highest);
      image.rgba.insert(image.rgba.end(), {grey, grey, grey, 255});
    }
  }
  return image;
}

class TerrainLesson : public Overlay {
 public:
  explicit TerrainLesson(const Setting& setting)
      : grey_(GreyPicture(*setting.level.terrain.samples)) {}

  void Arrange(Subject& subject, Shot& main) override {
    // The levels of detail are always the avatar's, so that culling can only take triangles away.
    if (!frozen_.On() || !culling_) culling_ = subject.eye;
    subject.eye = *culling_;
    render::View everything({upward * 1e7, Vec3(0), {0, 1, 0}}, {});
    everything.camera = culling_->camera;
    main.debug = {.wireframe = wireframe_.On(),
                  .colourByLod = levels_.On(),
                  .cullFrom = frozen_.On() ? *culling_ : everything,
                  .colourMap = colourMap_.On(),
                  .detailMap = detailMap_.On(),
                  .scenery = false};
    main.title = "The mesh";
    Shot& image = subject.SplitRight(main, 0.36);
    Shot& own = subject.SplitBelow(image, 0.5);
    own.title = "At its feet";
    own.camera = culling_->camera;
    own.camera.lookAt.z -= 0.4;
    own.outside = own.debug.wireframe = false;
    own.debug.cullFrom.reset();
    own.draw = [](Sketch& /*sketch*/) {};
    main.debug.detailEverywhere = true;
    const HeightField& ground = *subject.world.ground;
    image.world = nullptr;
    image.title = "The image";
    image.draw = [this, &ground](Sketch& sketch) { DrawImage(sketch.board, sketch.area, ground); };
  }

  void Fill(const Subject& subject, Panel& panel) override {
    for (Knob& knob : knobs) {
      panel.Edit(knob);
      if (&knob == &levels_ && levels_.On()) DrawLegend(panel.board, panel.Row());
    }
    const glm::ivec2 cells = subject.world.ground->cells;
    const render::Stats& stats = subject.shots.front().stats;
    panel.Value("samples", std::to_string(cells.x + 1) + " × " + std::to_string(cells.y + 1));
    panel.Value("two triangles a cell", ui::Grouped(2LL * cells.x * cells.y));
    panel.Value("triangles drawn", ui::Grouped(stats.groundTriangles), Ink::ember);
    panel.Value("chunks drawn", ui::Grouped(stats.chunks), Ink::ember);
  }

 private:
  static void DrawLegend(Board& board, Area row) {
    row.CutLeft(board.Text(row.At(0, 0.5), "fine") + 8);
    row.CutRight(board.Text(row.At(1, 0.5), "coarse", {.align = Align::Right}) + 8);
    const double width = row.size.x / render::lodColours.size();
    for (int level = 0; const unsigned colour : render::lodColours) {
      board.Tag(row.CutLeft(width), std::to_string(level++), Ink::night, Ink{colour});
    }
  }

  void DrawImage(Board& board, Area area, const HeightField& ground) const {
    const Area map = area.Fit(ground.size.x / ground.size.y);
    board.Box(area, slateInk);
    board.Picture(map, grey_.Name());
    const Vec2 share = Vec2(culling_->camera.eye) / ground.size;
    const Vec2 avatar = map.At(0.5 + share.x, 0.5 - share.y);
    const double yaw = Bearing(culling_->camera.lookAt - culling_->camera.eye);
    board.Arrow(avatar, avatar + Heading(-yaw) * 34.0, Ink::ice);
    board.Disc(avatar, 5, Ink::ice);
  }

  render::Texture grey_;
  std::optional<render::View> culling_;
  Knob& wireframe_ = Add(Knob::Switch("wireframe", "Wireframe", true));
  Knob& levels_ = Add(Knob::Switch("levels", "Colour by level of detail", false));
  Knob& frozen_ = Add(Knob::Switch("culling", "Freeze culling at the avatar", false));
  Knob& colourMap_ = Add(Knob::Switch("colour_map", "Colour map", true));
  Knob& detailMap_ = Add(Knob::Switch("detail_map", "Detail map", true));
};

class SkyLesson : public Overlay {
 public:
  explicit SkyLesson(const Setting& setting) : distance_(setting.level.scene.camera.distance) {}

  void Arrange(Subject& subject, Shot& main) override {
    main.debug.domeWireframe = wireframe_.On();
    main.debug.domeSegments = segments_.Index();
    main.classic.ownDome = true;
    if (!main.outside) return;
    constexpr double shareOfDistance = 0.35, smallest = 10;
    main.debug.domeRadius = std::max(distance_ * shareOfDistance, smallest);
    main.debug.domeCentre = subject.eye.camera.eye;
  }

  void Fill(const Subject& subject, Panel& panel) override {
    panel.Edit(segments_);
    panel.Value("rings", std::to_string(segments_.Index() / (subject.classic != nullptr ? 1 : 4)));
    panel.Value("one segment", Fixed(360 / segments_.value, 1) + "°");
    panel.Edit(wireframe_);
  }

 private:
  double distance_;  // of the scene's camera
  Knob& segments_ =
      Add({.name = "segments", .value = 24, .low = 4, .high = 96, .step = 4, .curve = 2});
  Knob& wireframe_ = Add(Knob::Switch("wireframe", "Wireframe", true));
};

}  // namespace

const OverlayKind terrainOverlay{.name = "terrain", .make = MakeOverlay<TerrainLesson>};
const OverlayKind skyOverlay{.name = "sky", .make = MakeOverlay<SkyLesson>};

}  // namespace lecture
