// The end screen's tally as an observer: of a game as it goes, or of one that is played again.
#pragma once
#include "replay/runner.h"
#include "ui/menus/tally.h"

namespace app {

class TallyCounter : public replay::TickObserver {
 public:
  explicit TallyCounter(ui::Tally& tally) : tally_(tally) {}

  void Ticked(const replay::Recording& /*game*/, const World& world) override {
    tally_.Count(world);
  }

 private:
  ui::Tally& tally_;
};

inline ui::Tally Recount(const replay::Recording& game) {
  ui::Tally tally;
  if (game.commands.empty()) return tally;
  TallyCounter counter(tally);
  World world = game.level->NewWorld();
  replay::Runner(game, {&counter}).RunTo(world, game.End());
  return tally;
}

}  // namespace app
