// The camera: what defines it, and the way of one vertex from its model to the screen.
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

class CameraLesson : public Overlay {
 public:
  explicit CameraLesson(const Setting& setting) : enemy_(setting) {}

  void Arrange(Subject& subject, Shot& main) override {
    Follow(subject.ChosenEnemy());
    main.title = "From outside";
    // Its own view keeps one shape, so that no layout decides what is clipped.
    constexpr double aspect = 4.0 / 3;
    Shot& own = subject.SplitRight(main, 0.4);
    own.camera = subject.eye.camera;
    own.outside = false;
    own.title = "Its own view";
    own.draw = [this](Sketch& sketch) {
      if (inWorld_) sketch.Ring(*inWorld_, roseInk, 7);
    };
    if (depthBuffer_.On()) {
      Shot& depth = subject.SplitBelow(own, 0.5);
      depth.title = "Depth buffer";
      depth.debug.depthBuffer = true;
      depth.area = depth.area.Fit(aspect);
    }
    own.area = own.area.Fit(aspect);
    subject.eye = subject.ViewOf(own);
  }

  void Draw(const Subject& subject, Sketch& sketch) override {
    const Camera& camera = subject.eye.camera;
    if (inWorld_) {
      sketch.Dashed(camera.eye, *inWorld_, roseInk);
      sketch.Ring(*inWorld_, roseInk, 7);
      sketch.Label(*inWorld_, "vertex", roseInk);
    }
    sketch.Arrow(camera.eye, camera.eye + camera.up, leafInk);
    sketch.Arrow(camera.eye, camera.lookAt, Ink::ember);
    sketch.Dot(camera.eye, Ink::bone);
    sketch.Label(camera.eye, "eye", Ink::bone, {-1, 0});
    sketch.Label(camera.eye + camera.up, "up", leafInk);
    sketch.Label(camera.lookAt, "look-at", Ink::ember, {1, 0.6});
  }

  void Fill(const Subject& subject, Panel& panel) override {
    const render::View& eye = subject.eye;
    panel.Value("eye", Fixed(eye.camera.eye, 2));
    panel.Value("look-at", Fixed(eye.camera.lookAt, 2), Ink::ember);
    panel.Value("up", Fixed(eye.camera.up, 2), leafInk);
    if (inWorld_) {
      const Vec4 inEye = eye.worldToEye * Vec4(*inWorld_, 1), clip = eye.projection * inEye;
      const Vec3 divided = Vec3(clip) / clip.w;
      const Vec2 size(eye.viewport.width, eye.viewport.height),
          pixel = (Vec2(divided) + 1.0) / 2.0 * size;
      panel.Heading("Vertex " + std::to_string(vertex_) + ", space by space");
      panel.Value("model", Fixed(inModel_, 2));
      panel.Value("world", Fixed(*inWorld_, 2));
      panel.Value("eye", Fixed(Vec3(inEye), 2));
      panel.Value("clip", Fixed(Vec3(clip), 2) + ", " + Fixed(clip.w, 2));
      panel.Value("÷ w", Fixed(divided, 2));
      panel.Value("screen",
                  eye.Sees(*inWorld_, 0) ? Fixed(pixel.x, 0) + ", " + Fixed(pixel.y, 0) + " of " +
                                               Fixed(size.x, 0) + "×" + Fixed(size.y, 0)
                                         : "clipped",
                  roseInk);
    }
    panel.Edit(depthBuffer_);
  }

 private:
  // The top of this enemy's model, in its present pose.
  void Follow(const Enemy* enemy) {
    inWorld_.reset();
    if (!enemy_.Load(enemy)) return;
    const auto& frames = enemy_.body.model.frames;
    const auto& standing = frames[enemy_.body.ClipFor(Action::Stand).first];
    vertex_ =
        std::ranges::max_element(standing, {}, [](glm::vec3 v) { return v.z; }) - standing.begin();
    const Keyframes keys = PickKeyframes(enemy_.body.ClipFor(enemy->pose.action), enemy->pose);
    inModel_ = mix(Vec3(frames[keys.from][vertex_]), Vec3(frames[keys.to][vertex_]), keys.blend);
    inWorld_ = ModelToWorld(inModel_, {nullptr, enemy->position, enemy->height, enemy->yaw});
  }

  EnemyModel enemy_;
  std::ptrdiff_t vertex_ = 0;
  Vec3 inModel_{0};
  std::optional<Vec3> inWorld_;
  Knob& depthBuffer_ = Add(Knob::Switch("depth_buffer", "Depth buffer", true));
};

}  // namespace

const OverlayKind cameraOverlay{.name = "camera", .make = MakeOverlay<CameraLesson>};

}  // namespace lecture
