#include "ui/hud/statistics.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "profile/settings.h"

namespace ui {

void Statistics::AddFrame(double seconds) {
  constexpr double period = 0.5;
  growing_.frameSeconds += seconds;
  ++growing_.frames;
  if (growing_.frameSeconds >= period) shown_ = std::exchange(growing_, {});
}

void Statistics::AddTick(double seconds) {
  growing_.tickSeconds += seconds;
  ++growing_.ticks;
}

static std::string MeanMilliseconds(double seconds, int count) {
  return Fixed(1000 * seconds / std::max(count, 1), 2) + " ms";
}

void Statistics::Draw(Pen& pen, const render::Renderer& renderer) const {
  constexpr double width = 230, line = 21;
  const int preset = static_cast<int>(renderer.ChosenQuality());
  const std::pair<const char*, std::string> figures[] = {
      {"Frames a second", Grouped(std::lround(shown_.frames / std::max(shown_.frameSeconds, 0.1)))},
      {"Frame", MeanMilliseconds(shown_.frameSeconds, shown_.frames)},
      {"Tick", MeanMilliseconds(shown_.tickSeconds, shown_.ticks)},
      {"Triangles", Grouped(renderer.LastStats().triangles)},
      {"Draw calls", Grouped(renderer.LastStats().drawCalls)},
      {"Quality", std::string(profile::qualityNames.begin()[preset])},
      {"Resolution", Grouped(std::lround(100 * renderer.Resolution())) + "%"}};
  Vec2 at(pen.Size().x - width - 20, 130);
  const Ink dusk = Ink::night.Faded(0.7);
  pen.Fade(at, {width, line * (std::size(figures) + 1)}, dusk, dusk);
  for (const auto& [label, value] : figures) {
    at.y += line;
    pen.Text(at + Vec2(12, 0), label, {.ink = Ink::ash, .scale = 0.85});
    pen.Text(at + Vec2(width - 12, 0), value, {Face::Mono, Ink::bone, Align::Right, 0.9});
  }
}

}  // namespace ui
