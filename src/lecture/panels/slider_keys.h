// Sliders without the mouse. Enter takes hold of one; then the arrows and the digits are its own.
#pragma once
#include "lecture/panels/knob.h"
#include "platform/input.h"

namespace lecture {

class SliderKeys {
 public:
  // Once a frame, before the panels. Returns the input without the keys that it has used.
  platform::Input Take(platform::Input input);

  // For each slider of the frame in turn. Says whether the keys hold this one.
  bool Apply(Knob& knob, bool clicked);

  bool Holding() const { return held_ >= 0; }

  std::string typed;
  std::string complaint;  // about what was typed, for the caller to show
  bool moved = false;     // in this frame, to another slider

 private:
  bool Press(platform::Key key);

  int held_ = -1, count_ = 0, nudge_ = 0;
  std::pair<int, std::string> entered_;  // for which slider, and what
};

}  // namespace lecture
