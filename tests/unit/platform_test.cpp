// The input queue, and the keys' names.
#include <algorithm>
#include <set>

#include "catch.h"
#include "namespaces.h"
#include "platform/input.h"

TEST_CASE("Taps that come faster than frames each get a frame, in order", "[input]") {
  InputQueue queue;
  const std::vector<Key> taps = {Key::Down, Key::Down, Key::Enter, Key::MouseLeft, Key::MouseLeft};
  for (const Key key : taps) {
    queue.AddKey(key, true);
    queue.AddKey(key, false);
  }
  std::vector<Key> seen;
  for (int frame = 0; frame < 20; ++frame) {
    const Input input = queue.NextFrame();
    CHECK(input.pressed.size() <= 1);
    for (const Key key : input.pressed) {
      CHECK(input.Held(key));
      seen.push_back(key);
    }
  }
  CHECK(seen == taps);
  CHECK_FALSE(queue.HasNews());
}

TEST_CASE("Keys that go down together arrive together, and a repeat is no press", "[input]") {
  InputQueue queue;
  queue.AddKey(Key::W, true);
  queue.AddKey(Key::LeftShift, true);
  CHECK(queue.NextFrame().pressed == std::vector{Key::W, Key::LeftShift});

  queue.AddKey(Key::W, true);
  const Input repeating = queue.NextFrame();
  CHECK_FALSE(repeating.Pressed(Key::W));
  CHECK(repeating.PressedOrRepeated(Key::W));

  queue.ReleaseAll();
  CHECK(queue.NextFrame().held.none());
}

TEST_CASE("Shift counts for a key even if it is let go within the same frame", "[input]") {
  InputQueue queue;
  queue.AddKey(Key::LeftShift, true);
  queue.NextFrame();
  queue.AddKey(Key::Digit3, true);
  queue.AddKey(Key::LeftShift, false);
  const Input chord = queue.NextFrame();
  CHECK(chord.Pressed(Key::Digit3));
  CHECK(chord.Held(Key::LeftShift));
  CHECK_FALSE(queue.NextFrame().Held(Key::LeftShift));
}

TEST_CASE("A click happens where the pointer was then", "[input]") {
  InputQueue queue;
  queue.MovePointer({10, 20});
  queue.AddKey(Key::MouseLeft, true);
  queue.AddKey(Key::MouseLeft, false);
  queue.MovePointer({300, 400});
  CHECK(queue.NextFrame().pointer == Vec2(10, 20));
  CHECK(queue.NextFrame().pointer == Vec2(10, 20));
  CHECK(queue.NextFrame().pointer == Vec2(300, 400));
}

TEST_CASE("Aiming takes a mouse's own motion once, and else the cursor's", "[input]") {
  InputQueue queue;
  CHECK(queue.TakeLook({5, 1}) == Vec2(5, 1));  // a tablet

  // The system doubles a mouse's motion, and the cursor shows its last count a frame late.
  queue.AddRawMotion({3, -1});
  queue.AddRawMotion({1, 0});
  CHECK(queue.TakeLook({6, -2}) == Vec2(4, -1));
  CHECK(queue.TakeLook({2, 0}) == Vec2(0));

  CHECK(queue.TakeLook({7, 7}) == Vec2(7, 7));  // the tablet again
  queue.AddRawMotion({50, 50});
  queue.ForgetLook();
  CHECK(queue.TakeLook(Vec2(0)) == Vec2(0));
}

TEST_CASE("Every key has a name and codes of its own", "[input]") {
  std::set<std::string_view> places;
  std::set<int> scans, macs;
  const auto keyboardKeys = static_cast<std::size_t>(Key::GamepadA);
  for (int i = 0; i < keyCount; ++i) {
    const auto key = static_cast<Key>(i);
    CHECK(KeyNamed(KeyName(key)) == key);
    if (key >= Key::GamepadA) continue;
    places.insert(KeyTable()[i].xkb);
    scans.insert(KeyTable()[i].scan);
    macs.insert(KeyTable()[i].mac);
  }
  CHECK(places.size() == keyboardKeys);
  CHECK(scans.size() == keyboardKeys);
  CHECK(macs.size() == keyboardKeys);
  CHECK(KeyNamed("leftSHIFT") == Key::LeftShift);
  CHECK(KeyNamed("F12") == Key::F12);
  CHECK_FALSE(KeyNamed("Shiftleft"));
}

TEST_CASE("Two gamepads that go in one frame still tell that the one in use is gone", "[input]") {
  InputQueue queue;
  queue.AddKey(Key::GamepadA, true);
  queue.Unplug();
  queue.Unplug();
  CHECK(queue.NextFrame().unplugged);
  CHECK_FALSE(queue.NextFrame().unplugged);
}
