// A cursor that moves through a timeline one call at a time. The tick itself never pauses: to show
// a call, the stepper runs the real tick on a copy of the world, and keeps what the observer sees.
#pragma once
#include <array>
#include <functional>

#include "lecture/stepping/timeline.h"

namespace lecture {

// The parts of one turn of the loop. Between turns it rests in the idle callback.
enum class Station { Idle, Input, Control, Interact, Animate, Settle, Draw };
inline constexpr int stationCount = static_cast<int>(Station::Draw) + 1;

struct Step {
  Station station = Station::Idle;
  Id object = nobody, other = nobody;
  int events = 0;  // how many the tick has had when this step is done
};

// The world on both sides of a step. At rest, that is on both sides of the whole tick.
struct Moment {
  Step step;
  World before, after;
  int drawn;  // how many of the objects are in the picture

  // For each station: how many steps it has, how many are done, and the seconds that it takes.
  std::array<int, stationCount> steps{}, done{};
  std::array<double, stationCount> seconds{};
};

class Stepper {
 public:
  enum class Stride { Call, Phase, Tick };
  using Wanted = std::function<bool(Event::Kind)>;

  // `live` gives the command for a tick that the timeline has not recorded.
  Stepper(Timeline& timeline, std::function<Command()> live)
      : timeline_(timeline), live_(std::move(live)) {}

  void Forward(Stride stride);
  void Back(Stride stride);
  void Seek(int tick);
  void Finish();  // the tick that it stands in

  // Stops after the very call that causes a wanted event, and returns that. If `mostTicks` go by
  // without one, it leaves everything as it was.
  std::optional<Event> RunUntil(const Wanted& wanted, int mostTicks);

  const Moment& Here();

  // How many steps of this tick are done, or 0 at rest.
  int Place() const { return index_ + 1; }
  void GoTo(int place) { MoveTo(std::min(place, static_cast<int>(Steps().size())) - 1); }

 private:
  static constexpr int atRest = -1;

  void MoveTo(int index);
  void NextTick();
  const std::vector<Step>& Steps();
  std::optional<Event> StopAt(const Wanted& wanted, int firstEvent);
  void RunAgain(const Observer& observer) const;

  Timeline& timeline_;
  std::function<Command()> live_;
  int index_ = atRest;  // in the steps of the timeline's last tick

  // Worked out when first asked for, so that running freely pays for neither.
  std::vector<Step> steps_;
  std::array<double, stationCount> seconds_{};
  std::optional<Moment> moment_;
};

}  // namespace lecture
