#include "platform/window.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "io/failure.h"
#include "platform/glut.h"
#include "platform/os/os.h"
#include "platform/system.h"

namespace platform {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr auto restingPollTime = 15ms;

// GLUT's callbacks carry no pointer to their owner.
static Window* theWindow = nullptr;

static void LoadOpenGl() {
  glewExperimental = GL_TRUE;
  const GLenum status = glewInit();
  // Under Wayland GLEW finds every function that we need, and then misses GLX.
  const bool loaded = status == GLEW_OK || status == GLEW_ERROR_NO_GLX_DISPLAY;
  // Windows hands out an old context rather than none.
  if (!loaded || !GLEW_VERSION_3_3) {
    ShutDownGlut();
    throw io::Failure(needsOpenGl);
  }
  glGetError();  // GLEW asks a question that a core profile forbids
}

static std::optional<Key> KeyOfButton(int button) {
  constexpr int back = 7, forward = 8;  // X11's numbers, less one
  switch (button) {
    case GLUT_LEFT_BUTTON: return Key::MouseLeft;
    case GLUT_MIDDLE_BUTTON: return Key::MouseMiddle;
    case GLUT_RIGHT_BUTTON: return Key::MouseRight;
    case back: return Key::MouseBack;
    case forward: return Key::MouseForward;
    default: return std::nullopt;
  }
}

Window::Window(const WindowOptions& options)
    : options_(options), width_(options.width), height_(options.height) {
  PrepareDisplay();
  if (options.visible) CatchStopSignals();  // before anyone can see the window
  OpenGlutWindow(options, [] {
    if (theWindow) theWindow->Guard(&Window::Close);
  });
  LoadOpenGl();
  native_ = AttachNativeWindow(queue_);
  theWindow = this;
  RegisterCallbacks();
  if (options.visible) {
    PollForClose();
    SetSwapInterval(1);
  } else {
    HideGlutWindow();
  }
}

Window::~Window() {
  theWindow = nullptr;
  native_.reset();
  ShutDownGlut();
}

void Window::RegisterCallbacks() {
  const auto onMotion = [](int x, int y) {
    if (!theWindow->capturedAt_) theWindow->queue_.MovePointer({x, y});
  };
  glutMotionFunc(onMotion);
  glutPassiveMotionFunc(onMotion);
  glutMouseFunc([](int button, int state, int x, int y) {
    constexpr int wheelUp = 3, wheelDown = 4;
    InputQueue& queue = theWindow->queue_;
    // On Windows the wheel's x and y are the screen's, so only a button moves the pointer.
    if (const std::optional<Key> key = KeyOfButton(button)) {
      queue.MovePointer({x, y});
      queue.AddKey(*key, state == GLUT_DOWN);
    }
    if (button == wheelUp && state == GLUT_DOWN) queue.TurnWheel(1);
    if (button == wheelDown && state == GLUT_DOWN) queue.TurnWheel(-1);
  });
  glutReshapeFunc([](int width, int height) {
    theWindow->width_ = std::max(width, 1);
    theWindow->height_ = std::max(height, 1);
  });
  glutVisibilityFunc([](int state) { theWindow->shown_ = state == GLUT_VISIBLE; });
  glutDisplayFunc([] { theWindow->quietFrames_ = 0; });
}

void Window::Run(Frame frame, std::function<void()> close) {
  frame_ = std::move(frame);
  close_ = std::move(close);
  gamepads_.emplace();
  lastFrame_ = Clock::now();
  glutIdleFunc([] { theWindow->Guard(theWindow->quitting_ ? &Window::Close : &Window::Idle); });
  RunGlutUntil(closed_);
  if (thrown_) std::rethrow_exception(thrown_);
}

// GLUT calls this whenever it has no event to deliver.
void Window::Idle() {
  if (!WaitForFrame()) return;
  const auto now = Clock::now();
  const Seconds elapsed = now - lastFrame_;
  lastFrame_ = now;
  frame_(elapsed.count(), ReadInput());  // the ticks that are due, then one picture
  Present();
}

void Window::Present() { glutSwapBuffers(); }

bool Window::PollForClose() {
  if (closed_) return true;
  pumping_ = true;
  native_->PumpEvents();
  pumping_ = false;
  PollSystem();
  if (quitting_) return true;
  width_ = std::max(glutGet(GLUT_WINDOW_WIDTH), 1);
  height_ = std::max(glutGet(GLUT_WINDOW_HEIGHT), 1);
  return false;
}

void Window::PollSystem() {
  native_->Poll();
  if (native_->CloseRequested() || StopRequested()) Quit();
}

// An exception must not pass through GLUT, which is C. The first is kept for Run to throw.
void Window::Guard(void (Window::*step)()) noexcept {
  try {
    if (!closed_ && !pumping_) (this->*step)();
  } catch (...) {
    if (!thrown_) thrown_ = std::current_exception();
    quitting_ = true;
  }
}

void Window::Close() {
  closed_ = true;
  UpdateCapture(false);
  LeaveGlutLoop();
  if (close_) close_();
}

// Sleeps off the time that the frame cap leaves, and says whether there is a reason to draw.
bool Window::WaitForFrame() {
  std::this_thread::sleep_for(Seconds(1 / frameCap_) - (Clock::now() - lastFrame_));
  PollSystem();
  const bool focused = shown_ && native_->Focused();
  const bool focusChanged = std::exchange(focused_, focused) != focused;
  if (focusChanged && !focused) queue_.ReleaseAll();
  gamepads_->Poll(queue_, focused);
  const bool moving = shown_ && !resting_;
  if (moving || focusChanged || queue_.HasNews()) quietFrames_ = 0;
  UpdateCapture(wantsMouse_ && focused);

  if (quietFrames_ < settleFrames) return !quitting_;
  lastFrame_ = Clock::now();  // do not count the pause as game time
  std::this_thread::sleep_for(restingPollTime);
  return false;
}

Input Window::ReadInput() {
  ++quietFrames_;
  Input input = queue_.NextFrame();
  input.focused = focused_;
  if (capturedAt_) input.look = TakeMouseMotion();
  return input;
}

void Window::UpdateCapture(bool on) {
  if (on == capturedAt_.has_value()) return;
  glutSetCursor(on ? GLUT_CURSOR_NONE : GLUT_CURSOR_INHERIT);
  // A grab would outlast a breakpoint, and leave no mouse for the debugger.
  native_->Grab(on && !UnderDebugger());
  capturedAt_.reset();
  if (!on) return;
  capturedAt_ = native_->Corner() + Vec2(width_ / 2, height_ / 2);
  native_->ShiftPointer(*capturedAt_ - native_->Pointer());
  native_->CollectRawMotion();
  queue_.ForgetLook();  // what the mouse did while it was free turns nothing
}

// The pointer goes back to the centre by an offset, not to a place, so that motion between reading
// and shifting it still counts. It does so only from afar: a remote desktop may ignore the shift.
Vec2 Window::TakeMouseMotion() {
  constexpr double leash = 0.125;  // of the window's height
  const Vec2 pointer = native_->Pointer();
  native_->CollectRawMotion();
  const Vec2 motion = queue_.TakeLook(pointer - *capturedAt_);
  const Vec2 centre = native_->Corner() + Vec2(width_ / 2, height_ / 2);
  capturedAt_ = glm::distance(pointer, centre) > leash * height_ ? centre : pointer;
  if (*capturedAt_ != pointer) native_->ShiftPointer(centre - pointer);
  return motion;
}

void Window::SetSwapInterval(int refreshes) {
  if (std::exchange(swapInterval_, refreshes) != refreshes) native_->SetSwapInterval(refreshes);
}

void Window::SetSize(glm::ivec2 size) {
  if (fullScreen_ || size == glm::ivec2(options_.width, options_.height)) return;
  options_.width = size.x, options_.height = size.y;
  glutReshapeWindow(size.x, size.y);
}

void Window::SetTitle(const std::string& title) {
  if (std::exchange(options_.title, title) != title) glutSetWindowTitle(title.c_str());
}

void Window::SetFullScreen(bool on) {
  if (std::exchange(fullScreen_, on) == on) return;
  if (on) {
    glutFullScreen();
  } else {
    LeaveGlutFullScreen(options_.width, options_.height);
  }
}

std::string Window::KeyLabel(Key key) const {
  char32_t c = VariesWithLayout(key) ? native_->Character(key) : 0;
  // Latin-1 keeps its capitals a fixed distance below its small letters.
  if ((c >= U'a' && c <= U'z') || (c >= U'à' && c <= U'þ')) c -= U'a' - U'A';
  if (c > U' ' && c <= U'~') return {static_cast<char>(c)};
  if (c >= U'¡' && c <= U'ÿ') {
    return {static_cast<char>(0xC0 | c >> 6), static_cast<char>(0x80 | (c & 0x3F))};
  }
  return std::string(KeyName(key));  // keyboards of other scripts print the US letters too
}

}  // namespace platform
