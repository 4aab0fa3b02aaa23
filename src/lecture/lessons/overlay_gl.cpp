// GLUT's callbacks as they fire, one triangle's OpenGL calls, and those of a whole classic frame.
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

// This window's events, under the names of the classic program's callbacks.
class CallbackLamps {
 public:
  void Notice(const Desk& desk) {
    using enum platform::Key;
    const platform::Input& input = desk.input;
    for (Lamp* lamp : Lamps()) lamp->glow *= 0.85;
    idle_.Fire("runs the ticks that are due");
    display_.Fire("draws one frame");
    for (int n = 0; n < platform::keyCount; ++n) {
      const auto key = static_cast<platform::Key>(n);
      const bool down = input.Held(key),
                 special = (key >= F1 && key <= F12) || (key >= LeftShift && key <= PageDown);
      if (down == held_[n] && !input.PressedOrRepeated(key)) continue;
      Lamp& typed = special ? (down ? special_ : specialUp_) : (down ? keyboard_ : keyboardUp_);
      (key >= MouseLeft ? mouse_ : typed).Fire(desk.keyLabel(key) + (down ? " down" : " up"));
    }
    held_ = input.held;
    const auto text = [](Vec2 pixels) { return Fixed(pixels.x, 0) + ", " + Fixed(pixels.y, 0); };
    Lamp& moved = input.Held(MouseLeft) || input.Held(MouseRight) ? motion_ : passiveMotion_;
    if (std::exchange(pointer_, input.pointer).value_or(input.pointer) != input.pointer)
      moved.Fire(text(input.pointer));
    const Vec2 size = round(desk.board.Size() * desk.board.unit);
    if (std::exchange(size_, size) != size) reshape_.Fire(text(size));
  }

  void Draw(Board& board, Area area) {
    board.Box(area, slateInk);
    const double height = area.size.y / static_cast<double>(Lamps().size());
    for (const Lamp* lamp : Lamps()) {
      const Area row = area.CutTop(height).Inset({6, 2});
      board.Box(row, lineInk.Faded(lamp->glow));
      board.Disc(row.At(0.025, 0.5), 8, Ink::ember.Faded(lamp->glow));
      board.Text(row.At(0.06, 0.5), lamp->name, {.face = Face::Mono, .room = row.size.x * 0.4});
      board.Text(row.At(0.57, 0.5), ui::Grouped(lamp->count),
                 {Face::Mono, Ink::ember, Align::Right});
      board.Text(row.At(0.6, 0.5), lamp->last, {.ink = Ink::ice, .room = row.size.x * 0.4});
    }
  }

 private:
  struct Lamp {
    void Fire(std::string arguments) { last = std::move(arguments), glow = 1, ++count; }

    std::string name, last;
    int count = 0;
    double glow = 0;
  };

  std::array<Lamp*, 10> Lamps() {
    return {&idle_,    &display_,   &reshape_, &keyboard_, &keyboardUp_,
            &special_, &specialUp_, &mouse_,   &motion_,   &passiveMotion_};
  }

  Lamp idle_{"glutIdleFunc"}, display_{"glutDisplayFunc"}, reshape_{"glutReshapeFunc"};
  Lamp keyboard_{"glutKeyboardFunc"}, keyboardUp_{"glutKeyboardUpFunc"};
  Lamp special_{"glutSpecialFunc"}, specialUp_{"glutSpecialUpFunc"}, mouse_{"glutMouseFunc"};
  Lamp motion_{"glutMotionFunc"}, passiveMotion_{"glutPassiveMotionFunc"};
  std::bitset<platform::keyCount> held_;
  std::optional<Vec2> pointer_;
  Vec2 size_{0};
};

bool Draws(const GlCall& call) { return call.text.starts_with("glDraw"); }

class GlLesson : public Overlay {
 public:
  GlLesson() {
    timeless = true;
    for (int n = 0; const Vec2 place : {Vec2(-0.8, -0.5), {0.8, -0.5}, {0, 0.6}}) {
      const std::string number = std::to_string(n);
      corners_[n++] = {&Add({"x" + number, place.x, -1, 1, 0.05}),
                       &Add({"y" + number, place.y, -1, 1, 0.05})};
    }
  }

  void Arrange(Subject& subject, Shot& main) override {
    lamps_.Notice(subject.desk);
    restless = part_.Index() == Callbacks;
    main.outside = false;
    if (restless) {
      main.world = nullptr;
      main.draw = [this](Sketch& sketch) { lamps_.Draw(sketch.board, sketch.area); };
      return calls_.clear();
    }
    main.classic = {.objects = part_.Index() == Frame,
                    .hud = part_.Index() == Frame,
                    .calls = &calls_,
                    .callsRun = static_cast<std::size_t>(call_.value)};
    if (part_.Index() == Frame) return;

    // From here the picture runs from y = -1 to 1.
    main.camera = {upward, Vec3(0), {0, 1, 0}, 90};
    Piece& triangle = main.classic.pieces.emplace_back(Piece{.tint{1, 0.55, 0.2, 1}, .lit = false});
    for (int n = 0; n < 3; ++n) triangle.corners.push_back({CornerAt(n), {0, 0}});
  }

  void Draw(const Subject& subject, Sketch& sketch) override {
    if (calls_.empty()) return;
    call_.high = static_cast<double>(calls_.size());
    call_.Snap(call_.value);
    const Vec2 size = min(sketch.board.TagSize(Cue()->text), sketch.area.size - 12.0);
    sketch.Label(Area{sketch.area.corner + 6.0, size}, Cue()->text, Ink::ember);
    if (part_.Index() != Triangle) return;

    std::array<Vec2, 3> places{};
    for (int n = 0; n < 3; ++n) {
      places[n] = sketch.Project(CornerAt(n)).value_or(Vec2(0));
      sketch.Dashed(CornerAt(n), CornerAt((n + 1) % 3), Ink::bone);
      sketch.Label(CornerAt(n), std::to_string(n), Ink::bone, Vec2(CornerAt(n)) * Vec2(1, -1));
    }
    if (const auto n = Handles(subject.desk, sketch.area, places)) {
      const Vec2 to =
          (subject.desk.Pointer() - sketch.area.At(0.5, 0.5)) * 2.0 / sketch.area.size.y;
      corners_[*n][0]->Snap(to.x);
      corners_[*n][1]->Snap(-to.y);
    }
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    if (panel.Edit(part_)) call_.value = 1;
    if (calls_.empty()) {
      return panel.Text(
          "main hands GLUT these functions, and calls glutMainLoop. From then on GLUT calls "
          "the program. Type, click, move the mouse, or resize the window.");
    }
    panel.Edit(call_);
    const int at = static_cast<int>(Cue() - calls_.data()), count = static_cast<int>(calls_.size());
    constexpr int rows = 5;
    for (int n = std::clamp(at - rows / 2, 0, count - rows), end = n + rows; n < end; ++n) {
      const std::string name = calls_[n].text.substr(0, calls_[n].text.find('('));
      if (panel.Choice(name, std::to_string(n + 1), n == at)) call_.value = n + 1;
    }
    const auto drawn = std::count_if(calls_.begin(), calls_.begin() + at + 1, Draws);
    panel.Value("calls", std::to_string(at + 1) + " of " + std::to_string(count));
    panel.Value(
        "draw calls",
        std::to_string(drawn) + " of " + std::to_string(std::ranges::count_if(calls_, Draws)),
        Ink::ember);
    if (part_.Index() != Triangle) return;
    panel.Heading("The buffer: x, y, z, u, v");
    for (int n = 0; n < 3; ++n)
      panel.Value("byte " + std::to_string(n * sizeof(Corner)), Fixed(CornerAt(n), 2) + ", 0, 0",
                  Ink::ice);
  }

  // A leap goes to the next draw call.
  void Step(int direction, bool leap) override {
    do {
      call_.Nudge(direction);
    } while (leap && !calls_.empty() && !Draws(*Cue()) && call_.value > 1 &&
             Cue() != &calls_.back());
  }

  const GlCall* Cue() const override {
    if (calls_.empty()) return nullptr;
    return &calls_[std::min(static_cast<std::size_t>(call_.value), calls_.size()) - 1];
  }

 private:
  enum Part { Callbacks, Triangle, Frame };

  Vec3 CornerAt(int n) const { return {corners_[n][0]->value, corners_[n][1]->value, 0}; }

  CallbackLamps lamps_;
  std::vector<GlCall> calls_;
  Knob& part_ = Add(Knob::Choice("part", "Show", {"callbacks", "triangle", "frame"}));
  Knob& call_ = Add({.name = "call", .value = 1, .low = 1, .high = 1e6, .step = 1});
  std::array<std::array<Knob*, 2>, 3> corners_{};
};

}  // namespace

const OverlayKind glOverlay{.name = "gl", .make = MakeOverlay<GlLesson>, .classic = true};

}  // namespace lecture
