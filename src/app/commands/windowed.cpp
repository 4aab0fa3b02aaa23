#include "app/commands/windowed.h"

#include <iostream>

#include "app/commands/screenshot.h"
#include "app/console.h"
#include "app/session.h"
#include "platform/system.h"

namespace app {

// The level or replay that the options name. A lecture takes a replay whole, and checked.
static std::unique_ptr<Match> LoadMatch(Options options, const std::filesystem::path& assets,
                                        const io::Feedback& feedback) {
  const bool lecture = options.mode == Options::Mode::Lecture || !options.scene.empty();
  if (lecture) {
    options.level = options.scene.empty() ? firstScene : options.scene;
    options.ticks.reset();
  }
  auto match = std::make_unique<Match>(options, assets, feedback);
  if (lecture) {
    lecture::CheckScene(match->GetLevel(), options.replay.empty() ? options.level : options.replay,
                        assets);
  }
  while (lecture && match->GetReplay() && !match->Over()) match->Tick();
  return match;
}

int RunWindowed(const Options& options) {
  const std::filesystem::path assets = platform::AssetsFolder();
  if (options.list) {
    std::cout << lecture::ListScenes(assets);
  } else if (options.mode == Options::Mode::Screenshot) {
    Screenshot(options, LoadMatch(options, assets, ConsoleFeedback()), assets);
  } else {
    // A bad file is refused before any window opens. A long load opens it, to show progress.
    std::optional<Session> session;
    const auto opened = [&]() -> Session& {
      return session ? *session : session.emplace(options, assets);
    };
    io::Feedback feedback = ConsoleFeedback();
    feedback.progress = [&](const std::string& what, double done) {
      opened().ShowLoading(what, done / 2);
    };
    const bool title = options.mode == Options::Mode::Title;
    std::unique_ptr<Match> match = title ? nullptr : LoadMatch(options, assets, feedback);
    opened().Run(std::move(match));
  }
  return 0;
}

}  // namespace app
