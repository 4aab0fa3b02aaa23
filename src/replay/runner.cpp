#include "replay/runner.h"

namespace replay {

Runner::Runner(const Recording& game, std::vector<TickObserver*> observers)
    : game_(game), observers_(std::move(observers)) {
  std::erase(observers_, nullptr);
}

void Runner::Tick(World& world, const Command& live) const {
  std::vector<Observer> watching;
  for (TickObserver* observer : observers_) {
    if (Observer calls = observer->Calls()) watching.push_back(std::move(calls));
  }
  const auto tellAll = [&](const World& seen, const Call& call) {
    for (const Observer& calls : watching) calls(seen, call);
  };

  ChangeRules(world.tick + 1, world.rules);
  const Command command = world.tick < game_.End() ? game_.commands[world.tick] : live;
  world.Tick(command, watching.empty() ? Observer() : Observer(tellAll));
  for (TickObserver* observer : observers_) observer->Ticked(game_, world);
}

void Runner::RunTo(World& world, int tick) const {
  while (world.tick < tick) Tick(world);
}

Rules Runner::NextRules(const World& world) const {
  Rules rules = world.rules;
  ChangeRules(world.tick + 1, rules);
  return rules;
}

void Runner::ChangeRules(int tick, Rules& rules) const {
  for (const RuleChange& change : game_.ChangesAt(tick)) {
    if (const auto* rule = campaign::FindTunable(change.name)) rule->Set(rules, change.value);
  }
}

}  // namespace replay
