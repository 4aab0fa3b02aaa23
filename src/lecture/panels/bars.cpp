#include "lecture/panels/bars.h"

#include <cmath>

#include "lecture/explain.h"
#include "lecture/shortcuts.h"
#include "platform/page.h"

namespace lecture {

namespace {

constexpr double statusWidth = 150;

struct Hint {
  std::vector<platform::Key> keys;
  std::string_view text;
};

// Returns its width.
double DrawHint(const Desk& desk, Vec2 left, const Hint& hint, double room = 1e6) {
  double width = 0;
  for (const platform::Key key : hint.keys)
    width += desk.board.KeyCap(left + Vec2(width, 0), desk.keyLabel(key)) + 3;
  return width + 3 + desk.board.Text(left + Vec2(width + 3, 0), hint.text, {.room = room - width});
}

std::string Duration(double seconds) {
  return seconds < 1e-3 ? Fixed(seconds * 1e6, 1) + " µs" : Fixed(seconds * 1e3, 1) + " ms";
}

// Each kind of event has a shape and a lane of its own.
void DrawMark(Board& board, Vec2 at, Event::Kind kind) {
  constexpr double r = 5;
  switch (kind) {
    case Event::Kind::State: return board.Diamond(at, Vec2(r + 1), Ink::ember);
    case Event::Kind::Hit: return board.Box({at - r + 0.5, Vec2(2 * r - 1)}, roseInk);
    case Event::Kind::Join:
      return board.Shape({at - Vec2(0, r), at + r, at + Vec2(-r, r)}, leafInk);
    default: return board.Shape({at + Vec2(0, r), at - r, at + Vec2(r, -r)}, Ink::ice);
  }
}

}  // namespace

void DrawCaption(Board& board, Area& screen, std::string_view name, std::string_view caption) {
  const double plateWidth = std::min(190.0, screen.size.x / 5);
  const std::size_t split = std::min(caption.find('\n'), caption.size());
  Type type{.room = screen.size.x - plateWidth - 8};
  const Vec2 start = screen.corner + Vec2(plateWidth, 15);
  double height = board.Paragraph(start, caption.substr(0, split), type);
  type.ink = Ink::ice;
  height += board.Paragraph(start + Vec2(0, height),
                            caption.substr(std::min(split + 1, caption.size())), type);

  const Area plate{screen.CutTop(std::max(height, 48.0) + 5).corner + Vec2(0, 7), {plateWidth, 38}};
  board.Slab(plate.corner - Vec2(10, 0), plate.size, Ink::blood);
  board.Text(plate.At(0.46, 0.5), name,
             {Face::Label, Ink::bone, Align::Centre, 1, plate.size.x - 36});
}

void DrawLoop(Board& board, Area area, Transport& transport, double drawSeconds) {
  constexpr std::array<std::string_view, stationCount> names = {
      "idle callback", "input", "Control", "Interact", "Animate", "join, leave", "Draw"};
  const Moment& moment = transport.stepper.Here();
  const Area status = area.CutLeft(statusWidth).Inset({8, 0});
  const std::string speed =
      transport.Slowness() == 1 ? "" : "  1/" + std::to_string(transport.Slowness());
  board.Text(status.At(0, 0.28), "tick " + ui::Grouped(moment.after.tick), {.room = status.size.x});
  board.Text(status.At(0, 0.7), (transport.paused ? "paused" : "playing") + speed,
             {.ink = Ink::ember});

  constexpr double link = 15;
  const Area around = area.Inset({8, 3});
  board.Line(std::array{around.At(1, 0.44), around.At(1, 1), around.At(0, 1), around.At(0, 0.44)},
             Ink::ash, 1.5);
  Area row = around;
  row.CutBottom(5);
  const double width = (row.size.x - link) / stationCount - link;
  for (int station = 0; station <= stationCount; ++station) {
    const Area gap = row.CutLeft(link);
    board.Arrow(gap.At(0, 0.5), gap.At(1, 0.5), Ink::ash, 1.5);
    if (station == stationCount) break;
    const Area box = row.CutLeft(width);
    const bool here = transport.paused && station == static_cast<int>(moment.step.station);
    const double seconds =
        station == static_cast<int>(Station::Draw) ? drawSeconds : moment.seconds[station];
    const bool timed = seconds > 0 && !platform::inBrowser;  // whose clock is too coarse
    const bool counted = here && moment.steps[station] > 1;
    const std::string note = counted ? std::to_string(moment.done[station]) + " of " +
                                           std::to_string(moment.steps[station])
                             : timed ? Duration(seconds)
                                     : "";
    board.Box(box, here ? Ink::ember : slateInk);
    Type type{Face::Text, here ? Ink::night : Ink::bone, Align::Centre, 1, width - 4};
    board.Text(box.At(0.5, note.empty() ? 0.5 : 0.27), names[station], type);
    if (!here) type.ink = Ink::ash;
    board.Text(box.At(0.5, 0.74), note, type);
  }
}

void UseTimeline(const Desk& desk, Area area, Transport& transport) {
  using enum Event::Kind;
  Board& board = desk.board;
  const Timeline& timeline = transport.timeline;
  Area legend = area.CutRight(300);
  for (const auto& [kind, name] :
       {std::pair(State, "state"), {Hit, "hit"}, {Join, "join"}, {Leave, "leave"}}) {
    DrawMark(board, legend.CutLeft(28).At(0.62, 0.5), kind);
    legend.CutLeft(board.Text(legend.At(0, 0.5), name, {.ink = Ink::ash}) + 2);
  }

  const Area track = area.Inset({12, 2});
  constexpr int shortestSpan = 120;
  const double span = std::max(timeline.End(), shortestSpan);
  if (desk.input.Held(platform::Key::MouseLeft) && area.Contains(desk.Grabbed())) {
    const auto tick =
        static_cast<int>(std::lround((desk.Pointer().x - track.corner.x) / track.size.x * span));
    if (tick != timeline.Now().tick) transport.Seek(tick);
    transport.paused = true;
  }

  board.Box(track, slateInk);
  board.Box({track.corner, track.size * Vec2(timeline.End() / span, 1)}, lineInk);
  // A long game has many events to a pixel. Each lane shows only those that clear the one before.
  constexpr double markRoom = 11;
  const bool crowded = timeline.Marks().size() > 100;
  std::array<double, 2> free{};
  for (const Timeline::Mark& mark : timeline.Marks()) {
    const bool upper = mark.kind == State || mark.kind == Hit;
    const Vec2 at = track.At(mark.tick / span, upper ? 0.25 : 0.76);
    if (at.x < free[upper]) continue;
    free[upper] = at.x + (crowded ? markRoom : 0);
    DrawMark(board, at, mark.kind);
  }
  const double now = timeline.Now().tick / span;
  const std::array cursor = {track.At(now, -0.1), track.At(now, 1.1)};
  if (crowded) board.Line(cursor, Ink::night, 11);
  board.Line(cursor, Ink::bone, 3);
}

void DrawNews(Board& board, Area picture, Transport& transport, bool tellOfInput) {
  const Command held = transport.Held();
  std::string waiting;
  for (const auto& [on, name] : {std::pair(held.fire, " fire"),
                                 {held.jump, " jump"},
                                 {held.forward != 0 || held.right != 0, " walk"}}) {
    if (on && tellOfInput && transport.paused && transport.notice.empty()) waiting += name;
  }
  std::string news = waiting.empty() ? transport.notice : "Held for the next tick:" + waiting;
  const World& now = transport.timeline.Now();
  const auto& marks = transport.timeline.Marks();
  // While it plays, a change of state stays up long enough to be read.
  constexpr double readingSeconds = 2;
  auto mark = std::ranges::upper_bound(marks, now.tick, {}, &Timeline::Mark::tick);
  while (news.empty() && !transport.paused && mark != marks.begin() &&
         (--mark)->tick > now.tick - readingSeconds * now.rules.tickRate) {
    if (mark->kind == Event::Kind::State) news = mark->text;
  }
  if (news.empty()) return;
  const Type type{.ink = Ink::night, .room = picture.size.x - 24};
  const Vec2 size(std::min(board.Width(news, type), type.room) + 12,
                  board.ParagraphHeight(news, type));
  const Area plate{picture.At(0, 1) + Vec2(6, -6 - size.y), size};
  board.Box(plate, Ink::ember);
  board.Paragraph(plate.corner + Vec2(6, 12), news, type);
}

void DrawKeyHints(const Desk& desk, Area area) {
  using S = Shortcut;
  const Hint hints[] = {{{S::help}, "all keys"},
                        {{S::play}, "play"},
                        {{S::tickBack, S::tick}, "tick"},
                        {{S::phaseBack, S::phase}, "phase"},
                        {{S::callBack, S::call}, "call"},
                        {{S::until}, "event"},
                        {{S::reset}, "reset"},
                        {{S::page}, "panel"},
                        {{S::code}, "code"},
                        {{S::layout}, "layout"},
                        {{S::view}, "view"},
                        {{S::slower, S::faster}, "speed"},
                        {{S::scenes.front(), S::scenes.back()}, "scenes"}};
  constexpr double widestHint = 80, space = 14;
  area.CutLeft(8);
  for (const Hint& hint : hints) {
    if (area.size.x > widestHint) area.CutLeft(DrawHint(desk, area.At(0, 0.5), hint) + space);
  }
}

void DrawAllKeys(const Desk& desk, Area area) {
  using S = Shortcut;
  const Hint hints[] = {{{S::play}, "play or pause"},
                        {{S::slower, S::faster}, "slower, faster"},
                        {{S::tickBack, S::tick}, "one tick back, forward"},
                        {{S::phaseBack, S::phase}, "one phase back, forward"},
                        {{S::callBack, S::call}, "one call back, forward"},
                        {{S::until}, "run until the next event"},
                        {{S::untilState, S::untilHit}, "until a state change, a hit"},
                        {{S::untilJoin, S::untilLeave}, "until a join, a removal"},
                        {{S::secondBack}, "rewind one second"},
                        {{S::start, S::end}, "the timeline's start, end"},
                        {{S::reset}, "reset the scene"},
                        {{S::scenes.front(), S::scenes.back()}, "a scene; with Shift, ten more"},
                        {{profile::lectureKey, profile::pauseKey}, "leave, back to the game"},
                        {{S::page}, "panel: scene, objects, rules"},
                        {{S::switches.begin(), S::switches.end()}, "the panel's switches"},
                        {{platform::Key::Enter}, "a slider: type, or use the arrows"},
                        {{S::select}, "select the next object"},
                        {{S::code}, "the scene's next function"},
                        {{S::scrollDown, S::scrollUp}, "scroll the code down, up"},
                        {{S::answer}, "show or hide a homework answer"},
                        {{S::layout}, "layout: both, code, picture"},
                        {{S::smallerText, S::largerText}, "smaller, larger text"},
                        {{S::theme}, "light or dark"},
                        {{S::save}, "save this moment"},
                        platform::inBrowser ? Hint{{S::link}, "copy a link to this moment"}
                                            : Hint{{S::shaders}, "reload the shaders"},
                        {{S::view}, "the avatar's view, or from outside"},
                        {{S::zoomIn, S::zoomOut}, "zoom in, out"},
                        {{profile::fullScreenKey}, "full screen"},
                        {{}, "The game's own keys steer the avatar."},
                        {{}, "Left button: select, pan, drag the probe."},
                        {{}, "Right button: turn the camera. Wheel: zoom."},
                        {{}, "Click or drag the timeline to go there."},
                        {{}, "Steering after a rewind starts a new branch."},
                        {{S::help}, "close this page"}};
  constexpr int rows = (std::size(hints) + 1) / 2;
  desk.board.Box(area, slateInk);
  area = area.Inset({area.size.x / 32, 8});
  for (int n = 0; const Hint& hint : hints) {
    const int column = n / rows, row = n++ % rows;
    DrawHint(desk, area.At(0.5 * column, (row + 0.5) / rows), hint, area.size.x / 2 - 16);
  }
}

}  // namespace lecture
