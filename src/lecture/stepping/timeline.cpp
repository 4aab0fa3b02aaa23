#include "lecture/stepping/timeline.h"

#include "engine/particle_system.h"
#include "lecture/explain.h"

namespace lecture {

// What a copy takes, generously. The level and the ground are shared, and cost nothing.
static std::size_t BytesOf(const World& world) {
  constexpr std::size_t largestObject = 768;
  std::size_t bytes =
      sizeof(World) + world.events.size() * sizeof(Event) + world.places.size() * sizeof(int);
  for (const auto& object : world.objects) {
    const auto* cloud = dynamic_cast<const ParticleSystem*>(&*object);
    bytes += largestObject + (cloud != nullptr ? cloud->particles.size() * sizeof(Particle) : 0);
  }
  return bytes;
}

Timeline::Timeline(replay::Recording recording, std::size_t budget)
    : recording_(std::move(recording)),
      before_(recording_.level->NewWorld()),
      now_(before_),
      budget_(budget) {
  copies_.emplace(0, now_);
  while (now_.tick < End()) {
    replay::Runner(recording_).Tick(now_);
    Remember();
  }
  Seek(End());
}

// Notes a tick that has run for the first time.
void Timeline::Remember() {
  for (const Event& event : now_.events) {
    std::string text = Explain(event, now_);
    if (!text.empty()) marks_.push_back({now_.tick, event.kind, event.id, std::move(text)});
  }
  recording_.Note(now_);
  if (now_.tick % spacing_ != 0) return;

  bytes_ += BytesOf(copies_.emplace(now_.tick, now_).first->second);
  while (bytes_ > budget_) {
    spacing_ *= 2;
    std::erase_if(copies_, [&](const auto& copy) {
      const bool dropped = copy.first % spacing_ != 0;
      if (dropped) bytes_ -= BytesOf(copy.second);
      return dropped;
    });
  }
}

void Timeline::Seek(int tick) {
  tick = std::clamp(tick, 0, End());
  if (tick == 0) {
    before_ = now_ = Start();
    return;
  }
  const World& copy = std::prev(copies_.lower_bound(tick))->second;
  if (now_.tick >= tick || now_.tick < copy.tick) now_ = copy;
  replay::Runner(recording_).RunTo(now_, tick - 1);
  Advance({});
}

void Timeline::Advance(const Command& live) {
  const bool fresh = now_.tick == End();
  if (fresh) recording_.commands.push_back(live);
  before_ = now_;
  replay::Runner(recording_).Tick(now_);
  before_.rules = now_.rules;
  if (fresh) Remember();
}

void Timeline::Branch() {
  recording_.CutAfter(now_.tick);
  told_ = std::min(told_, now_.tick);
  while (!marks_.empty() && marks_.back().tick > now_.tick) marks_.pop_back();
  while (copies_.rbegin()->first > now_.tick) {
    bytes_ -= BytesOf(copies_.extract(std::prev(copies_.end())).mapped());
  }
}

void Timeline::Change(const campaign::Tunable& tunable, double value) {
  Branch();
  const replay::RuleChange change{now_.tick + 1, std::string(tunable.name),
                                  std::clamp(value, tunable.low, tunable.high)};
  std::erase_if(recording_.changes, [&](const replay::RuleChange& earlier) {
    return earlier.tick == change.tick && earlier.name == change.name;
  });
  recording_.changes.push_back(change);
}

void Timeline::Tell(replay::TickObserver& observer) {
  const int last = recording_.decided.value_or(End());
  if (told_ >= last) return;
  World world = std::prev(copies_.upper_bound(told_))->second;
  replay::Runner(recording_).RunTo(world, std::exchange(told_, last));
  replay::Runner(recording_, {&observer}).RunTo(world, last);
}

Rules Timeline::NextRules() const { return replay::Runner(recording_).NextRules(now_); }

replay::Recording Timeline::Past() const {
  replay::Recording past = recording_;
  past.CutAfter(now_.tick);
  return past;
}

}  // namespace lecture
