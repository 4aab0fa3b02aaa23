#include "app/commands/play.h"

#include <cstdlib>
#include <iostream>

#include "app/console.h"
#include "app/session.h"
#include "platform/page.h"
#include "platform/system.h"

namespace app {

static int RunSession(const DisplayOptions& display, const LogOptions& log,
                      const std::filesystem::path& assets,
                      const std::function<void(Session&)>& start) {
  auto files = std::make_unique<replay::RecordingFiles>(io::ToPath(log.record), ConsoleFeedback());
  bool abandoned = false;
  try {
    auto session = std::make_unique<Session>(display, log, assets, *files);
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

int OpenTitle(const TitleOptions& options, const std::filesystem::path& assets) {
  return RunSession(options.display, {}, assets, [](Session& session) { session.ShowTitle(); });
}

int OpenGame(const PlayOptions& options, const std::filesystem::path& assets) {
  return RunSession(options.display, options.log, assets,
                    [&](Session& session) { session.StartGame(options.game); });
}

int OpenLecture(const LectureOptions& options, const std::filesystem::path& assets) {
  if (options.list) {
    std::cout << lecture::ListScenes(assets, CourseOf(options.game.level, assets));
    return 0;
  }
  return RunSession(options.display, options.log, assets, [&](Session& session) {
    session.StartLecture(options.game, options.settings);
  });
}

}  // namespace app
