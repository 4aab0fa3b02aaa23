#include "lecture/stepping/stepper.h"

#include <chrono>

#include "replay/runner.h"

namespace lecture {

static Station StationOf(Phase phase) {
  constexpr std::array stations = {Station::Control, Station::Interact, Station::Animate};
  return stations[static_cast<int>(phase)];
}

void Stepper::RunAgain(const Observer& observer) const {
  struct CallWatcher : replay::TickObserver {
    Observer Calls() override { return calls; }
    Observer calls;
  } watcher;
  watcher.calls = observer;
  World copy = timeline_.Before();
  replay::Runner(timeline_.Recorded(), {&watcher}).Tick(copy);
}

const std::vector<Step>& Stepper::Steps() {
  const World& now = timeline_.Now();
  if (!steps_.empty()) return steps_;
  seconds_ = {};
  if (now.tick == 0) return steps_;

  using Clock = std::chrono::steady_clock;
  Clock::time_point last;
  steps_.push_back({Station::Input, now.player});
  RunAgain([&](const World& world, const Call& call) {
    if (call.done) {
      const Station station = StationOf(call.phase);
      seconds_[static_cast<int>(station)] +=
          std::chrono::duration<double>(Clock::now() - last).count();
      steps_.push_back({station, call.object->id, call.other != nullptr ? call.other->id : nobody,
                        static_cast<int>(world.events.size())});
    }
    // What lies between two calls, such as the broad phase, counts toward the second.
    if (call.done || steps_.size() == 1) last = Clock::now();
  });
  const int events = static_cast<int>(now.events.size());
  steps_.push_back({Station::Settle, nobody, nobody, events});
  for (const auto& object : now.objects)
    steps_.push_back({Station::Draw, object->id, nobody, events});
  return steps_;
}

void Stepper::MoveTo(int index) {
  index_ = index;
  moment_.reset();
}

void Stepper::NextTick() {
  timeline_.Advance(live_());
  steps_.clear();
  MoveTo(atRest);
}

void Stepper::Seek(int tick) {
  timeline_.Seek(tick);
  steps_.clear();
  MoveTo(atRest);
}

void Stepper::Finish() {
  if (index_ != atRest) MoveTo(atRest);
}

void Stepper::Forward(Stride stride) {
  if (stride == Stride::Tick) return index_ == atRest ? NextTick() : Finish();
  if (index_ == atRest) NextTick();
  const std::vector<Step>& steps = Steps();
  const int count = static_cast<int>(steps.size());
  int next = index_ + 1;
  while (stride == Stride::Phase && next + 1 < count &&
         steps[next + 1].station == steps[next].station) {
    ++next;
  }
  MoveTo(next < count ? next : atRest);
}

void Stepper::Back(Stride stride) {
  const int tick = timeline_.Now().tick;
  if (stride == Stride::Tick || index_ == 0 || tick == 0) return Seek(tick - 1);
  const std::vector<Step>& steps = Steps();
  if (index_ == atRest) return MoveTo(static_cast<int>(steps.size()) - 1);
  int previous = index_ - 1;
  while (stride == Stride::Phase && steps[previous].station == steps[index_].station) --previous;
  MoveTo(previous);
}

std::optional<Event> Stepper::StopAt(const Wanted& wanted, int firstEvent) {
  const std::vector<Event>& events = timeline_.Now().events;
  const auto event =
      std::ranges::find_if(events.begin() + firstEvent, events.end(), wanted, &Event::kind);
  if (event == events.end()) return std::nullopt;
  const auto cause = std::ranges::upper_bound(Steps(), event - events.begin(), {}, &Step::events);
  MoveTo(static_cast<int>(cause - steps_.begin()));
  return *event;
}

std::optional<Event> Stepper::RunUntil(const Wanted& wanted, int mostTicks) {
  const int tick = timeline_.Now().tick, end = timeline_.End(), index = index_;
  std::optional<Event> event;
  if (index != atRest) event = StopAt(wanted, Steps()[index].events);
  while (!event && timeline_.Now().tick < tick + mostTicks) {
    NextTick();
    event = StopAt(wanted, 0);
  }
  if (event) return event;

  Seek(end);
  timeline_.Branch();
  Seek(tick);
  MoveTo(index);
  return std::nullopt;
}

const Moment& Stepper::Here() {
  if (moment_) return *moment_;
  const std::vector<Step>& steps = Steps();
  const World& now = timeline_.Now();
  const Step step =
      index_ == atRest ? Step{.events = static_cast<int>(now.events.size())} : steps[index_];
  Moment& moment = moment_.emplace(Moment{
      step, step.station == Station::Draw ? now : timeline_.Before(), now, 0, {}, {}, seconds_});
  for (int index = 0; index < std::ssize(steps); ++index) {
    const int station = static_cast<int>(steps[index].station);
    ++moment.steps[station];
    if (index <= index_) ++moment.done[station];
  }

  // The observer hears of call k as sighting 2k - 1 before it, and as 2k after it. The input is
  // step 0, and the joins and removals follow the last call.
  if (step.station != Station::Idle && step.station != Station::Draw) {
    const int before = 2 * index_ - (step.station == Station::Settle ? 2 : 1);
    const int after = std::max(2 * index_, 1);
    int sighting = 0;
    RunAgain([&](const World& world, const Call& /*call*/) {
      if (++sighting == before) moment.before = world;
      if (sighting == after) moment.after = world;
    });
  }
  moment.drawn = step.station == Station::Draw ? moment.done[static_cast<int>(Station::Draw)]
                                               : static_cast<int>(moment.after.objects.size());
  return moment;
}

}  // namespace lecture
