#include "lecture/stepping/timeline.h"

#include <cmath>

#include "engine/particle_system.h"
#include "lecture/explain.h"
#include "replay/hash.h"

namespace lecture {

// What a copy takes, generously. The level and the ground are shared, and cost nothing.
static std::size_t BytesOf(const World& world) {
  constexpr std::size_t largestObject = 768;
  std::size_t bytes = sizeof(World) + world.events.size() * sizeof(Event);
  for (const auto& object : world.objects) {
    const auto* cloud = dynamic_cast<const ParticleSystem*>(&*object);
    bytes += largestObject + (cloud != nullptr ? cloud->particles.size() * sizeof(Particle) : 0);
  }
  return bytes;
}

static void CutAfter(int tick, replay::Recording& recording) {
  recording.commands.resize(tick);
  recording.hashes.erase(recording.hashes.upper_bound(tick), recording.hashes.end());
  std::erase_if(recording.changes, [&](const replay::RuleChange& c) { return c.tick > tick + 1; });
}

Timeline::Timeline(replay::Recording recording, std::size_t budget)
    : recording_(std::move(recording)),
      before_(recording_.level->NewWorld()),
      now_(before_),
      budget_(budget) {
  copies_.emplace(0, now_);
  while (now_.tick < End()) {
    RunRecorded();
    Remember();
  }
  Seek(End());
}

void Timeline::ApplyChanges(int tick, Rules& rules) const {
  for (const replay::RuleChange& change : recording_.ChangesAt(tick)) change.ApplyTo(rules);
}

void Timeline::RunRecorded() {
  ApplyChanges(now_.tick + 1, now_.rules);
  now_.Tick(recording_.commands[now_.tick]);
}

// Notes a tick that has run for the first time.
void Timeline::Remember() {
  for (const Event& event : now_.events) {
    std::string text = Explain(event, now_);
    if (!text.empty()) marks_.push_back({now_.tick, event.kind, event.id, std::move(text)});
  }
  if (now_.tick % std::lround(now_.rules.tickRate) == 0)
    recording_.hashes[now_.tick] = replay::Hash(now_);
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
  while (now_.tick < tick - 1) RunRecorded();
  Advance({});
}

void Timeline::Advance(const Command& live) {
  const bool fresh = now_.tick == End();
  if (fresh) recording_.commands.push_back(live);
  before_ = now_;
  RunRecorded();
  before_.rules = now_.rules;
  if (fresh) Remember();
}

void Timeline::Branch() {
  CutAfter(now_.tick, recording_);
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

Rules Timeline::NextRules() const {
  Rules rules = now_.rules;
  ApplyChanges(now_.tick + 1, rules);
  return rules;
}

replay::Recording Timeline::Past() const {
  replay::Recording past = recording_;
  CutAfter(now_.tick, past);
  if (now_.tick > 0) past.hashes[now_.tick] = replay::Hash(now_);
  return past;
}

}  // namespace lecture
