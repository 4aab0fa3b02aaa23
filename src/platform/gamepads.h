// Every gamepad that is plugged in, as one, through SDL's game controller API. GLUT's own joystick
// has too few axes for two sticks. SDL gets no window, and so knows nothing of the focus.
#pragma once
#include <bitset>
#include <vector>

#include "platform/input.h"

struct _SDL_GameController;

namespace platform {

// The strength of the heavy motor on the left and of the light one on the right, from 0 to 1.
struct Rumble {
  double left = 0, right = 0, seconds = 0;
};

class Gamepads {
 public:
  Gamepads();  // if SDL cannot start, there are never any
  ~Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  // Without the focus they count as untouched. A button that is then down must be pressed anew.
  void Poll(InputQueue& queue, bool focused);
  void Play(const Rumble& rumble) const;

 private:
  void FollowPlugs(InputQueue& queue);

  std::vector<_SDL_GameController*> open_;
  std::bitset<keyCount> down_;
  bool started_, focused_ = false;
};

}  // namespace platform
