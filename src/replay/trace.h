// The trace: what happens in a game, as JSON Lines.
#pragma once
#include <ostream>

#include "replay/runner.h"

namespace replay {

// Each includes those before it.
enum class TraceDetail { None, End, Events, Calls };

class Tracer : public TickObserver {
 public:
  Tracer(std::ostream& out, TraceDetail detail) : out_(out), detail_(detail) {}

  bool TellsOfTicks() const { return detail_ >= TraceDetail::Events; }
  Observer Calls() override;
  void Ticked(const Recording& game, const World& world) override;
  void End(const World& world) const;

 private:
  void PrintNewEvents(const World& world);

  std::ostream& out_;
  TraceDetail detail_;
  std::size_t printed_ = 0;  // of this tick's events
};

}  // namespace replay
