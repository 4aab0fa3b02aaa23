// What the keyboard, the mouse and a gamepad did for one frame. A key changes at most once a frame,
// and what comes faster waits its turn: so every tap is seen, in order, however slow the frames
// are.
#pragma once
#include <bitset>
#include <deque>
#include <optional>
#include <vector>

#include "base/maths.h"
#include "platform/keys.h"

namespace platform {

struct Input {
  std::bitset<keyCount> held;
  std::vector<Key> pressed;   // went down in this frame
  std::vector<Key> repeated;  // auto-repeat of a key that stays down
  Vec2 pointer{0};            // pixels from the window's top left corner
  Vec2 look{0};               // how far a captured mouse moved right and down, in counts or pixels
  double wheel = 0;           // notches away from the user
  bool focused = true;        // false also when the window is hidden; no key is held then
  Vec2 leftStick{0}, rightStick{0};  // right and up, each to about 1, with no dead zone
  bool byGamepad = false;            // it was used last, so hints should name its buttons
  bool unplugged = false;            // the gamepad that was in use has just gone

  bool Held(Key key) const { return held[static_cast<int>(key)]; }
  bool Pressed(Key key) const;
  bool PressedOrRepeated(Key key) const;
};

// Collects events as they come, and deals them out frame by frame.
class InputQueue {
 public:
  void AddKey(Key key, bool down);
  void MovePointer(Vec2 position) { pointer_ = position; }
  void AddRawMotion(Vec2 counts);  // a mouse's own, before the system accelerates it
  void TurnWheel(double notches) { wheel_ += notches; }
  void MoveSticks(Vec2 left, Vec2 right);
  void Unplug();      // a gamepad is gone
  void ReleaseAll();  // their release would go to another window

  bool HasNews() const;
  Input NextFrame();
  // The raw motion since the last call or, if there is none, the cursor's: a tablet or a remote
  // desktop moves only that. Read the cursor first, and then collect the raw motion.
  Vec2 TakeLook(Vec2 cursorMotion);
  void ForgetLook();

 private:
  struct Change {
    Key key;
    bool down;
    Vec2 pointer;  // a click happens where the pointer was then
  };
  std::deque<Change> changes_;
  Input last_;
  Vec2 pointer_{0};
  double wheel_ = 0;
  std::optional<Vec2> raw_;
  bool lastLookWasRaw_ = false;
  Vec2 leftStick_{0}, rightStick_{0};
  bool byGamepad_ = false, unplugged_ = false;
};

}  // namespace platform
