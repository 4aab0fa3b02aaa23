// Keyframe morphing: the two keyframes as ghosts, and between them the blend that the shader draws.
#include <cmath>

#include "formats/models/body.h"
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

constexpr std::array<std::string_view, 6> actionNames = {"stand", "run",    "attack",
                                                         "pain",  "salute", "death"};

class MorphLesson : public Overlay {
 public:
  explicit MorphLesson(const Setting& setting)
      : art_(setting.level.ToArt()), assets_(setting.assets) {}

  void Arrange(Subject& subject, Shot& main) override {
    const Enemy* enemy = subject.ChosenEnemy();
    figure_.reset();
    if (enemy == nullptr) return;
    const media::Appearance* wanted = &art_.kinds.find(enemy->name)->second;
    if (std::exchange(appearance_, wanted) != wanted)
      body_ = formats::LoadBody(*appearance_, assets_);

    // The clip plays slowly with the game's clock, so that play, step and rewind all work on it.
    constexpr double keyframesPerSecond = 3;
    const int tick = subject.world.tick, ticks = tick - std::exchange(tick_, tick).value_or(tick);
    const double count = body_.ClipFor(action_).count;
    frame_ += ticks * keyframesPerSecond / subject.world.rules.tickRate;
    frame_ -= count * std::floor(frame_ / count);

    const Pose pose{action_, frame_ / std::max(action_ == Action::Death ? count - 1 : count, 1.0)};
    figure_ = render::StyledFigure{{enemy, enemy->position, enemy->height, enemy->yaw, pose},
                                   appearance_};
    keys_ = PickKeyframes(body_.ClipFor(action_), pose);
    if (!interpolate_) keys_.blend = 0;
    main.standIn = figure_;
    main.frustum = main.debug.scenery = false;
    main.debug.morph = interpolate_;
  }

  void Draw(const Subject& /*subject*/, Sketch& sketch) override {
    if (!figure_) return;
    const auto &from = body_.model.frames[keys_.from], &to = body_.model.frames[keys_.to];
    const auto travel = [&](std::size_t vertex) { return distance(from[vertex], to[vertex]); };
    for (std::size_t vertex = vertex_ = 0; vertex < from.size(); ++vertex) {
      if (travel(vertex) > travel(vertex_)) vertex_ = vertex;
    }
    const Vec3 apart = BillBoard::Facing(sketch.view.camera).right * (0.7 * figure_->height);
    const Vec3 aside = apart_ ? apart : Vec3(0);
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
    frame_ = std::round(frame_ * 100) / 100;
    panel.Slider("scrub", frame_, 0, body_.ClipFor(action_).count - 0.01);
    panel.Switch("Interpolate", interpolate_);
    panel.Switch("Ghosts apart", apart_);
    const Vec3 from = body_.model.frames[keys_.from][vertex_],
               to = body_.model.frames[keys_.to][vertex_];
    panel.Value("vertex in " + std::to_string(keys_.from), Fixed(from, 2), Ink::ice);
    panel.Value("blended", Fixed(mix(from, to, keys_.blend), 2), Ink::ember);
    panel.Value("vertex in " + std::to_string(keys_.to), Fixed(to, 2), roseInk);
    panel.Heading("Clips and their keyframes");
    for (int index = 0; index < std::ssize(actionNames); ++index) {
      const Clip& clip = body_.clips[index];
      const std::string range =
          std::to_string(clip.first) + "–" + std::to_string(clip.first + clip.count - 1);
      if (panel.Choice(actionNames[index], range, index == static_cast<int>(action_))) {
        action_ = static_cast<Action>(index);
      }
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

  media::Art art_;
  std::filesystem::path assets_;
  const media::Appearance* appearance_ = nullptr;
  media::LoadedBody body_;
  std::optional<render::StyledFigure> figure_;
  Keyframes keys_{};
  std::size_t vertex_ = 0;
  Action action_ = Action::Run;
  double frame_ = 2.5;  // within the clip
  std::optional<int> tick_;
  bool interpolate_ = true, apart_ = true;
};

}  // namespace

std::unique_ptr<Overlay> MorphOverlay(const Setting& setting) {
  return std::make_unique<MorphLesson>(setting);
}

}  // namespace lecture
