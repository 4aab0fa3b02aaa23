// Keys, focus and the pointer on Windows. GLUT reports only the characters that keys type, so we
// read its window's messages before it does.
#include "platform/os/os.h"

// Last, because its macros take common words; and windows.h before the rest of them.
#include <windows.h>
// The rest.
#include <GL/glew.h>
#include <GL/wglew.h>
#include <commctrl.h>
#include <windowsx.h>

namespace platform {

void PrepareDisplay() {}

static void AddKeyMessage(InputQueue& queue, LPARAM details) {
  const int flags = HIWORD(details);
  const int scan = flags & (KF_EXTENDED | 0xFF);
  const bool down = !(flags & KF_UP);
  const std::optional<Key> key = KeyWith(&KeyCodes::scan, scan);
  if (key) queue.AddKey(*key, down);
  // Of two Shift keys that are held together, only the last reports its release.
  if (!down && key == Key::LeftShift) queue.AddKey(Key::RightShift, false);
  if (!down && key == Key::RightShift) queue.AddKey(Key::LeftShift, false);
}

// Tablets and remote desktops report places, and are left to the cursor.
static void AddRawInput(InputQueue& queue, LPARAM handle) {
  RAWINPUT input{};
  UINT size = sizeof input;
  const UINT read = GetRawInputData(reinterpret_cast<HRAWINPUT>(handle), RID_INPUT, &input, &size,
                                    sizeof(RAWINPUTHEADER));
  if (read == static_cast<UINT>(-1) || input.header.dwType != RIM_TYPEMOUSE) return;
  const RAWMOUSE& mouse = input.data.mouse;
  const Vec2 motion(mouse.lLastX, mouse.lLastY);
  if (!(mouse.usFlags & MOUSE_MOVE_ABSOLUTE) && motion != Vec2(0)) queue.AddRawMotion(motion);
}

class Win32Window final : public NativeWindow {
 public:
  explicit Win32Window(InputQueue& queue) : queue_(queue) {
    SetWindowSubclass(window_, OnMessage, 0, reinterpret_cast<DWORD_PTR>(this));
    constexpr USHORT desktopPage = 1, mouseUsage = 2;  // in the USB tables of input devices
    const RAWINPUTDEVICE mice{desktopPage, mouseUsage, 0, window_};
    RegisterRawInputDevices(&mice, 1, sizeof mice);
  }
  ~Win32Window() override { RemoveWindowSubclass(window_, OnMessage, 0); }

  // The keys have come with GLUT's messages. The window may have moved, though.
  void Poll() override {
    if (grabbed_) Grab(true);
  }

  void PumpEvents() override {
    for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) {
      if (message.message == WM_QUIT) closeRequested_ = true;
      DispatchMessageW(&message);
    }
  }

  bool CloseRequested() const override { return closeRequested_; }

  bool Focused() override { return GetForegroundWindow() == window_; }

  void Grab(bool on) override {
    grabbed_ = on;
    RECT area{};
    GetClientRect(window_, &area);
    MapWindowPoints(window_, nullptr, reinterpret_cast<POINT*>(&area), 2);
    ClipCursor(on ? &area : nullptr);
  }

  Vec2 Pointer() override {
    POINT point{};
    GetCursorPos(&point);
    return {point.x, point.y};
  }

  Vec2 Corner() override {
    POINT point{};
    ClientToScreen(window_, &point);
    return {point.x, point.y};
  }

  void ShiftPointer(Vec2 offset) override {
    POINT point{};
    GetCursorPos(&point);
    SetCursorPos(point.x + static_cast<int>(offset.x), point.y + static_cast<int>(offset.y));
  }

  void CollectRawMotion() override {
    for (MSG message; PeekMessageW(&message, window_, WM_INPUT, WM_INPUT, PM_REMOVE);) {
      if (message.message == WM_QUIT) closeRequested_ = true;  // it passes every filter
      DispatchMessageW(&message);
    }
  }

  void SetSwapInterval(int refreshes) override {
    if (WGLEW_EXT_swap_control) wglSwapIntervalEXT(refreshes);
  }

  char32_t Character(Key key) override {
    const UINT code = MapVirtualKeyW(KeyTable()[static_cast<int>(key)].scan, MAPVK_VSC_TO_VK);
    return LOWORD(MapVirtualKeyW(code, MAPVK_VK_TO_CHAR));  // the top bit marks a dead key
  }

 private:
  static LRESULT CALLBACK OnMessage(HWND window, UINT message, WPARAM what, LPARAM details,
                                    UINT_PTR, DWORD_PTR self) {
    if (reinterpret_cast<Win32Window*>(self)->Handle(message, what, details)) return 0;
    return DefSubclassProc(window, message, what, details);
  }

  // Answers whether the message must be kept from GLUT.
  bool Handle(UINT message, WPARAM what, LPARAM details) {
    switch (message) {
      case WM_KEYDOWN:
      case WM_KEYUP:
      case WM_SYSKEYDOWN:
      case WM_SYSKEYUP: AddKeyMessage(queue_, details); return false;
      // Alt or F10 alone would stop the game, to wait in a menu that it does not have.
      case WM_SYSCOMMAND: return what == SC_KEYMENU;
      case WM_CLOSE: closeRequested_ = true; return true;
      // freeglut would take it for a 3D mouse's, and register for those.
      case WM_INPUT:
        AddRawInput(queue_, details);
        DefWindowProcW(window_, message, what, details);  // which frees it
        return true;
      // freeglut swaps a left-handed user's buttons back, and knows no side buttons.
      case WM_LBUTTONDOWN:
      case WM_LBUTTONUP: AddButton(Key::MouseLeft, MK_LBUTTON, what, details); return true;
      case WM_MBUTTONDOWN:
      case WM_MBUTTONUP: AddButton(Key::MouseMiddle, MK_MBUTTON, what, details); return true;
      case WM_RBUTTONDOWN:
      case WM_RBUTTONUP: AddButton(Key::MouseRight, MK_RBUTTON, what, details); return true;
      case WM_XBUTTONDOWN:
      case WM_XBUTTONUP:
        if (HIWORD(what) == XBUTTON1) AddButton(Key::MouseBack, MK_XBUTTON1, what, details);
        if (HIWORD(what) == XBUTTON2) AddButton(Key::MouseForward, MK_XBUTTON2, what, details);
        return true;
      default: return false;
    }
  }

  void AddButton(Key key, WPARAM flag, WPARAM held, LPARAM place) {
    queue_.MovePointer({GET_X_LPARAM(place), GET_Y_LPARAM(place)});
    queue_.AddKey(key, (held & flag) != 0);
    // The capture brings us a release that happens outside the window.
    if (held & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON | MK_XBUTTON1 | MK_XBUTTON2)) {
      SetCapture(window_);
    } else {
      ReleaseCapture();
    }
  }

  InputQueue& queue_;
  HWND window_ = WindowFromDC(wglGetCurrentDC());
  bool grabbed_ = false, closeRequested_ = false;
};

std::unique_ptr<NativeWindow> AttachNativeWindow(InputQueue& queue) {
  return std::make_unique<Win32Window>(queue);
}

}  // namespace platform
