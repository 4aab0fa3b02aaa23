// Keys, focus and the pointer under X11 and XWayland. GLUT reports only the characters that keys
// type, so a second connection listens to the same window for the keys themselves.
#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "io/failure.h"
#include "platform/os/os.h"

// Last, because Xlib's macros take common words.
#include <GL/glx.h>
#include <X11/XKBlib.h>

namespace platform {

using Connection = std::unique_ptr<Display, int (*)(Display*)>;

static Connection Connect() {
  Connection display(XOpenDisplay(nullptr), XCloseDisplay);
  if (display) return display;
  const char* variable = std::getenv("DISPLAY");
  const std::string name = variable ? variable : "";
  const std::string cause = name.empty() ? "DISPLAY is not set" : "cannot open " + name;
  throw io::Failure("no display (" + cause + "); `blindside simulate` runs without one");
}

void PrepareDisplay() {
  // A server resets when its last client leaves, and turns the next one away while it does. So
  // this first connection stays open.
  static const Connection first = Connect();
  // Xlib's own handler ends the program with a dump. A refused context reaches GLUT all the same.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

class X11Window final : public NativeWindow {
 public:
  explicit X11Window(InputQueue& queue) : queue_(queue) {
    XkbSetDetectableAutoRepeat(own_.get(), True, nullptr);  // no false releases
    XSelectInput(own_.get(), window_,
                 KeyPressMask | KeyReleaseMask | FocusChangeMask | StructureNotifyMask);
    char name[] = "blindside";
    XClassHint hint{name, name};  // leads the desktop to our entry and icon
    XSetClassHint(own_.get(), window_, &hint);
    ReadKeyPlaces();
  }

  void Poll() override {
    if (!std::exchange(polled_, true)) TakeUnownedFocus();
    while (XPending(own_.get())) {
      XEvent event;
      XNextEvent(own_.get(), &event);
      if (event.type == DestroyNotify) closeRequested_ = true;
      if (event.type == FocusOut && event.xfocus.detail != NotifyPointer) queue_.ReleaseAll();
      if (event.type != KeyPress && event.type != KeyRelease) continue;
      const auto key = keys_[event.xkey.keycode % keys_.size()];
      if (key) queue_.AddKey(*key, event.type == KeyPress);
    }
    // Another program, such as the window manager, may hold the pointer for a while.
    if (wantsGrab_ && !grabbed_) Grab(true);
  }

  // The window manager's request goes to GLUT's connection. The other events there can wait.
  void PumpEvents() override {
    const Atom close = XInternAtom(gluts_, "WM_DELETE_WINDOW", False);
    for (XEvent event; XCheckTypedWindowEvent(gluts_, window_, ClientMessage, &event);) {
      if (static_cast<Atom>(event.xclient.data.l[0]) == close) closeRequested_ = true;
    }
  }

  bool CloseRequested() const override { return closeRequested_; }

  bool Focused() override {
    const ::Window focus = Focus();
    return focus == window_ || focus == PointerRoot;  // the latter with no window manager
  }

  // The pointer is not confined, which gives a fast flick the whole screen to move in.
  void Grab(bool on) override {
    constexpr unsigned events = ButtonPressMask | ButtonReleaseMask;
    wantsGrab_ = on;
    grabbed_ = on && XGrabPointer(gluts_, window_, False, events, GrabModeAsync, GrabModeAsync,
                                  None, None, CurrentTime) == GrabSuccess;
    if (!on) XUngrabPointer(gluts_, CurrentTime);
    XFlush(gluts_);
  }

  Vec2 Pointer() override {
    ::Window root = 0, child = 0;
    int rootX = 0, rootY = 0, x = 0, y = 0;
    unsigned buttons = 0;
    XQueryPointer(gluts_, window_, &root, &child, &rootX, &rootY, &x, &y, &buttons);
    return {rootX, rootY};
  }

  Vec2 Corner() override {
    ::Window child = 0;
    int x = 0, y = 0;
    XTranslateCoordinates(gluts_, window_, DefaultRootWindow(gluts_), 0, 0, &x, &y, &child);
    return {x, y};
  }

  void ShiftPointer(Vec2 offset) override {
    const glm::ivec2 pixels(offset);
    XWarpPointer(gluts_, None, None, 0, 0, 0, 0, pixels.x, pixels.y);
    XFlush(gluts_);
  }

  // Within Latin-1 a keysym is its character.
  char32_t Character(Key key) override {
    XkbStateRec state{};
    XkbGetState(own_.get(), XkbUseCoreKbd, &state);
    const KeyCode code = codes_[static_cast<int>(key)];
    return static_cast<char32_t>(XkbKeycodeToKeysym(own_.get(), code, state.group, 0));
  }

 private:
  ::Window Focus() {
    ::Window focus = 0;
    int revert = 0;
    XGetInputFocus(own_.get(), &focus, &revert);
    return focus;
  }

  // With no window manager, nobody gives a new window the focus.
  void TakeUnownedFocus() {
    const ::Window focus = Focus();
    if (focus != None && focus != PointerRoot && focus != DefaultRootWindow(own_.get())) return;
    XSetInputFocus(own_.get(), window_, RevertToPointerRoot, CurrentTime);
  }

  // Key codes differ between servers, but XKB's names for the places do not.
  void ReadKeyPlaces() {
    XkbDescPtr keyboard = XkbGetMap(own_.get(), 0, XkbUseCoreKbd);
    if (!keyboard) return;
    if (XkbGetNames(own_.get(), XkbKeyNamesMask, keyboard) == Success) {
      for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
        const char* name = keyboard->names->keys[code].name;
        const std::string_view place(name, strnlen(name, XkbKeyNameLength));
        for (int i = 0; i < keyCount; ++i) {
          if (place.empty() || KeyTable()[i].xkb != place) continue;
          keys_[code] = static_cast<Key>(i);
          codes_[i] = static_cast<KeyCode>(code);
        }
      }
    }
    XkbFreeKeyboard(keyboard, 0, True);
  }

  InputQueue& queue_;
  Connection own_ = Connect();
  Display* gluts_ = glXGetCurrentDisplay();
  ::Window window_ = glXGetCurrentDrawable();
  std::array<std::optional<Key>, 256> keys_;  // by key code
  std::array<KeyCode, keyCount> codes_{};
  bool wantsGrab_ = false, grabbed_ = false, polled_ = false, closeRequested_ = false;
};

std::unique_ptr<NativeWindow> AttachNativeWindow(InputQueue& queue) {
  XSync(glXGetCurrentDisplay(), False);  // the window must exist before another connection names it
  return std::make_unique<X11Window>(queue);
}

}  // namespace platform
