#include "lecture/panels/slider_keys.h"

#include <utility>

#include "io/failure.h"

namespace lecture {

bool SliderKeys::Press(platform::Key key) {
  using enum platform::Key;
  constexpr std::size_t longest = 9;
  const bool enter = key == Enter || key == PadEnter;
  if (enter || (Holding() && (key == Up || key == Down))) {
    entered_ = {held_, std::exchange(typed, "")};
    if (count_ > 0) {
      held_ = enter ? (Holding() ? -1 : 0) : (held_ + count_ + (key == Up ? -1 : 1)) % count_;
    }
    return moved = true;
  }
  if (!Holding()) return false;
  const auto digit = [&](platform::Key zero) {
    return static_cast<char>('0' + static_cast<int>(key) - static_cast<int>(zero));
  };
  if (key >= Digit0 && key <= Digit9) {
    typed += digit(Digit0);
  } else if (key >= Pad0 && key <= Pad9) {
    typed += digit(Pad0);
  } else if (key == Period || key == Comma || key == Minus || key == PadMinus) {
    typed += key == Period || key == Comma ? '.' : '-';
  } else if (key == Backspace) {
    if (!typed.empty()) typed.pop_back();
  } else if (key == Left || key == Right) {
    nudge_ += key == Left ? -1 : 1;
    typed.clear();
  } else {
    if (key == Escape || key == Tab || key == MouseLeft) held_ = -1;
    return false;
  }
  typed.resize(std::min(typed.size(), longest));
  return true;
}

platform::Input SliderKeys::Take(platform::Input input) {
  using enum platform::Key;
  if (held_ >= count_) held_ = -1;
  if (!Holding()) typed.clear();
  entered_ = std::pair(0, std::string());
  nudge_ = 0;
  moved = false;
  std::erase_if(input.pressed, [this](platform::Key key) { return Press(key); });
  std::erase_if(input.repeated, [this](platform::Key key) {
    return key != Enter && key != PadEnter && Press(key);
  });
  for (const platform::Key arrow : {Up, Down, Left, Right}) {
    if (Holding()) input.held.reset(static_cast<int>(arrow));
  }
  count_ = 0;
  return input;
}

bool SliderKeys::Apply(Knob& knob, bool clicked) {
  const int index = count_++;
  if (clicked) held_ = index;
  if (index == held_ && nudge_ != 0) knob.Nudge(nudge_);
  try {
    if (index == entered_.first && !entered_.second.empty()) knob.Read(entered_.second);
  } catch (const io::Failure& failure) {
    complaint = failure.what();
  }
  return index == held_;
}

}  // namespace lecture
