#include "platform/input.h"

#include <algorithm>
#include <utility>

namespace platform {

bool Input::Pressed(Key key) const { return std::ranges::count(pressed, key) > 0; }

bool Input::PressedOrRepeated(Key key) const {
  return Pressed(key) || std::ranges::count(repeated, key) > 0;
}

constexpr double restingStick = 0.3;  // a worn stick drifts about this far

void InputQueue::AddKey(Key key, bool down) {
  changes_.push_back({key, down, pointer_});
  if (down) byGamepad_ = OnGamepad(key);
}

void InputQueue::MoveSticks(Vec2 left, Vec2 right) {
  leftStick_ = left, rightStick_ = right;
  byGamepad_ = byGamepad_ || std::max(length(left), length(right)) > restingStick;
}

void InputQueue::Unplug() { unplugged_ |= std::exchange(byGamepad_, false); }

void InputQueue::AddRawMotion(Vec2 counts) { raw_ = raw_.value_or(Vec2(0)) + counts; }

Vec2 InputQueue::TakeLook(Vec2 cursorMotion) {
  const std::optional<Vec2> raw = std::exchange(raw_, std::nullopt);
  // The cursor shows a frame late what the mouse did between the two readings.
  const bool countedAlready = std::exchange(lastLookWasRaw_, raw.has_value());
  return raw.value_or(countedAlready ? Vec2(0) : cursorMotion);
}

void InputQueue::ForgetLook() {
  raw_.reset();
  lastLookWasRaw_ = false;
}

void InputQueue::ReleaseAll() {
  for (int i = 0; i < keyCount; ++i) AddKey(static_cast<Key>(i), false);
}

bool InputQueue::HasNews() const {
  return !changes_.empty() || last_.held.any() || wheel_ != 0 || pointer_ != last_.pointer ||
         unplugged_ || length(leftStick_) > restingStick;
}

Input InputQueue::NextFrame() {
  Input input{.held = last_.held,
              .pointer = pointer_,
              .wheel = std::exchange(wheel_, 0),
              .leftStick = leftStick_,
              .rightStick = rightStick_,
              .byGamepad = byGamepad_,
              .unplugged = std::exchange(unplugged_, false)};
  for (; !changes_.empty(); changes_.pop_front()) {
    const Change& change = changes_.front();
    const bool changedAlready = input.Held(change.key) != last_.Held(change.key);
    if (change.down == input.Held(change.key)) {
      if (change.down) input.repeated.push_back(change.key);
      continue;
    }
    const bool isShift = change.key == Key::LeftShift || change.key == Key::RightShift;
    // A key's frame shows Shift as it was when the key went down.
    if (changedAlready || (isShift && !change.down && !input.pressed.empty())) break;
    input.held[static_cast<int>(change.key)] = change.down;
    if (change.down) input.pressed.push_back(change.key);
    if (change.key >= Key::MouseLeft) {
      // Nothing may follow a button within its frame, or the pointer would be in two places.
      input.pointer = change.pointer;
      changes_.pop_front();
      break;
    }
  }
  last_ = input;
  return input;
}

}  // namespace platform
