// The one place that ticks a world along a recording. Play, replays and the lecture all come
// through here, so they cannot disagree on when a changed rule takes effect.
#pragma once
#include <vector>

#include "engine/world.h"
#include "replay/recording.h"

namespace replay {

class TickObserver {
 public:
  virtual ~TickObserver() = default;

  // For the next tick's calls, which cost much more to watch than the tick as a whole.
  virtual Observer Calls() { return {}; }
  virtual void Ticked(const Recording& /*game*/, const World& /*world*/) {}
};

// It has no state of its own: the world's tick says where in the recording it stands.
class Runner {
 public:
  // The observers hear of each tick in this order. Null ones are left out.
  explicit Runner(const Recording& game, std::vector<TickObserver*> observers = {});

  // One tick, by the recorded command if there is one, and else by `live`.
  void Tick(World& world, const Command& live = {}) const;
  void RunTo(World& world, int tick) const;

  Rules NextRules(const World& world) const;

 private:
  void ChangeRules(int tick, Rules& rules) const;

  const Recording& game_;
  std::vector<TickObserver*> observers_;
};

}  // namespace replay
