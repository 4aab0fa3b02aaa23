#include "app/screens/loading.h"

#include <future>
#include <mutex>
#include <thread>

#include "app/console.h"
#include "platform/page.h"
#include "render/gl/gl.h"

namespace app {

namespace {

// What the loading thread has to tell.
struct LoadNews {
  std::vector<std::string> notices;
  std::string stage;  // empty unless a new one has begun
  double done = 0;
};

struct LoadMailbox {
  void Notice(const std::string& line) {
    const std::lock_guard lock(mutex);
    news.notices.push_back(line);
  }

  void Progress(const std::string& stage, double done) {
    const std::lock_guard lock(mutex);
    news.stage = stage, news.done = done;
  }

  LoadNews Take() {
    const std::lock_guard lock(mutex);
    return std::exchange(news, {});
  }

  std::mutex mutex;
  LoadNews news;
};

}  // namespace

void ShowLoading(ScreenContext& context, const std::string& what, double share) {
  if (platform::inBrowser) return platform::TellPage("loading", what, {share});
  if (context.window.PollForClose()) throw LoadAbandoned();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  ui::ClearTo(ui::Ink::night);
  ui::Pen pen = context.BeginGui({}, 0);
  ui::DrawLoading(pen, what, share);
  context.gui->End();
  context.window.Present();
}

std::unique_ptr<Match> LoadInBackground(MatchLoader load, bool windowIsOpen,
                                        const std::function<ScreenContext&()>& context) {
  constexpr std::chrono::milliseconds pollTime(20);
  if (windowIsOpen) ShowLoading(context(), "Reading the level", 0);
  if constexpr (platform::inBrowser) {  // the whole game has a thread of its own
    return load({ConsoleFeedback().notice, [](const std::string& stage, double done) {
                   platform::TellPage("loading", stage, {done / 2});
                 }});
  }
  const auto mailbox = std::make_shared<LoadMailbox>();
  const io::Feedback sender{std::bind_front(&LoadMailbox::Notice, mailbox),
                            std::bind_front(&LoadMailbox::Progress, mailbox)};
  std::packaged_task<std::unique_ptr<Match>()> task(std::bind_front(std::move(load), sender));
  std::future<std::unique_ptr<Match>> match = task.get_future();
  std::thread(std::move(task)).detach();

  for (bool ready = false; !ready;) {
    ready = match.wait_for(pollTime) == std::future_status::ready;
    const LoadNews news = mailbox->Take();
    for (const std::string& line : news.notices) ConsoleFeedback().notice(line);
    if (!news.stage.empty() && !ready) {
      ShowLoading(context(), news.stage, news.done / 2);
      windowIsOpen = true;
    }
    if (windowIsOpen && context().window.PollForClose()) throw LoadAbandoned();
  }
  return match.get();
}

}  // namespace app
