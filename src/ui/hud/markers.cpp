#include "ui/hud/markers.h"

#include "campaign/signals.h"

namespace ui {

constexpr std::size_t mostMarkers = 10;  // the nearest; a horde's would be one solid ring
constexpr double markerInset = 58, aimingRoom = 60;
constexpr double plainSight = 30;  // metres within which one in view needs no mark

std::optional<Vec2> OnScreen(const Pen& pen, const render::View& view, Vec3 place) {
  const Vec4 clip = view.viewProjection * Vec4(place, 1);
  if (std::abs(clip.x) >= clip.w || std::abs(clip.y) >= clip.w) return std::nullopt;
  return (Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * pen.Size();
}

Vec2 Pointing(const render::View& view, Vec3 place) {
  const Camera& camera = view.camera;
  const double bearing = Bearing(place - camera.eye) - Bearing(camera.lookAt - camera.eye);
  return {-Sin(bearing), -Cos(bearing)};
}

static void DrawEye(Pen& pen, Vec2 at, double size, Ink rim) {
  const auto almond = [&](double x, double y, Ink ink) {
    pen.Shape({at + Vec2(-x, 0), at + Vec2(-0.4 * x, -y), at + Vec2(0.4 * x, -y), at + Vec2(x, 0),
               at + Vec2(0.4 * x, y), at + Vec2(-0.4 * x, y)},
              ink);
  };
  almond(size + 3, 0.56 * size + 2, Ink::night.Faded(0.8));
  almond(size, 0.56 * size, rim);
  almond(size - 4, 0.56 * size - 2.6, Ink::night);
  pen.Diamond(at, Vec2(0.26, 0.4) * size, Ink::ember);
}

static void DrawSpike(Pen& pen, Vec2 base, Vec2 outward, Vec2 size, Ink ink) {
  const Vec2 across(-outward.y, outward.x);
  for (const double edge : {2.0, 0.0}) {
    const Vec2 root = base - outward * (0.7 * edge), half = across * (size.x + 1.4 * edge);
    pen.Shape({root - half, root + half, base + outward * (size.y + 1.4 * edge)},
              edge > 0 ? Ink::night.Faded(0.7) : ink);
  }
}

static void DrawMarker(Pen& pen, const campaign::Signal& signal, Vec2 at, Vec2 outward) {
  const double size = glm::mix(24.0, 14.0, std::min(signal.metres / 45, 1.0));
  if (signal.kind == campaign::Signal::Kind::Straggler) {
    const Vec2 x(7, 0), y(0, 9);
    pen.Stroke({at - x, at - y, at + x, at + y, at - x}, 2, Ink::bone);
    pen.Text(at - Vec2(0, 23), std::to_string(std::lround(signal.metres)) + " m",
             {Face::Text, Ink::bone, Align::Centre, 0.8});
    if (outward != Vec2(0)) DrawSpike(pen, at + outward * 15.0, outward, {4, 11}, Ink::bone);
  } else if (signal.kind == campaign::Signal::Kind::Hunting) {
    DrawSpike(pen, at + outward * Vec2(size + 7, 0.56 * size + 7), outward, {5.5, 17}, Ink::bone);
    DrawEye(pen, at, size, Ink::bone);
  } else {
    for (int turn = 0; turn < 360; turn += 45) {
      const Vec2 ray = Heading(Bearing(outward) + turn);
      DrawSpike(pen, at + ray * Vec2(size, 0.7 * size), ray, {7, turn == 0 ? 30 : 17},
                turn % 90 == 0 ? Ink::blood : Ink::ember);
    }
    DrawEye(pen, at, size + 5, Ink::bone);
  }
}

Vec2 MarkerPlace(Vec2 screen, Vec2 panel, Vec2 outward) {
  constexpr double clearance = 46, steepness = 2;
  // On a very wide screen the true edge lies outside the player's attention.
  const Vec2 centre = screen / 2.0;
  const Vec2 reach = Vec2(std::min(centre.x, 1.8 * centre.y), centre.y) - markerInset;
  const Vec2 place = centre + outward * reach;
  const double past = std::max(place.x - panel.x - clearance, 0.0);
  return {place.x, std::min(place.y, panel.y - clearance + steepness * past)};
}

void DrawMarkers(Pen& pen, const World& world, const render::View& view, Vec2 panel) {
  std::vector<campaign::Signal> signals = campaign::Signals(world);
  std::ranges::sort(signals, {}, &campaign::Signal::metres);
  signals.resize(std::min(signals.size(), mostMarkers));
  for (auto signal = signals.rbegin(); signal != signals.rend(); ++signal) {
    const Enemy& enemy = *signal->enemy;
    if (!OnScreen(pen, view, enemy.position + enemy.centre)) {
      const Vec2 outward = Pointing(view, enemy.position);
      DrawMarker(pen, *signal, MarkerPlace(pen.Size(), panel, outward), outward);
    } else if (signal->kind == campaign::Signal::Kind::Straggler && signal->metres > plainSight) {
      const auto top = OnScreen(pen, view, enemy.position + upward * enemy.height);
      if (top && distance(*top, pen.Size() / 2.0) > aimingRoom)
        DrawMarker(pen, *signal, *top - Vec2(0, 20), Vec2(0));
    }
  }
}

}  // namespace ui
