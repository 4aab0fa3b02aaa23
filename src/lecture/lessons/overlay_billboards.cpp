// An explosion from the camera that its quads face and from the side, and one of its particles.

#include "engine/particle_system.h"
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

class BillboardLesson : public Overlay {
 public:
  void Arrange(Subject& subject, Shot& main) override {
    // Sorted by lifetime, a particle keeps its number while the others die.
    particles_.clear();
    for (const ParticleSystem* cloud : subject.world.All<ParticleSystem>()) {
      if (particles_.empty() || cloud->id == subject.selected) particles_ = cloud->particles;
    }
    std::ranges::sort(particles_, std::greater(), &Particle::lifetime);
    axes_ = BillBoard::Facing(subject.eye.camera);

    main.title = "From the side";
    main.frustum = false;
    main.debug.billboardsFace = subject.eye.camera;
    main.draw = [this](Sketch& sketch) { DrawQuads(sketch); };
    Shot& own = subject.SplitRight(main, 0.5);
    own.title = "From the camera";
    own.camera = subject.eye.camera;
    own.camera.fieldOfView = main.camera.fieldOfView;
    own.outside = false;
    std::swap(own.area, main.area);
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    panel.Edit(outlines_);
    if (particles_.empty())
      return panel.Text("No particle is alive. Rewind, or fire at the ground.");
    number_.high = std::max(static_cast<double>(particles_.size()), number_.value);
    panel.Edit(number_);
    const Particle& p = Chosen();
    panel.Value("position", Fixed(p.position, 2));
    panel.Value("velocity", Fixed(p.velocity, 2));
    panel.Value("acceleration", Fixed(p.acceleration, 2));
    panel.Value("age, lifetime", Fixed(p.age, 2) + " of " + Fixed(p.lifetime, 2) + " s");
    panel.Value("size", Fixed(p.size, 2) + " at " + Fixed(p.sizeRate, 2) + "/s");
    panel.Value("weight", Fixed(p.weight, 2) + " at " + Fixed(p.weightRate, 2) + "/s");
    panel.Value("colour", Fixed(Vec3(p.colour), 2) + ", " + Fixed(p.colour.a, 2));
    panel.Heading("The quad's axes");
    panel.Value("right", Fixed(axes_.right, 2), Ink::ice);
    panel.Value("up", Fixed(axes_.up, 2), leafInk);
  }

 private:
  const Particle& Chosen() const {
    return particles_[std::min(static_cast<std::size_t>(number_.value), particles_.size()) - 1];
  }

  void DrawQuads(Sketch& sketch) const {
    if (particles_.empty()) return;
    const auto outline = [&](const Particle& p, Ink ink, double width) {
      sketch.Outline(p.position, axes_.right * p.size, axes_.up * p.size, ink, width);
    };
    for (const Particle& p : particles_) {
      if (outlines_.On()) outline(p, Ink::bone.Faded(0.55), 1);
    }
    const Particle& p = Chosen();
    const Vec3 right = p.position + axes_.right * (2 * p.size),
               up = p.position + axes_.up * (2 * p.size);
    outline(p, Ink::bone, 3);
    sketch.Arrow(p.position, right, Ink::ice);
    sketch.Arrow(p.position, up, leafInk);
    sketch.Label(right, "right", Ink::ice, {1, 0});
    sketch.Label(up, "up", leafInk);
  }

  std::vector<Particle> particles_;
  BillBoard::Axes axes_{};
  Knob& number_ = Add({.name = "particle", .value = 1, .low = 1, .high = 1e6, .step = 1});
  Knob& outlines_ = Add(Knob::Switch("outlines", "Outline every quad", true));
};

}  // namespace

const OverlayKind billboardOverlay{.name = "billboards", .make = MakeOverlay<BillboardLesson>};

}  // namespace lecture
