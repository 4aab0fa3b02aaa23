#include "lecture/picture.h"

#include <chrono>

#include "game/avatar.h"
#include "game/explosion.h"
#include "lecture/explain.h"
#include "lecture/shortcuts.h"
#include "render/gl/gl.h"
#include "render/renderer.h"

namespace lecture {

constexpr double smallestMark = 9;  // points

// Bodies, bullets and explosions have a place to point at. Scenery and weapons have none.
static bool HasPlace(const GameObject& object) {
  return (object.radius > 0 && object.radius < boundless) ||
         dynamic_cast<const Explosion*>(&object) != nullptr;
}

// The avatar has no model, so from outside it is a stick figure.
static void DrawAvatar(const Avatar& avatar, Sketch& sketch) {
  const auto at = [&](double aside, double up) {
    return ModelToWorld({0, aside, up}, {nullptr, avatar.position, avatar.height, avatar.yaw + 50});
  };
  sketch.Line(std::array{at(-0.13, 0), at(0, 0.45), at(0.13, 0)}, Ink::bone, 3);
  sketch.Line(std::array{at(-0.17, 0.48), at(0, 0.74), at(0.17, 0.48)}, Ink::bone, 3);
  sketch.Line(at(0, 0.45), avatar.Eye(), Ink::bone, 3);
  sketch.Dot(avatar.Eye(), Ink::bone, std::max(sketch.RadiusOf({avatar.Eye(), {}, 0.17}), 4.0));
}

// The field of view that shows this many times as much.
static double Widened(double fieldOfView, double times) {
  return 2 * Bearing({Cos(fieldOfView / 2), Sin(fieldOfView / 2) * times});
}

Picture::Picture(render::Renderer* renderer, ClassicView* classic, const level::Orbit& orbit,
                 const World& world)
    : camera(orbit, world),
      view(Knob::Choice("view", "", {"own", "outside"}, orbit.distance > 0 ? 1 : 0)),
      renderer_(renderer),
      classic_(classic),
      orbit_(orbit) {}

Canvas& Picture::GetCanvas() const {
  return classic_ != nullptr ? classic_->GetCanvas() : *renderer_;
}

Vec2 Picture::LookDrag(const platform::Input& input) const {
  constexpr double gain = 2;  // the pointer is not captured, so it has less room than in the game
  return grabbed_ && !Outside() && input.Held(platform::Key::MouseRight)
             ? (input.pointer - pointer_) * gain
             : Vec2(0);
}

void Picture::Render(Shot& shot, const Board& board, const Moment& moment) {
  const World& world = *shot.world;
  const std::size_t count = &world == &moment.after ? moment.drawn : world.objects.size();
  Canvas& canvas = GetCanvas();
  canvas.camera = shot.camera;
  const auto describe = [&] {
    for (const auto& object : std::span(world.objects).first(count)) {
      const bool held = object->owner == world.player,
                 replaced = shot.standIn &&
                            (classic_ != nullptr || world.Find<Enemy>(object->id) != nullptr);
      const bool hidden = replaced || (held && (shot.outside || shot.draw));
      if (!hidden) object->DrawIt(world, canvas);
      const auto* explosion = world.Find<Explosion>(object->id);
      if (explosion != nullptr && classic_ == nullptr) renderer_->DrawFlash(*explosion);
    }
    if (!shot.standIn) return;
    classic_ != nullptr ? canvas.DrawFigure(*shot.standIn)
                        : renderer_->DrawStyledFigure(*shot.standIn);
  };

  const auto start = std::chrono::steady_clock::now();
  if (classic_ != nullptr) {
    classic_->Render(board.ViewportOf(shot.area), world, shot.debug, shot.classic, describe);
  } else {
    renderer_->debug = shot.debug;
    describe();
    renderer_->Render(board.ViewportOf(shot.area), world.tick / world.rules.tickRate);
    shot.stats = renderer_->LastStats();
    renderer_->debug = {};
  }
  glFinish();  // the calls only queue the work
  drawSeconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void Picture::UseMouse(const Desk& desk, const World& world, const Sketch& sketch) {
  const platform::Input& input = desk.input;
  const Vec2 pointer = desk.Pointer();
  const Vec2 drag = (input.pointer - std::exchange(pointer_, input.pointer)) /
                    (sketch.area.size.y * desk.board.unit);
  const bool left = input.Held(platform::Key::MouseLeft),
             right = input.Held(platform::Key::MouseRight);
  const bool pressed =
      input.Pressed(platform::Key::MouseLeft) || input.Pressed(platform::Key::MouseRight);
  grabbed_ = pressed ? sketch.area.Contains(pointer) : grabbed_ && (left || right);
  if (Outside() && sketch.area.Contains(pointer)) camera.Zoom(input.wheel);
  if (!grabbed_) return;

  const Ray ray = sketch.RayThrough(pointer);
  const std::optional<double> ground = world.ground->Intersect(ray);
  for (const auto& overlay : overlays) {
    if (left && ground && overlay->Drag(ray.At(*ground))) return;
  }
  if (Outside() && !pressed) right ? camera.Turn(drag) : camera.Pan(drag);
  if (!input.Pressed(platform::Key::MouseLeft)) return;

  double nearest = boundless;
  for (const auto& object : world.objects) {
    const auto place = HasPlace(*object) ? sketch.Project(object->Bounds().centre) : std::nullopt;
    const double off = place ? distance(*place, pointer) : boundless;
    if (off >= nearest || off > sketch.RadiusOf(object->Bounds()) + 2 * smallestMark) continue;
    nearest = off;
    selected = object->id;
  }
}

void Picture::MarkObjects(const World& world, Step step, Sketch& sketch) const {
  const auto mark = [&](const GameObject* object, Ink ink, bool ringed) {
    if (object == nullptr || !HasPlace(*object) || (object->id == world.player && !Outside()))
      return;
    const Sphere bounds = object->Bounds();
    if (ringed) sketch.Ring(bounds.centre, ink, std::max(sketch.RadiusOf(bounds), smallestMark));
    sketch.Label(bounds.centre + upward * bounds.radius, NameOf(*object), ink);
  };
  mark(world.Find(selected), Ink::ember, true);
  if (step.other != selected) mark(world.Find(step.other), Ink::ice, true);
  constexpr std::size_t mostNamed = 60;
  for (const auto& object :
       std::span(world.objects).first(std::min(world.objects.size(), mostNamed))) {
    if (object->id != selected && object->id != step.other) mark(&*object, Ink::bone, false);
  }
}

Subject Picture::Draw(const Desk& desk, Area area, Transport& transport, bool nameObjects) {
  const Moment& moment = transport.stepper.Here();
  const World& world = moment.after;
  if (desk.input.Pressed(Shortcut::view)) {
    view.Cycle();
    if (orbit_.distance == 0) camera = FreeCamera(orbit_, world);
  }
  for (const auto& [key, notches] : {std::pair(Shortcut::zoomIn, 1), {Shortcut::zoomOut, -1}}) {
    if (desk.input.PressedOrRepeated(key)) Outside() ? camera.Zoom(notches) : zoom.Nudge(notches);
  }
  Canvas& canvas = GetCanvas();
  canvas.lag = transport.lag;
  canvas.camera = {};
  Avatar::Of(world).SetCameraTransform(world, canvas, transport.Held());

  // A picture that is taller than scenes are framed for shows more above and below, not less
  // beside.
  constexpr double framedAspect = 1.7;
  Camera seen = Outside() ? camera.Get() : canvas.camera;
  const double taller = std::max(framedAspect * area.size.y / std::max(area.size.x, 1.0), 1.0);
  seen.fieldOfView = Widened(seen.fieldOfView, Outside() ? taller : 1 / zoom.value);
  Subject subject{desk,    transport.timeline, world, selected, render::View(canvas.camera, {}),
                  classic_};
  Shot& main = subject.shots.emplace_back(Shot{area, &world, seen, Outside()});
  drawSeconds = 0;
  for (const auto& overlay : overlays) overlay->Arrange(subject, main);

  for (Shot& shot : subject.shots) {
    if (shot.world != nullptr) Render(shot, desk.board, moment);
    Sketch sketch(desk.board, subject.ViewOf(shot), shot.area);
    if (!shot.title.empty())
      sketch.Label(Area{shot.area.corner + 6.0, desk.board.TagSize(shot.title)}, shot.title,
                   Ink::bone);
    if (shot.world != nullptr && shot.outside && shot.classic.objects) {
      constexpr double frustumShare = 0.2;  // of the distance that it is seen from
      if (shot.frustum) DrawFrustum(sketch, subject.eye, camera.Distance() * frustumShare);
      DrawAvatar(Avatar::Of(*shot.world), sketch);
    }
    if (shot.draw) shot.draw(sketch);
    if (&shot != &main) continue;
    UseMouse(desk, world, sketch);
    if (nameObjects) MarkObjects(world, moment.step, sketch);
    for (const auto& overlay : overlays) overlay->Draw(subject, sketch);
  }
  return subject;
}

}  // namespace lecture
