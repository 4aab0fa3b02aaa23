// The same keyframes joined by straight lines and by a spline, and what each does to the motion.
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

// Between the keyframes b and c, for t from 0 to 1. It knows nothing of their neighbours.
double Linear(double /*a*/, double b, double c, double /*d*/, double t) {
  return (1 - t) * b + t * c;
}

// The cubic from b to c, whose slope at each is that of the line between its two neighbours.
double CatmullRom(double a, double b, double c, double d, double t) {
  const double slopeB = (c - a) / 2, slopeC = (d - b) / 2;
  const double t2 = t * t, t3 = t2 * t;
  return (2 * t3 - 3 * t2 + 1) * b + (t3 - 2 * t2 + t) * slopeB + (3 * t2 - 2 * t3) * c +
         (t3 - t2) * slopeC;
}

class CurvesLesson : public Overlay {
 public:
  CurvesLesson() {
    for (int n = 0; const double height : {0.5, 3.0, 1.0, 1.0, 2.5})
      keys_.push_back(&Add({"key" + std::to_string(n++), height, 0, 4, 0.1}));
  }

  void Arrange(Subject& subject, Shot& main) override {
    Shot& plots = subject.SplitRight(main, 0.76);
    plots.world = nullptr;
    plots.draw = [this, &desk = subject.desk](Sketch& sketch) { DrawPlots(desk, sketch.area); };
    main.camera = {{0, -12, 2}, {0, 0, 2}, upward, 26};
    main.outside = main.classic.objects = false;
    for (int spline = 0; spline < 2; ++spline) {
      const Vec3 place(spline - 0.5, 0, Motion(spline, time_.value)[0]);
      const glm::vec3 colour = media::Colour(inks[spline].rgb).rgb;
      main.classic.pieces.push_back({.corners = ClassicView::Ball(16),
                                     .toWorld = ClassicView::Placed(place, 0.35),
                                     .tint{colour, 1}});
    }
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    panel.Edit(time_);
    panel.Heading("Height, velocity, acceleration");
    panel.Value("linear", Fixed(Motion(0, time_.value), 2), inks[0]);
    panel.Value("spline", Fixed(Motion(1, time_.value), 2), inks[1]);
    panel.Heading("Keyframes, one a second");
    for (Knob* key : keys_) panel.Edit(*key);
  }

 private:
  static constexpr int seconds = 5;  // after which the first keyframe comes again
  static constexpr std::array inks = {roseInk, Ink::ice};

  double Key(int n) const { return keys_[(n + seconds) % seconds]->value; }

  // The height and, by central differences within the span of two keyframes, its derivatives.
  Vec3 Motion(int spline, double time) const {
    constexpr double h = 1e-3;
    const int n = static_cast<int>(time);
    const auto at = [&](double offset) {
      return (spline == 1 ? CatmullRom : Linear)(Key(n - 1), Key(n), Key(n + 1), Key(n + 2),
                                                 time - n + offset);
    };
    return {at(0), (at(h) - at(-h)) / (2 * h), (at(h) - 2 * at(0) + at(-h)) / (h * h)};
  }

  void DrawPlots(const Desk& desk, Area area) {
    constexpr std::array names = {"height", "velocity", "acceleration"};
    constexpr std::array<Vec2, 3> ranges = {{{-0.5, 4.5}, {-5, 5}, {-16, 16}}};
    Board& board = desk.board;
    const double tall = area.size.y;
    for (int order = 0; order < 3; ++order) {
      const Area plot = area.CutTop(tall * (order == 0 ? 0.4 : 0.3)).Inset({0, 1.5}),
                 inner = plot.Inset({12, 0});
      const Vec2 range = ranges[order];
      const auto at = [&](double time, double value) {
        return inner.At(time / seconds, (range.y - value) / (range.y - range.x));
      };
      board.PushClip(plot);
      board.Box(plot, slateInk);
      board.Line(std::array{at(0, 0), at(seconds, 0)}, lineInk, 1.5);
      board.Line(std::array{at(time_.value, range.x), at(time_.value, range.y)}, Ink::ash, 1.5);
      for (int spline = 0; spline < 2; ++spline) {
        std::vector<Vec2> points;
        for (int n = 0; n < seconds * 20; ++n) {
          for (const double time : {n / 20.0, (n + 0.999) / 20})
            points.push_back(at(time, Motion(spline, time)[order]));
        }
        board.Line(points, inks[spline]);
        board.Disc(at(time_.value, Motion(spline, time_.value)[order]), 5, inks[spline]);
      }
      std::vector<Vec2> handles;
      for (int n = 0; n < seconds; ++n) {
        handles.push_back(at(n, Key(n)));
        // A jump in velocity is an acceleration without bound, for no time.
        const double jump = Key(n + 1) - 2 * Key(n) + Key(n - 1);
        if (order == 2 && std::abs(jump) > 1e-9)
          board.Arrow(at(n, 0), at(n, jump > 0 ? range.y : range.x), inks[0]);
      }
      if (const auto n = order == 0 ? Handles(desk, plot, handles) : std::nullopt)
        keys_[*n]->Snap(
            glm::mix(range.y, range.x, (desk.Pointer().y - plot.corner.y) / plot.size.y));
      const Vec2 size = board.TagSize(names[order]);
      board.Tag({plot.At(1, 0) - Vec2(size.x + 4, 0), size}, names[order], Ink::bone);
      board.PopClip();
    }
  }

  Knob& time_ = Add({.name = "time", .value = 0.6, .high = seconds - 0.01, .perSecond = 1});
  std::vector<Knob*> keys_;
};

}  // namespace

const OverlayKind curvesOverlay{
    .name = "curves", .make = MakeOverlay<CurvesLesson>, .classic = true};

}  // namespace lecture
