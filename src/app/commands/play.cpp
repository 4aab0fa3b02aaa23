// The commands that open the window: the title menu, `play` and `lecture`.
#include <cstdlib>
#include <iostream>

#include "app/commands/commands.h"
#include "app/console.h"
#include "app/session.h"
#include "lecture/scenes.h"
#include "platform/page.h"
#include "platform/system.h"

namespace app {

static int RunSession(const Options& options, const std::filesystem::path& assets,
                      const std::function<void(Session&)>& start) {
  auto files =
      std::make_unique<replay::RecordingFiles>(io::ToPath(options.record), ConsoleFeedback());
  bool abandoned = false;
  try {
    auto session = std::make_unique<Session>(options, assets, *files);
    start(*session);
    session->Run();
    if constexpr (platform::inBrowser) {  // the frames come after main has returned
      static const std::pair kept(std::move(files), std::move(session));
      return 0;
    }
  } catch (const LoadAbandoned&) {
    abandoned = true;
  }
  files->Close();
  const int status = platform::StopRequested().value_or(0);
  if (!abandoned) return status;
  std::cout.flush();
  std::_Exit(status);  // the load still runs, and must not see the statics destroyed
}

int OpenTitle(const Options& options, const std::filesystem::path& assets) {
  return RunSession(options, assets, [](Session& session) { session.ShowTitle(); });
}

int OpenGame(const Options& options, const std::filesystem::path& assets) {
  return RunSession(options, assets, [&](Session& session) { session.StartGame(options.game); });
}

int OpenLecture(const Options& options, const std::filesystem::path& assets) {
  if (options.list) {
    std::cout << lecture::ListScenes(assets, lecture::CourseOf(options.game.level, assets));
    return 0;
  }
  return RunSession(options, assets, [&](Session& session) {
    session.StartLecture(options.game, options.settings);
  });
}

}  // namespace app
