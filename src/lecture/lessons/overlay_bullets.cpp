// One bullet's steps: against the exact parabola, and through or into its target.
#include "game/avatar.h"
#include "game/bullet.h"
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"
#include "replay/runner.h"

namespace lecture {

namespace {

// The whole flight of the timeline's first bullet under some rules, by the real ticks.
struct Flight {
  Flight(const Timeline& timeline, const Rules& rules) : present(timeline.Start()) {
    constexpr double longestSeconds = 10;
    const std::vector<Command>& commands = timeline.Recorded().commands;
    World world = timeline.Start();
    world.rules = rules;
    const replay::Recording noChanges;  // these rules hold from the first tick to the last
    const replay::Runner runner(noChanges);
    Command idle = commands.empty() ? Avatar::Of(world).command : commands.back();
    while (world.tick < longestSeconds * rules.tickRate &&
           (!over || world.tick < timeline.Now().tick)) {
      if (bullet == nobody) FindBullet(world);
      idle.fire = world.tick == 0 && timeline.Recorded().level->scene.fire;
      runner.Tick(world, world.tick < timeline.End() ? commands[world.tick] : idle);
      if (bullet != nobody && !over) Track(world);
      if (world.tick == timeline.Now().tick) present = world;
    }
    if (world.tick < timeline.Now().tick) present = world;
  }

  void FindBullet(const World& world) {
    for (const Bullet* object : world.All<Bullet>()) {
      bullet = object->id;
      firstTick = world.tick;
      muzzleVelocity = object->velocity;
      return points.push_back(object->position);
    }
  }

  void Track(const World& world) {
    const GameObject* flying = world.Find(bullet);
    over = flying == nullptr;
    if (!over) points.push_back(flying->position);
    for (const Event& event : world.events) {
      if (event.kind != Event::Kind::Hit || event.id != bullet) continue;
      hit = event;
      hitsEnemy = world.Find<Enemy>(event.other) != nullptr;
    }
  }

  // The steps that it has taken by now are solid, and those to come are hollow.
  void Draw(Sketch& sketch, Ink ink) const {
    if (points.empty()) return;
    sketch.Line(points, ink, 2);
    if (hit) sketch.Line(points.back(), hit->point, ink, 2);
    constexpr std::size_t mostDots = 200;
    for (std::size_t n = 0; n < points.size() && points.size() < mostDots; ++n) {
      firstTick + static_cast<int>(n) <= present.tick ? sketch.Dot(points[n], ink, 4.5)
                                                      : sketch.Ring(points[n], ink, 3.5);
    }
  }

  World present;  // at the timeline's tick
  Id bullet = nobody;
  int firstTick = 0;
  Vec3 muzzleVelocity{0};
  std::vector<Vec3> points;  // at the muzzle, and after each whole step
  std::optional<Event> hit;
  bool hitsEnemy = false, over = false;
};

class BallisticsLesson : public Overlay {
 public:
  void Arrange(Subject& subject, Shot& main) override {
    rules_ = subject.timeline.NextRules();
    flight_.emplace(subject.timeline, rules_);
    const int all = std::max(static_cast<int>(flight_->points.size()) - 1, 0);
    steps_ = std::clamp(subject.world.tick - flight_->firstTick, 0, all);
    main.frustum = false;
  }

  void Draw(const Subject& /*subject*/, Sketch& sketch) override {
    if (flight_->points.empty()) return;
    constexpr double pieces = 60;
    std::vector<Vec3> parabola;
    const double whole = static_cast<double>(flight_->points.size() - 1) / rules_.tickRate;
    for (int n = 0; n <= pieces; ++n) parabola.push_back(Exact(whole * n / pieces));
    sketch.Line(parabola, Ink::ice, 3);
    flight_->Draw(sketch, Ink::ember);
    sketch.Line(Exact(Seconds()), flight_->points[steps_], roseInk, 4);
    sketch.Label(Exact(whole * 0.25), "exact parabola", Ink::ice, {-1, -1});
    sketch.Label(flight_->points[flight_->points.size() / 2], "integrated steps", Ink::ember,
                 {0, 1});
    sketch.Label(Exact(Seconds()), Fixed(Error(), 2) + " m", roseInk, {1, -0.5});
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    if (flight_->points.empty()) return panel.Text("No bullet has flown yet.");
    panel.Value("dt", Fixed(1 / rules_.tickRate, 4) + " s");
    panel.Heading("After " + std::to_string(steps_) + " steps, t = " + Fixed(Seconds(), 2) + " s");
    panel.Value("exact z", Fixed(Exact(Seconds()).z, 3), Ink::ice);
    panel.Value("integrated z", Fixed(flight_->points[steps_].z, 3), Ink::ember);
    panel.Value("error", Fixed(Error(), 3), roseInk);
    panel.Value("g × t × dt / 2", Fixed(rules_.gravity * Seconds() / rules_.tickRate / 2, 3));
  }

 private:
  double Seconds() const { return steps_ / rules_.tickRate; }
  double Error() const { return distance(Exact(Seconds()), flight_->points[steps_]); }
  Vec3 Exact(double t) const {
    return flight_->points[0] + flight_->muzzleVelocity * t - upward * (rules_.gravity * t * t / 2);
  }

  Rules rules_;
  std::optional<Flight> flight_;
  int steps_ = 0;  // that it has taken by now
};

// The timeline's own world is on the left. Its twin differs only in the collision test.
class TunnellingLesson : public Overlay {
 public:
  void Arrange(Subject& subject, Shot& main) override {
    Rules rules = subject.timeline.NextRules();
    main.frustum = false;
    Shot& twin = subject.SplitRight(main, 0.5);
    flights_.clear();
    for (Shot* shot : {&main, &twin}) {
      const Flight& flight = flights_.emplace_back(subject.timeline, rules);
      if (shot == &twin) twin.world = &flight.present;
      shot->title = rules.swept != 0 ? "Swept" : "Discrete";
      shot->draw = [&flight, &world = *shot->world](Sketch& sketch) {
        DrawShot(flight, world, sketch);
      };
      rules.swept = rules.swept != 0 ? 0 : 1;
    }
  }

  void Fill(const Subject& subject, Panel& panel) override {
    const double step = length(flights_[0].muzzleVelocity) / subject.timeline.NextRules().tickRate;
    panel.Value("one step", Fixed(step, 2) + " m", Ink::ember);
    if (const Enemy* enemy = subject.ChosenEnemy()) {
      panel.Value("bounding sphere", Fixed(2 * enemy->radius, 2) + " m", Ink::ice);
    }
    for (int side = 0; side < 2; ++side) {
      const std::optional<Event>& hit = flights_[side].hit;
      panel.Value(subject.shots[side].title,
                  hit ? "hits " + std::string(hit->target) : "hits nothing");
    }
  }

 private:
  static void DrawShot(const Flight& flight, const World& world, Sketch& sketch) {
    const bool hits = flight.hitsEnemy;
    for (const Enemy* object : world.All<Enemy>()) {
      const Sphere bounds = object->Bounds();
      sketch.Ring(bounds.centre, Ink::ice, sketch.RadiusOf(bounds));
      const Vec3 way = flight.muzzleVelocity;
      const GameObject* bullet = world.Find(flight.bullet);
      const bool coming = world.tick <= flight.firstTick ||
                          (bullet != nullptr && dot(bounds.centre - bullet->position, way) > 0);
      if (coming) continue;
      sketch.Label(bounds.centre + upward * bounds.radius, hits ? "hit" : "passes through",
                   hits ? leafInk : roseInk);
    }
    flight.Draw(sketch, Ink::ember);
    if (hits) sketch.Ring(flight.hit->point, leafInk, 9);
  }

  std::deque<Flight> flights_;
};

}  // namespace

const OverlayKind ballisticsOverlay{.name = "ballistics", .make = MakeOverlay<BallisticsLesson>};
const OverlayKind tunnellingOverlay{.name = "tunnelling", .make = MakeOverlay<TunnellingLesson>};

}  // namespace lecture
