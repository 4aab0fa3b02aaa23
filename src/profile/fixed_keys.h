// Keys with a fixed meaning, which no control can take.
#pragma once
#include "platform/keys.h"

namespace profile {

inline constexpr platform::Key pauseKey = platform::Key::Escape, lectureKey = platform::Key::F1,
                               statisticsKey = platform::Key::F3,
                               fullScreenKey = platform::Key::F11;
// These yield to a control that has them. A retry waits until the game is over.
inline constexpr platform::Key retryKey = platform::Key::R, momentKey = platform::Key::F12;

inline bool Bindable(platform::Key key) {
  return key != pauseKey && key != lectureKey && key != statisticsKey && key != fullScreenKey &&
         key != platform::Key::GamepadStart;
}

}  // namespace profile
