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
  explicit TerrainLesson(const HeightMap& map) : grey_(GreyPicture(map)) {
    switches_.wireframe = true;
    switches_.scenery = false;
  }

  void Arrange(Subject& subject, Shot& main) override {
    if (!frozen_) culling_ = subject.eye;
    main.debug = switches_;
    if (frozen_) main.debug.cullFrom = subject.eye = culling_;
    main.title = "The mesh";
    Shot& image = subject.SplitRight(main, std::min(0.36, main.area.size.y / main.area.size.x));
    const HeightField& ground = *subject.world.ground;
    image.world = nullptr;
    image.title = "The image";
    image.draw = [this, &ground](Sketch& sketch) { DrawImage(sketch.board, sketch.area, ground); };
  }

  void Fill(const Subject& subject, Panel& panel) override {
    panel.Switch("Wireframe", switches_.wireframe);
    panel.Switch("Colour by level of detail", switches_.colourByLod);
    if (switches_.colourByLod) DrawLegend(panel.board, panel.Row());
    panel.Switch("Freeze culling at the avatar", frozen_);
    panel.Switch("Colour map", switches_.colourMap);
    panel.Switch("Detail map", switches_.detailMap);
    const glm::ivec2 cells = subject.world.ground->cells;
    const render::Stats& stats = subject.shots.front().stats;
    panel.Value("samples", std::to_string(cells.x + 1) + " × " + std::to_string(cells.y + 1));
    panel.Value("two triangles a cell", ui::Grouped(2LL * cells.x * cells.y));
    panel.Value("triangles drawn", ui::Grouped(stats.triangles), Ink::ember);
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
    const Vec2 fit = area.size / ground.size, size = ground.size * std::min(fit.x, fit.y);
    const Area map = area.Inset((area.size - size) / 2.0);
    board.Box(area, slateInk);
    board.Picture(map, grey_.Name());
    const Vec2 share = Vec2(culling_.camera.eye) / ground.size;
    const Vec2 avatar = map.At(0.5 + share.x, 0.5 - share.y);
    const double yaw = Bearing(culling_.camera.lookAt - culling_.camera.eye);
    board.Arrow(avatar, avatar + Heading(-yaw) * 34.0, Ink::ice);
    board.Disc(avatar, 5, Ink::ice);
  }

  render::Texture grey_;
  render::DebugView switches_;
  render::View culling_;
  bool frozen_ = false;
};

class SkyLesson : public Overlay {
 public:
  explicit SkyLesson(double radius) : radius_(radius) {}

  void Arrange(Subject& subject, Shot& main) override {
    main.debug.domeWireframe = wireframe_;
    main.debug.domeSegments = Segments();
    if (!main.outside) return;
    main.debug.domeRadius = radius_;
    main.debug.domeCentre = subject.eye.camera.eye;
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    constexpr double fewest = 4, most = 96;
    panel.Slider("segments", segments_, fewest, most, 2);
    segments_ = Segments();
    panel.Value("rings", std::to_string(Segments() / 4));
    panel.Value("one segment", Fixed(360.0 / Segments(), 1) + "°");
    panel.Switch("Wireframe", wireframe_);
  }

 private:
  int Segments() const { return static_cast<int>(segments_) / 4 * 4; }

  double radius_, segments_ = 24;
  bool wireframe_ = true;
};

}  // namespace

std::unique_ptr<Overlay> TerrainOverlay(const Setting& setting) {
  return std::make_unique<TerrainLesson>(*setting.level.terrain.samples);
}

std::unique_ptr<Overlay> SkyOverlay(const Setting& setting) {
  constexpr double shareOfDistance = 0.35, smallest = 10;
  return std::make_unique<SkyLesson>(
      std::max(setting.level.scene.camera.distance * shareOfDistance, smallest));
}

}  // namespace lecture
