// The ring of markers for the enemies out of view, and the cue to turn.
#include "campaign/signals.h"
#include "media/colour.h"
#include "ui/hud/icons.h"
#include "ui/hud/marks.h"

namespace ui {

using campaign::Signal;

constexpr std::size_t mostMarkers = 10;  // the nearest; a horde's would be one solid ring
constexpr double markerRing = 112, aimingRoom = 60;
constexpr double plainSight = 30;  // metres within which one in view needs no mark

// The share of a rearing or a freeze that is still to come.
static double TimeLeft(const Signal& signal) {
  const auto* beast = dynamic_cast<const campaign::Beast*>(signal.enemy);
  return beast != nullptr ? 1 - beast->Progress() : 1;
}

static void DrawStraggler(Pen& pen, const Signal& signal, Vec2 at) {
  const Vec2 x(7, 0), y(0, 9);
  pen.Stroke({at - x, at - y, at + x, at + y, at - x}, 2, Ink::bone);
  pen.Text(at - Vec2(0, 23), std::to_string(std::lround(signal.metres)) + " m",
           {Face::Text, Ink::bone, Align::Centre, 0.8});
}

static void DrawMarker(Pen& pen, const Signal& signal, Vec2 outward) {
  const Vec2 centre = pen.Size() / 2.0, at = centre + outward * markerRing;
  const auto arc = [&](double half, double width, Ink ink) {
    DrawArc(pen, centre, markerRing, Bearing(outward), half, width, ink);
  };
  const double nearness = 1 - std::min(signal.metres / 45, 1.0);
  switch (signal.kind) {
    case Signal::Kind::Straggler:
      DrawStraggler(pen, signal, at);
      DrawSpike(pen, at + outward * 15.0, outward, {4, 11}, Ink::bone);
      break;
    case Signal::Kind::Hunting:
      arc(3 + 8 * nearness, 2.5, Ink::bone.Faded(0.8));
      DrawSpike(pen, at + outward * 3.0, outward, {4.5, 8}, Ink::bone.Faded(0.8));
      break;
    case Signal::Kind::Charging:
      arc(14, 5, Ink::blood);
      for (const double out : {10.0, 22.0}) {
        DrawChevron(pen, at + outward * out, -outward, 12, Ink::blood);
      }
      break;
    case Signal::Kind::Frozen:
      arc(2 + 14 * TimeLeft(signal), 5, Ink::ice);
      pen.Diamond(at + outward * 19.0, Vec2(13), Ink::night.Faded(0.8));
      pen.Diamond(at + outward * 19.0, Vec2(10), Ink::ice);
      break;
    case Signal::Kind::Striking:
      arc(14, 6, Ink::ember);
      DrawSpike(pen, at + outward * 7.0, outward, {11, 22}, Ink::ember);
      break;
    case Signal::Kind::Rearing:
      arc(30, 15, Ink::blood);
      arc(30 * TimeLeft(signal), 11, Ink::ember);
      DrawSpike(pen, at + outward * 14.0, outward, {23, 42}, Ink::ember);
      break;
  }
}

static int SideOf(const Signal& signal, const render::View& view) {
  return Pointing(view, signal.enemy->position).x < 0 ? -1 : 1;
}

static void DrawTurnCue(Pen& pen, const Signal& signal, int side) {
  const Vec2 centre = pen.Size() / 2.0, way(side, 0);
  const double seconds = signal.enemy->inState;
  const Vec2 first = centre + way * (std::min(centre.x, 1.8 * centre.y) - 130);
  for (int n = 0; n < 3; ++n) {
    const double wave = 0.75 + 0.25 * Cos(720 * seconds - 100 * n);
    DrawChevron(pen, first + way * (34.0 * n), way, 40, Ink::ember.Faded(wave));
  }
  pen.Text(first + way * 22.0 + Vec2(0, 72), "TURN",
           {.face = Face::Heading, .align = Align::Centre, .scale = 0.75, .edged = true});
}

// Cues first, and the most urgent of them; then the nearest.
static std::vector<Signal> MarkedSignals(const World& world) {
  std::vector<Signal> signals = campaign::Signals(world);
  std::ranges::sort(signals, {}, [](const Signal& signal) {
    return signal.kind == Signal::Kind::Rearing ? TimeLeft(signal) - 2 : signal.metres;
  });
  signals.resize(std::min(signals.size(), mostMarkers));
  return signals;
}

void AddTurnFringe(render::Fringes& fringes, const World& world, const render::View& view) {
  const std::vector<Signal> signals = MarkedSignals(world);
  if (signals.empty() || signals.front().kind != Signal::Kind::Rearing) return;
  fringes.Add(SideOf(signals.front(), view), media::Colour(0xff9a1e).rgb,
              0.55 + 0.3 * std::max(1 - 3 * signals.front().enemy->inState, 0.0));
}

// The list is drawn backward, so that the most urgent lie on top.
void DrawMarkers(Pen& pen, const World& world, const render::View& view) {
  const std::vector<Signal> signals = MarkedSignals(world);
  if (!signals.empty() && signals.front().kind == Signal::Kind::Rearing) {
    DrawTurnCue(pen, signals.front(), SideOf(signals.front(), view));
  }
  for (auto signal = signals.rbegin(); signal != signals.rend(); ++signal) {
    const Enemy& enemy = *signal->enemy;
    // A wide picture shows more than counts as watched, so a cue is marked even in view.
    if (signal->kind == Signal::Kind::Rearing ||
        !OnScreen(pen, view, enemy.position + enemy.centre)) {
      DrawMarker(pen, *signal, Pointing(view, enemy.position));
    } else if (signal->kind == Signal::Kind::Straggler && signal->metres > plainSight) {
      const auto top = OnScreen(pen, view, enemy.position + upward * enemy.height);
      if (top && distance(*top, pen.Size() / 2.0) > aimingRoom) {
        DrawStraggler(pen, *signal, *top - Vec2(0, 20));
      }
    }
  }
}

}  // namespace ui
