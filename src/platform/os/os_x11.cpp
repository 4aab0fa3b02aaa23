// Keys, focus and the pointer under X11 and XWayland. GLUT reports only the characters that keys
// type, so a second connection listens to the same window for the keys themselves.
#include <array>
#include <cstdlib>
#include <cstring>
#include <map>
#include <span>
#include <utility>

#include "io/failure.h"
#include "platform/os/os.h"

// Last, because Xlib's macros take common words.
#include <GL/glxew.h>
#include <X11/XKBlib.h>
#include <X11/extensions/XInput2.h>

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

// The motion of mice before the server accelerates it, from XInput 2.
class RawMice {
 public:
  explicit RawMice(Display* display) : display_(display) {
    int unused = 0, major = 2, minor = 2;  // older versions fall silent during a grab
    if (!XQueryExtension(display, "XInputExtension", &opcode_, &unused, &unused) ||
        XIQueryVersion(display, &major, &minor) != Success || minor < 2) {
      return;
    }
    Select(XIAllMasterDevices, XI_RawMotion);
    Select(XIAllDevices, XI_HierarchyChanged);
  }

  // Empty for any other event.
  std::optional<Vec2> Motion(XGenericEventCookie& event) {
    if (event.extension != opcode_ || !XGetEventData(display_, &event)) return std::nullopt;
    std::optional<Vec2> motion;
    if (event.evtype == XI_RawMotion) motion = Motion(*static_cast<XIRawEvent*>(event.data));
    if (event.evtype == XI_HierarchyChanged) isMouse_.clear();  // numbers are used again
    XFreeEventData(display_, &event);
    return motion;
  }

 private:
  void Select(int devices, int event) {
    std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
    XISetMask(bits.data(), event);
    XIEventMask mask{devices, static_cast<int>(bits.size()), bits.data()};
    XISelectEvents(display_, DefaultRootWindow(display_), &mask, 1);
  }

  std::optional<Vec2> Motion(const XIRawEvent& event) {
    Vec2 motion(0);
    const double* value = event.raw_values;  // only of the axes that the mask names
    for (int axis = 0; axis < 2 && event.valuators.mask_len > 0; ++axis) {
      if (XIMaskIsSet(event.valuators.mask, axis)) motion[axis] = *value++;
    }
    // A VNC server's pointer claims to give motions, but gives places, which are never negative.
    if (!isMouse_.contains(event.sourceid)) {
      if (motion.x >= 0 && motion.y >= 0) return std::nullopt;
      isMouse_[event.sourceid] = ClaimsToBeMouse(event.sourceid);
    }
    return isMouse_[event.sourceid] && motion != Vec2(0) ? std::optional(motion) : std::nullopt;
  }

  // Programs send both motions and places through the XTEST device, with nothing to tell them
  // apart.
  bool ClaimsToBeMouse(int id) const {
    int count = 0;
    const std::unique_ptr<XIDeviceInfo, void (*)(XIDeviceInfo*)> device(
        XIQueryDevice(display_, id, &count), XIFreeDeviceInfo);
    if (!device || std::strstr(device->name, "XTEST")) return false;
    for (const XIAnyClassInfo* part : std::span(device->classes, device->num_classes)) {
      const auto* axis = reinterpret_cast<const XIValuatorClassInfo*>(part);
      if (part->type == XIValuatorClass && axis->number == 0) return axis->mode == XIModeRelative;
    }
    return false;
  }

  Display* display_;
  int opcode_ = 0;
  std::map<int, bool> isMouse_;  // by device
};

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
    ReadEvents();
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

  void CollectRawMotion() override {
    XSync(own_.get(), False);
    ReadEvents();
  }

  void SetSwapInterval(int refreshes) override {
    if (GLXEW_EXT_swap_control) {
      glXSwapIntervalEXT(gluts_, window_, refreshes);
    } else if (GLXEW_MESA_swap_control) {
      glXSwapIntervalMESA(refreshes);
    }
  }

  // Within Latin-1 a keysym is its character.
  char32_t Character(Key key) override {
    XkbStateRec state{};
    XkbGetState(own_.get(), XkbUseCoreKbd, &state);
    const KeyCode code = codes_[static_cast<int>(key)];
    return static_cast<char32_t>(XkbKeycodeToKeysym(own_.get(), code, state.group, 0));
  }

 private:
  void ReadEvents() {
    while (XPending(own_.get())) {
      XEvent event;
      XNextEvent(own_.get(), &event);
      if (event.type == GenericEvent) {
        if (const std::optional<Vec2> motion = mice_.Motion(event.xcookie))
          queue_.AddRawMotion(*motion);
      }
      if (event.type == DestroyNotify) closeRequested_ = true;
      if (event.type == FocusOut && event.xfocus.detail != NotifyPointer) queue_.ReleaseAll();
      if (event.type != KeyPress && event.type != KeyRelease) continue;
      const auto key = keys_[event.xkey.keycode % keys_.size()];
      if (key) queue_.AddKey(*key, event.type == KeyPress);
    }
  }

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
        if (!place.empty()) keys_[code] = KeyWith(&KeyCodes::xkb, place);
        if (keys_[code]) codes_[static_cast<int>(*keys_[code])] = static_cast<KeyCode>(code);
      }
    }
    XkbFreeKeyboard(keyboard, 0, True);
  }

  InputQueue& queue_;
  Connection own_ = Connect();
  RawMice mice_{own_.get()};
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
