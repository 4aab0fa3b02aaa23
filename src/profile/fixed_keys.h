// Keys with a fixed meaning, which no control can take.
#pragma once
#include "platform/keys.h"

inline constexpr Key pauseKey = Key::Escape, lectureKey = Key::F1, statisticsKey = Key::F3,
                     fullScreenKey = Key::F11;
inline constexpr Key retryKey = Key::R;  // once the game is over, when no control counts

inline bool Bindable(Key key) {
  return key != pauseKey && key != lectureKey && key != statisticsKey && key != fullScreenKey;
}
