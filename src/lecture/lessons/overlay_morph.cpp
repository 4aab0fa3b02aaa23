// Keyframe morphing: the two keyframes as ghosts, and between them the blend that the shader draws.
#include <cmath>

#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

class MorphLesson : public Overlay {
 public:
  explicit MorphLesson(const Setting& setting) : enemy_(setting) {}

  void Arrange(Subject& subject, Shot& main) override {
    const Enemy* enemy = subject.ChosenEnemy();
    figure_.reset();
    if (!enemy_.Load(enemy)) return;

    const auto action = static_cast<Action>(clip_.Index());
    const double count = body_.ClipFor(action).count;
    scrub_.high = count - scrub_.step;
    scrub_.value = std::fmod(scrub_.value, count);
    const double frame = interpolate_.On() ? scrub_.value : std::floor(scrub_.value) + 1e-9;
    const Pose pose{action, frame / std::max(action == Action::Death ? count - 1 : count, 1.0)};
    figure_ = render::StyledFigure{{enemy, enemy->position, enemy->height, enemy->yaw, pose},
                                   enemy_.appearance};
    keys_ = PickKeyframes(body_.ClipFor(action), pose);
    main.standIn = figure_;
    main.frustum = main.debug.scenery = false;
  }

  void Draw(const Subject& /*subject*/, Sketch& sketch) override {
    if (!figure_) return;
    const auto &from = body_.model.frames[keys_.from], &to = body_.model.frames[keys_.to];
    const auto travel = [&](std::size_t vertex) { return distance(from[vertex], to[vertex]); };
    for (std::size_t vertex = vertex_ = 0; vertex < from.size(); ++vertex) {
      if (travel(vertex) > travel(vertex_)) vertex_ = vertex;
    }
    const Vec3 apart = BillBoard::Facing(sketch.view.camera).right * (0.7 * figure_->height);
    const Vec3 aside = apart_.On() ? apart : Vec3(0);
    DrawGhost(sketch, keys_.from, -aside, Ink::ice);
    DrawGhost(sketch, keys_.to, aside, roseInk);
    sketch.Label(figure_->feet - apart, "keyframe " + std::to_string(keys_.from), Ink::ice, {0, 1});
    sketch.Label(figure_->feet + apart, "keyframe " + std::to_string(keys_.to), roseInk, {0, 1});
    sketch.Label(figure_->feet, "blend " + Fixed(keys_.blend, 2), Ink::ember, {0, 1});

    // The vertex that moves farthest does so in a straight line.
    const Vec3 start = ModelToWorld(from[vertex_], *figure_),
               end = ModelToWorld(to[vertex_], *figure_);
    sketch.Line(start, end, Ink::bone);
    sketch.Ring(start - aside, Ink::ice, 7);
    sketch.Ring(end + aside, roseInk, 7);
    sketch.Dot(mix(start, end, keys_.blend), Ink::ember);
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    if (!figure_) return panel.Text("There is no enemy to show.");
    for (Knob* knob : {&scrub_, &interpolate_, &apart_}) panel.Edit(*knob);
    const Vec3 from = body_.model.frames[keys_.from][vertex_],
               to = body_.model.frames[keys_.to][vertex_];
    panel.Value("vertex in " + std::to_string(keys_.from), Fixed(from, 2), Ink::ice);
    panel.Value("blended", Fixed(mix(from, to, keys_.blend), 2), Ink::ember);
    panel.Value("vertex in " + std::to_string(keys_.to), Fixed(to, 2), roseInk);
    panel.Heading("Clips and their keyframes");
    for (int index = 0; index < std::ssize(clip_.words); ++index) {
      const Clip& clip = body_.clips[index];
      const std::string range =
          std::to_string(clip.first) + "–" + std::to_string(clip.first + clip.count - 1);
      if (panel.Choice(clip_.words[index], range, index == clip_.Index())) clip_.value = index;
    }
  }

 private:
  void DrawGhost(Sketch& sketch, int keyframe, Vec3 offset, Ink ink) const {
    for (const media::Model::Triangle& triangle : body_.model.triangles) {
      std::array<Vec3, 4> edge;
      for (int n = 0; n < 4; ++n) {
        edge[n] =
            ModelToWorld(body_.model.frames[keyframe][triangle.vertex[n % 3]], *figure_) + offset;
      }
      const Vec3 normal = cross(edge[1] - edge[0], edge[2] - edge[0]);
      if (dot(normal, sketch.view.camera.eye - edge[0]) > 0) sketch.Line(edge, ink.Faded(0.8), 1);
    }
  }

  EnemyModel enemy_;
  const media::LoadedBody& body_ = enemy_.body;
  std::optional<render::StyledFigure> figure_;
  Keyframes keys_{};
  std::size_t vertex_ = 0;
  Knob& clip_ =
      Add(Knob::Choice("clip", "", {"stand", "run", "attack", "pain", "salute", "death"}, 1));
  Knob& scrub_ = Add({.name = "scrub", .value = 2.5, .high = 999.99, .perSecond = 3});  // keyframes
  Knob& interpolate_ = Add(Knob::Switch("interpolate", "Interpolate", true));
  Knob& apart_ = Add(Knob::Switch("ghosts_apart", "Ghosts apart", true));
};

}  // namespace

const OverlayKind morphOverlay{.name = "morph", .make = MakeOverlay<MorphLesson>};

}  // namespace lecture
