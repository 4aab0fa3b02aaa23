// The browser. The game runs in a worker, where it may block as it loads. web/worker.js makes its
// OpenGL context and its files, and calls the functions at the end of this file with the page's
// events, in place of GLUT.
#include <stb_image.h>

#include <map>
#include <utility>

#include "platform/os/os.h"
#include "platform/page.h"
#include "platform/system.h"
#include "platform/window.h"

namespace platform {

namespace fs = std::filesystem;

namespace {

// What the page has told. Its calls carry no pointer to the window.
struct Page {
  InputQueue queue;
  std::map<Key, std::string> labels;
  glm::ivec2 size{1};
  Vec2 look{0};
  bool focused = true, closing = false;
  bool hasPointer = false;  // or the player does without: the game's time waits for it
  bool changed = true;
  bool fresh = true;  // only in its first frame does a game say whether it wants the pointer
  std::function<void()> idle;
} page;

}  // namespace

std::vector<std::string> StartProcess(int argc, char** argv) { return {argv, argv + argc}; }
void CatchStopSignals() {}
std::optional<int> StopRequested() { return std::nullopt; }
void ReportFailure(const std::string& message) { TellPage("failure", message); }
fs::path ExecutablePath() { return "/game/blindside"; }
fs::path SettingsFolder() { return "/stored"; }
fs::path DataFolder() { return "/stored"; }
std::vector<fs::path> SystemFonts() { return {"/game/fonts/DejaVuSans.ttf"}; }
std::vector<fs::path> SystemMonoFonts() { return {"/game/fonts/DejaVuSansMono.ttf"}; }
SymbolFinder LoadOpenAl() { return {}; }
void MuteStderr(const std::function<void()>& work) { work(); }
std::vector<int> ThreadsNamed(const std::string& /*start*/) { return {}; }
void ConfineThread(int /*thread*/, Cores /*which*/) {}

// Other tabs' changes arrive between frames.
void WithFolderLocked(const fs::path& /*folder*/, const std::function<void()>& work) { work(); }

Gamepads::Gamepads() : started_(true) {}
Gamepads::~Gamepads() = default;

void Gamepads::Play(const Rumble& rumble) const {
  if (rumble.seconds > 0) TellPage("rumble", "", {rumble.left, rumble.right, rumble.seconds});
}

Window::Window(const WindowOptions& options)
    : options_(options), width_(page.size.x), height_(page.size.y) {}

Window::~Window() = default;

void Window::Run(Frame frame, std::function<void()> close) {
  frame_ = std::move(frame);
  close_ = std::move(close);
  gamepads_.emplace();
  lastFrame_ = Clock::now();
  page.idle = [this] {
    if (!quitting_ && !page.closing) Guard(&Window::Idle);
    if (!quitting_ && !page.closing) return;
    Guard(&Window::Close);
  };
  TellPage("running");
}

void Window::Idle() {
  constexpr double jitter = 0.002;  // of the display's refreshes
  const bool waiting = (std::exchange(page.fresh, false) || wantsMouse_) && !page.hasPointer;
  const bool news = std::exchange(page.changed, false);
  const Clock::time_point now = Clock::now();
  const double elapsed = std::chrono::duration<double>(now - lastFrame_).count();
  if (!news && elapsed < 1 / frameCap_ - jitter) return;
  lastFrame_ = now;
  if (news || page.queue.HasNews() || !(resting_ || waiting)) quietFrames_ = 0;
  if (quietFrames_ >= settleFrames) return;
  ++quietFrames_;

  PollForClose();
  Input input = page.queue.NextFrame();
  input.focused = page.focused;
  input.look = std::exchange(page.look, Vec2(0));
  const bool wanted = wantsMouse_;
  frame_(waiting ? 0 : elapsed, input);
  if (wantsMouse_ != wanted) TellPage("capture", "", {wantsMouse_ ? 1.0 : 0.0});
  TellPage("drawn");
}

void Window::Guard(void (Window::*step)()) noexcept {
  try {
    if (!closed_) (this->*step)();
  } catch (const std::bad_alloc&) {
    ReportFailure("there is not enough memory");
    quitting_ = true;
  } catch (const std::exception& failure) {
    ReportFailure(failure.what());
    quitting_ = true;
  }
}

void Window::Close() {
  closed_ = true;
  close_();
  TellPage("ended");
}

bool Window::PollForClose() {
  width_ = page.size.x, height_ = page.size.y;
  return false;
}

// The browser shows each frame itself, in step with the screen, and the user sizes its window.
void Window::Present() {}
void Window::SetSwapInterval(int /*refreshes*/) {}
void Window::SetSize(glm::ivec2 /*size*/) {}

void Window::SetTitle(const std::string& title) {
  if (std::exchange(options_.title, title) != title) TellPage("title", title);
}

void Window::SetFullScreen(bool on) {
  if (std::exchange(fullScreen_, on) != on) TellPage("fullScreen", "", {on ? 1.0 : 0.0});
}

std::string Window::KeyLabel(Key key) const {
  const bool known = VariesWithLayout(key) && page.labels.contains(key);
  return known ? page.labels.at(key) : std::string(KeyName(key));
}

extern "C" {

void on_frame() { page.idle(); }
void on_close() { page.closing = true; }
void on_pointer(double x, double y) { page.queue.MovePointer({x, y}); }
void on_look(double x, double y) { page.look += Vec2(x, y); }
void on_wheel(double notches) { page.queue.TurnWheel(notches); }
void on_sticks(double x, double y, double u, double v) { page.queue.MoveSticks({x, y}, {u, v}); }
void on_unplug() { page.queue.Unplug(); }

void on_key(const char* name, bool down) {
  if (const std::optional<Key> key = KeyNamed(name)) page.queue.AddKey(*key, down);
}

void on_label(const char* name, const char* label) {
  if (const std::optional<Key> key = KeyNamed(name)) page.labels[*key] = label;
}

void on_window(int width, int height, bool focused, bool hasPointer) {
  if (page.focused && !focused) page.queue.ReleaseAll();
  page.size = glm::max(glm::ivec2(width, height), 1);
  page.focused = focused, page.hasPointer = hasPointer, page.changed = true;
}

// A browser's own decompressor answers only later, and a file is wanted in the midst of a load.
int inflate_block(char* to, int room, const char* from, int size) {
  return stbi_zlib_decode_buffer(to, room, from, size);
}

}  // extern "C"

}  // namespace platform
