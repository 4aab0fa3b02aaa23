// Apple's GLUT, and the keys, focus and pointer on macOS. GLUT runs on AppKit, whose events we read
// before it does: it reports no key's place, no wheel, no side buttons and no mouse's own motion.
#include <cmath>
#include <utility>

#include "io/failure.h"
#include "platform/glut.h"
#include "platform/os/os.h"
#include "platform/window.h"

// Last, because they take common words.
#include <Carbon/Carbon.h>
#include <objc/message.h>
#include <objc/runtime.h>

namespace platform {

// [receiver selector:arguments]
template <class Result = id, class... Arguments>
static Result Send(void* receiver, const char* selector, Arguments... arguments) {
  const auto send = reinterpret_cast<Result (*)(void*, SEL, Arguments...)>(objc_msgSend);
  return send(receiver, sel_registerName(selector), arguments...);
}

static id Application() { return Send(objc_getClass("NSApplication"), "sharedApplication"); }

static id CurrentContext() { return Send(objc_getClass("NSOpenGLContext"), "currentContext"); }

// GLUT's and AppKit's callbacks carry no pointer to their owner.
static bool closeRequested = false;

// Command-Q would end the process without a word to GLUT's close callback.
static void InterceptQuit() {
  unsigned long (*const onQuit)(id, SEL, id) = [](id, SEL, id) {
    closeRequested = true;
    return 0UL;  // NSTerminateCancel
  };
  class_replaceMethod(object_getClass(Send(Application(), "delegate")),
                      sel_registerName("applicationShouldTerminate:"),
                      reinterpret_cast<IMP>(onQuit), "Q@:@");
}

void PrepareDisplay() {
  const CFDictionaryRef session = CGSessionCopyCurrentDictionary();
  if (!session) throw io::Failure("no display; `blindside simulate` runs without one");
  CFRelease(session);
}

void OpenGlutWindow(const WindowOptions& options, void (* /*onClose*/)()) {
  // Without the first option, GLUT changes to the bundle's folder, and relative paths go astray.
  char name[] = "blindside", stay[] = "-useWorkingDir", sync[] = "-syncToVBL";
  char* argv[] = {name, stay, sync, nullptr};
  int argc = 3;
  glutInit(&argc, argv);
  // This gives the newest core profile that the machine has.
  glutInitDisplayMode(GLUT_3_2_CORE_PROFILE | GLUT_RGBA | GLUT_DOUBLE |
                      (options.depthBuffer ? GLUT_DEPTH : 0));
  glutInitWindowSize(options.width, options.height);
  glutCreateWindow(options.title.c_str());
  closeRequested = false;
  glutWMCloseFunc([] { closeRequested = true; });  // this GLUT leaves the window open
  InterceptQuit();
  glutIdleFunc([] {});  // without one, glutCheckLoop waits for an event
  // GLUT reports sizes in points, so the surface must have one pixel to a point.
  const id context = CurrentContext();
  Send<void>(Send(context, "view"), "setWantsBestResolutionOpenGLSurface:", BOOL{NO});
  Send<void>(context, "update");
}

void HideGlutWindow() { glutHideWindow(); }

// glutMainLoop never returns here. This is one turn of it, with the idle callback.
void RunGlutUntil(const bool& done) {
  while (!done) glutCheckLoop();
}

void LeaveGlutLoop() {}

void LeaveGlutFullScreen(int width, int height) { glutReshapeWindow(width, height); }

void ShutDownGlut() { glutDestroyWindow(glutGetWindow()); }

class CocoaWindow final : public NativeWindow {
 public:
  explicit CocoaWindow(InputQueue& queue) : queue_(queue) {
    static CocoaWindow* self = nullptr;
    self = this;
    original_ = class_getMethodImplementation(application_, sendEvent_);
    void (*const listen)(id, SEL, id) = [](id application, SEL selector, id event) {
      self->Notice(event);
      reinterpret_cast<void (*)(id, SEL, id)>(self->original_)(application, selector, event);
    };
    class_replaceMethod(application_, sendEvent_, reinterpret_cast<IMP>(listen), "v@:@");
  }
  ~CocoaWindow() override { class_replaceMethod(application_, sendEvent_, original_, "v@:@"); }

  // GLUT tells nothing of the modifiers, and AppKit drops releases while Command is held.
  void Poll() override {
    const bool focused = Focused();
    for (int i = 0; i < static_cast<int>(Key::MouseLeft); ++i) {
      const auto key = static_cast<Key>(i);
      const bool modifier = key >= Key::LeftShift && key <= Key::RightAlt;
      if (!modifier && !down_[i]) continue;
      const auto code = static_cast<CGKeyCode>(KeyTable()[i].mac);
      const bool down = focused && CGEventSourceKeyState(kCGEventSourceStateHIDSystemState, code);
      if (down != down_[i]) SetKey(i, down);
    }
  }

  // The first turn of GLUT's loop also puts the window on the screen.
  void PumpEvents() override { glutCheckLoop(); }

  bool CloseRequested() const override { return closeRequested; }

  bool Focused() override { return Send<BOOL>(Application(), "isActive"); }

  // A warp stalls the mouse for a quarter of a second. So the cursor is parked once and detached,
  // and the pointer that we report is the sum of the mouse's motions.
  void Grab(bool on) override {
    if (on) {  // glutWarpPointer posts an event, which needs the Accessibility permission
      CGWarpMouseCursorPosition({glutGet(GLUT_WINDOW_X) + glutGet(GLUT_WINDOW_WIDTH) / 2.0,
                                 glutGet(GLUT_WINDOW_Y) + glutGet(GLUT_WINDOW_HEIGHT) / 2.0});
    }
    warped_ = on;
    CGAssociateMouseAndMouseCursorPosition(!on);
  }
  Vec2 Pointer() override { return pointer_; }
  void ShiftPointer(Vec2 offset) override { pointer_ += offset; }

  void SetSwapInterval(int refreshes) override {
    constexpr long swapInterval = 222;  // NSOpenGLContextParameterSwapInterval
    Send<void>(CurrentContext(), "setValues:forParameter:", &refreshes, swapInterval);
  }

  char32_t Character(Key key) override {
    const TISInputSourceRef source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource();
    if (!source) return 0;
    UniChar character = 0;
    if (void* data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData)) {
      const UInt8* layout = CFDataGetBytePtr(static_cast<CFDataRef>(data));
      UInt32 deadKeys = 0;
      UniCharCount length = 0;
      UCKeyTranslate(reinterpret_cast<const UCKeyboardLayout*>(layout),
                     static_cast<UInt16>(KeyTable()[static_cast<int>(key)].mac),
                     kUCKeyActionDisplay, 0, LMGetKbdType(), kUCKeyTranslateNoDeadKeysMask,
                     &deadKeys, 1, &length, &character);
    }
    CFRelease(source);
    return character;
  }

 private:
  // NSEventType's values. "Other" is any button but the left and the right.
  enum class Event : unsigned long {
    Moved = 5,
    LeftDragged = 6,
    RightDragged = 7,
    KeyDown = 10,
    Wheel = 22,
    OtherDown = 25,
    OtherUp = 26,
    OtherDragged = 27
  };

  void Notice(id event) {
    switch (const auto type = Send<Event>(event, "type")) {
      case Event::KeyDown: NoticeKey(event); break;
      case Event::Wheel: NoticeWheel(event); break;
      case Event::OtherDown:
      case Event::OtherUp: {
        const long button = Send<long>(event, "buttonNumber");
        if (button == 3) queue_.AddKey(Key::MouseBack, type == Event::OtherDown);
        if (button == 4) queue_.AddKey(Key::MouseForward, type == Event::OtherDown);
        break;
      }
      case Event::Moved:
      case Event::LeftDragged:
      case Event::RightDragged:
      case Event::OtherDragged:
        if (std::exchange(warped_, false)) break;  // the first motion after a warp includes it
        pointer_ += Vec2(Send<CGFloat>(event, "deltaX"), Send<CGFloat>(event, "deltaY"));
        break;
    }
  }

  void NoticeKey(id event) {
    constexpr unsigned long command = 1UL << 20;  // such a key is meant for the menu bar
    if (Send<unsigned long>(event, "modifierFlags") & command) return;
    const int code = Send<unsigned short>(event, "keyCode");
    if (const auto key = KeyWith(&KeyCodes::mac, code)) SetKey(static_cast<int>(*key), true);
  }

  // A trackpad scrolls by points, and coasts on after the fingers have left it.
  void NoticeWheel(id event) {
    constexpr double pointsPerNotch = 40;
    const double delta = Send<CGFloat>(event, "scrollingDeltaY");
    if (delta == 0 || Send<unsigned long>(event, "momentumPhase") != 0) return;
    const bool smooth = Send<BOOL>(event, "hasPreciseScrollingDeltas");
    double notches = 0;
    scrolled_ = std::modf(scrolled_ + (smooth ? delta / pointsPerNotch : std::copysign(1, delta)),
                          &notches);
    queue_.TurnWheel(notches);
  }

  void SetKey(int index, bool down) {
    down_[index] = down;
    queue_.AddKey(static_cast<Key>(index), down);
  }

  InputQueue& queue_;
  Class application_ = object_getClass(Application());
  SEL sendEvent_ = sel_registerName("sendEvent:");
  IMP original_;
  double scrolled_ = 0;  // the part of a notch that is left over
  std::bitset<keyCount> down_;
  Vec2 pointer_{0};
  bool warped_ = false;
};

std::unique_ptr<NativeWindow> AttachNativeWindow(InputQueue& queue) {
  return std::make_unique<CocoaWindow>(queue);
}

}  // namespace platform
