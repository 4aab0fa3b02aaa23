// The surface that your Height gives, as a net around a probe. It should pass through each sample.
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

class HeightLesson : public Overlay {
 public:
  explicit HeightLesson(const Setting& setting) : place_(setting.level.scene.camera.target) {}

  void Arrange(Subject& /*subject*/, Shot& main) override {
    main.frustum = false;
    main.debug.scenery = false;
  }

  bool Drag(Vec3 ground) override {
    place_ = ground;
    return true;
  }

  void Draw(const Subject& subject, Sketch& sketch) override {
    const HeightField& ground = *subject.world.ground;
    const Vec2 nearest = round(ground.ToGrid(place_));
    const auto at = [&](double i, double j) {
      return ground.Under(ground.FromGrid(nearest + Vec2(i, j)));
    };
    constexpr int rulings = 6;  // to a cell
    for (int line = -rulings; line <= rulings; ++line) {
      for (int piece = -rulings; piece < rulings; ++piece) {
        const Vec3 t = Vec3(line, piece, piece + 1) / double{rulings};
        sketch.Line(at(t.x, t.y), at(t.x, t.z), Ink::ice, 1.2);
        sketch.Line(at(t.y, t.x), at(t.z, t.x), Ink::ice, 1.2);
      }
    }
    for (int n = 0; n < 9; ++n) {
      const glm::ivec2 index = glm::ivec2(nearest) + glm::ivec2(n % 3, n / 3) - 1;
      const Vec3 sample(ground.FromGrid(index), ground.Sample(index.x, index.y));
      if (std::isnan(sample.z)) continue;
      sketch.Dot(sample, Ink::bone, 6);
      sketch.Label(sample, Fixed(sample.z, 2));
    }
    sketch.Dot(ground.Under(place_), Ink::ember, 8);
  }

  void Fill(const Subject& subject, Panel& panel) override {
    const HeightField& ground = *subject.world.ground;
    const Vec2 grid = ground.ToGrid(place_);
    panel.Value("x, y", Fixed(place_.x, 2) + ", " + Fixed(place_.y, 2));
    panel.Value("ToGrid", Fixed(grid.x, 2) + ", " + Fixed(grid.y, 2));
    panel.Value("your Height", Fixed(ground.Under(place_).z, 2), Ink::ember);
  }

 private:
  Vec2 place_;
};

}  // namespace

const OverlayKind heightOverlay{.name = "height", .make = MakeOverlay<HeightLesson>};

}  // namespace lecture
