// What each operating system must supply, in its os_*.cpp files. Private to this folder.
#pragma once
#include <filesystem>
#include <memory>
#include <string>

#include "platform/input.h"

namespace platform {

inline constexpr char needsOpenGl[] =
    "cannot open a window with OpenGL 3.3; update the graphics driver, or install Mesa";

std::filesystem::path ExecutablePath();
bool UnderDebugger();

// Where freeglut and Apple's GLUT differ.
void PrepareDisplay();  // throws io::Failure if there is none
struct WindowOptions;
void OpenGlutWindow(const WindowOptions& options, void (*onClose)());
void HideGlutWindow();
void RunGlutUntil(const bool& done);
void LeaveGlutLoop();
void LeaveGlutFullScreen(int width, int height);
void ShutDownGlut();

// What GLUT cannot tell or do for its current window: keys by place, focus, and a relative mouse.
class NativeWindow {
 public:
  virtual ~NativeWindow() = default;

  virtual void Poll() = 0;  // adds the keys' changes to the queue, and renews a grab
  virtual bool Focused() = 0;
  // Stands in for GLUT's loop, which would destroy the window and its context at a close.
  virtual void PumpEvents() = 0;
  virtual bool CloseRequested() const = 0;  // in a way that GLUT has not seen
  virtual void Grab(bool on) = 0;           // keeps the pointer from other windows
  virtual Vec2 Pointer() = 0;  // on the screen, so that a window that moves is no motion
  virtual Vec2 Corner() { return Vec2(0); }  // the window's top left, on the screen
  virtual void ShiftPointer(Vec2 offset) = 0;
  virtual void CollectRawMotion() {}  // adds to the queue all that has happened up to now
  virtual void SetSwapInterval(int refreshes) = 0;
  virtual char32_t Character(Key key) = 0;  // what the layout prints on it; 0 if unknown
};

std::unique_ptr<NativeWindow> AttachNativeWindow(InputQueue& queue);

}  // namespace platform
