// Bilinear interpolation under a probe, beside the height of the flat triangle there.
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

// Every number is rounded as it is printed, so that the sums on the panel come out by hand.
Vec3 AsPrinted(Vec3 point) { return {point.x, point.y, std::round(point.z * 100) / 100}; }

// Corners are named by their offsets: h10 is east of h00.
struct ProbedCell {
  ProbedCell(const HeightField& ground, glm::ivec2 cell, Vec2 across) : u(across.x), v(across.y) {
    const auto corner = [&](int east, int north) {
      const glm::ivec2 sample = cell + glm::ivec2(east, north);
      return AsPrinted({ground.FromGrid(sample), ground.Sample(sample.x, sample.y)});
    };
    p00 = corner(0, 0), p10 = corner(1, 0), p01 = corner(0, 1), p11 = corner(1, 1);
    south = AsPrinted(mix(p00, p10, u));
    north = AsPrinted(mix(p01, p11, u));
    probe = AsPrinted(mix(south, north, v));

    // The diagonal from 00 to 11 cuts the cell in two.
    third = u > v ? p10 : p01;
    weights = {1 - std::max(u, v), std::abs(u - v), std::min(u, v)};
    flat = AsPrinted(p00 * weights[0] + third * weights[1] + p11 * weights[2]);
  }

  double u, v;
  Vec3 p00, p10, p01, p11, south, north, probe;
  Vec3 third, weights, flat;
};

class HeightLesson : public Overlay {
 public:
  explicit HeightLesson(const Setting& setting) : ground_(setting.level.terrain.Ground()) {
    column_.high = ground_.cells.x - 1, row_.high = ground_.cells.y - 1;
    MoveTo(setting.level.scene.camera.target, 0);
  }

  void Arrange(Subject& /*subject*/, Shot& main) override {
    main.frustum = false;
    main.debug.scenery = false;
  }

  bool Drag(Vec3 ground) override {
    MoveTo(ground, /*slack=*/0.3);
    return true;
  }

  void Draw(const Subject& /*subject*/, Sketch& sketch) override {
    const ProbedCell cell = Probed();
    constexpr double rulings = 8;
    for (int n = 0; n <= rulings; ++n) {
      const bool edge = n == 0 || n == rulings;
      const auto rule = [&](Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        sketch.Line(mix(a, b, n / rulings), mix(c, d, n / rulings),
                    edge ? Ink::bone : Ink::night.Faded(0.5), edge ? 2.5 : 1.2);
      };
      rule(cell.p00, cell.p10, cell.p01, cell.p11);
      rule(cell.p00, cell.p01, cell.p10, cell.p11);
    }
    if (triangle_.On()) {
      sketch.Dashed(cell.p00, cell.p11, roseInk);
      sketch.Dashed(cell.p00, cell.third, roseInk);
      sketch.Dashed(cell.third, cell.p11, roseInk);
      sketch.Line(cell.flat, cell.probe, roseInk);
      sketch.Ring(cell.flat, roseInk, 6);
    }
    sketch.Line(cell.south, cell.north, Ink::ice, 3.5);

    const Vec2 middle = sketch.Project((cell.south + cell.north) / 2.0).value_or(Vec2(0));
    const auto mark = [&](Vec3 point, const std::string& name, Ink ink) {
      sketch.Dot(point, ink, 6);
      sketch.Label(point, name + Fixed(point.z, 2), ink,
                   sketch.Project(point).value_or(middle) - middle);
    };
    mark(cell.p00, "h00 ", Ink::bone), mark(cell.p10, "h10 ", Ink::bone);
    mark(cell.p01, "h01 ", Ink::bone), mark(cell.p11, "h11 ", Ink::bone);
    mark(cell.south, "south ", Ink::ice), mark(cell.north, "north ", Ink::ice);
    sketch.Dot(cell.probe, Ink::ember, 8);
    sketch.Label(cell.probe, "Height " + Fixed(cell.probe.z, 2), Ink::ember, {1, 0});
    if (triangle_.On())
      sketch.Label(cell.flat, "triangle " + Fixed(cell.flat.z, 2), roseInk, {-1, 0});
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    const ProbedCell cell = Probed();
    const auto term = [](double weight, Vec3 point) {
      return Fixed(weight, 2) + "×" + Fixed(point.z, 2);
    };
    const auto blend = [&](double share, Vec3 from, Vec3 to, Vec3 result) {
      return term(1 - share, from) + "+" + term(share, to) + " = " + Fixed(result.z, 2);
    };
    panel.Edit(u_);
    panel.Edit(v_);
    panel.Heading("Bilinear: three blends");
    panel.Value("south", blend(cell.u, cell.p00, cell.p10, cell.south), Ink::ice);
    panel.Value("north", blend(cell.u, cell.p01, cell.p11, cell.north), Ink::ice);
    panel.Value("Height", blend(cell.v, cell.south, cell.north, cell.probe), Ink::ember);
    panel.Edit(triangle_);
    if (!triangle_.On()) return;
    panel.Value("barycentric",
                term(cell.weights[0], cell.p00) + "+" + term(cell.weights[1], cell.third), roseInk);
    panel.Value("", "+" + term(cell.weights[2], cell.p11) + " = " + Fixed(cell.flat.z, 2), roseInk);
    panel.Value("triangle − Height", Fixed(cell.flat.z - cell.probe.z, 2) + " m");
  }

 private:
  ProbedCell Probed() const {
    return {ground_, {column_.Index(), row_.Index()}, {u_.value, v_.value}};
  }

  // The probe keeps to its cell until the place is `slack` of a cell beyond it. It snaps to the
  // edges and the middle, and elsewhere to twentieths.
  void MoveTo(Vec2 place, double slack) {
    const Vec2 grid = ground_.ToGrid(place);
    const auto move = [&](Knob& cell, Knob& across, double to) {
      if (std::abs(to - cell.value - 0.5) > 0.5 + slack) cell.Snap(std::floor(to));
      const double share = to - cell.value, half = std::round(share * 2) / 2;
      across.Snap(std::abs(share - half) < 0.06 ? half : std::round(share * 20) / 20);
    };
    move(column_, u_, grid.x);
    move(row_, v_, grid.y);
  }

  HeightField ground_;
  Knob &column_ = Add({.name = "column", .step = 1}), &row_ = Add({.name = "row", .step = 1});
  Knob &u_ = Add({.name = "u", .label = "u, to the east"}),
       &v_ = Add({.name = "v", .label = "v, to the north"});
  Knob& triangle_ = Add(Knob::Switch("triangle", "The flat triangle", true));
};

}  // namespace

const OverlayKind heightOverlay{.name = "height", .make = MakeOverlay<HeightLesson>};

}  // namespace lecture
