// The GLUT window with its OpenGL 3.3 core context. GLUT owns the main loop; its idle callback
// hands the application the real time that has passed, and the input, once a frame.
#pragma once
#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "platform/gamepads.h"

namespace platform {

class NativeWindow;

struct WindowOptions {
  std::string title = "Blindside";
  int width = 1280;
  int height = 720;
  bool visible = true;  // a hidden window only lends its context: draw into a framebuffer object
  bool depthBuffer = true;
};

// One at a time. The context is current from the constructor until Run's `close` has returned or,
// with no Run, until the destructor.
class Window {
 public:
  using Frame = std::function<void(double elapsedSeconds, const Input& input)>;

  explicit Window(const WindowOptions& options = {});  // throws io::Failure
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  // Calls `frame` and shows what it drew, until Quit, the close button, a stop signal (see
  // CatchStopSignals) or an exception. Then it calls `close` once, which must free every GL object,
  // and throws what either has thrown. In a browser it returns at once, and the frames come later.
  void Run(Frame frame, std::function<void()> close);
  void Quit() { quitting_ = true; }
  void Present();  // shows what is drawn so far, for progress within a long frame

  // For a long load, before Run or within a frame: answers the system's events, follows the
  // window's size, and tells whether the user has closed the window or a stop signal has come. The
  // load should then give up. The answer stays true, the context stays usable, and Run calls
  // `close` with no further frame. It is cheap, but only for the window's own thread.
  bool PollForClose();

  int Width() const { return width_; }
  int Height() const { return height_; }
  void SetTitle(const std::string& title);
  void SetFullScreen(bool on);
  void SetSize(glm::ivec2 size);  // a new wish; the user may still resize the window
  void SetFrameCap(double framesPerSecond) { frameCap_ = framesPerSecond; }
  // How many refreshes of the screen Present waits for: 1 at first, and 0 for none. The driver's
  // own settings may overrule it.
  void SetSwapInterval(int refreshes);
  // For a picture that stands still: frames then come only with input. So it is when hidden, too.
  void SetResting(bool on) { resting_ = on; }
  // Hides the pointer and turns its motion into Input::look, whenever the window has the focus.
  void CaptureMouse(bool on) { wantsMouse_ = on; }
  void Vibrate(const Rumble& rumble) const {
    if (gamepads_) gamepads_->Play(rumble);
  }

  // What is printed on the key in the user's layout, as UTF-8 within Latin-1.
  std::string KeyLabel(Key key) const;

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int settleFrames = 4;  // after input, menus take a few frames to come to rest

  void RegisterCallbacks();
  void Guard(void (Window::*step)()) noexcept;
  void Idle();
  void Close();
  void PollSystem();
  bool WaitForFrame();
  Input ReadInput();
  void UpdateCapture(bool on);
  Vec2 TakeMouseMotion();

  WindowOptions options_;
  InputQueue queue_;
  std::unique_ptr<NativeWindow> native_;
  std::optional<Gamepads> gamepads_;  // once it runs
  Frame frame_;
  std::function<void()> close_;
  std::exception_ptr thrown_;

  int width_, height_;
  double frameCap_ = 240;
  int swapInterval_ = -1;
  bool fullScreen_ = false, resting_ = false, wantsMouse_ = false;
  bool shown_ = true, focused_ = true, quitting_ = false, closed_ = false;
  bool pumping_ = false;            // Apple's GLUT calls the idle callback even then
  std::optional<Vec2> capturedAt_;  // where the captured pointer was last seen
  Clock::time_point lastFrame_;
  int quietFrames_ = 0;  // drawn since anything happened
};

}  // namespace platform
