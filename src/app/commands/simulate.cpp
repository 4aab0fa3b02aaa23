// The `simulate` command: a game with no window, as fast as it can run. It ends when the game is
// decided, when its ticks or its replay run out, or else after 30 minutes.
#include "app/commands/commands.h"
#include "app/console.h"
#include "app/match.h"
#include "app/outputs.h"
#include "platform/system.h"

namespace app {

int Simulate(const Options& options, const std::filesystem::path& assets) {
  constexpr double longestGameSeconds = 30 * 60;
  replay::RecordingFiles files(io::ToPath(options.record), ConsoleFeedback());
  Match match(options.game, assets, std::max(options.trace, replay::TraceDetail::End),
              ConsoleFeedback());
  RefuseInputAsOutput("--record", options.record, match.Inputs());
  if (files.Wanted()) platform::CatchStopSignals();  // so that none comes in the midst of a write

  // This game can be run again at any time, so it replaces a file only once it has ended well.
  const bool deferred = files.WouldReplace();
  if (!deferred) match.RecordIn(files);
  const World& world = match.GetWorld();
  const bool openEnded = !options.game.ticks && options.game.replay.empty();
  try {
    while (!match.Over() && world.outcome == Outcome::Running) {
      if (openEnded && world.tick >= longestGameSeconds * world.rules.tickRate) break;
      if (const std::optional<int> status = platform::StopRequested()) return *status;
      match.Tick();
    }
  } catch (const replay::Divergence&) {
    match.Finish();
    throw;
  }
  match.Finish();
  if (deferred) match.RecordAtOnce(files);
  files.Close();
  return 0;
}

}  // namespace app
