#include "app/commands/simulate.h"

namespace app {

void Simulate(const Options& options, const std::filesystem::path& assets,
              const io::Feedback& feedback) {
  constexpr double longestGameSeconds = 30 * 60;
  Match match(options, assets, feedback);
  const World& world = match.GetWorld();
  const bool openEnded = !options.ticks && !match.GetReplay();
  try {
    while (!match.Over() && world.outcome == Outcome::Running) {
      if (openEnded && world.tick >= longestGameSeconds * world.rules.tickRate) break;
      match.Tick();
    }
  } catch (const Divergence&) {
    match.Finish();
    throw;
  }
  match.Finish();
}

}  // namespace app
