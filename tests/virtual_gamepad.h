// One of SDL's virtual joysticks, shaped as a gamepad. Plug it in once SDL runs.
#pragma once
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <atomic>

#include "base/maths.h"

class VirtualGamepad {
 public:
  VirtualGamepad() {
    SDL_VirtualJoystickDesc shape{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                  .userdata = this};
    shape.Rumble = [](void* self, Uint16 left, Uint16 right) {
      static_cast<VirtualGamepad*>(self)->leftMotor += left;
      static_cast<VirtualGamepad*>(self)->rightMotor += right;
      return 0;
    };
    SDL_LockJoysticks();
    device_ = SDL_JoystickAttachVirtualEx(&shape);
    joystick_ = SDL_JoystickOpen(device_);
    Trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    Trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    SDL_UnlockJoysticks();
  }
  VirtualGamepad(const VirtualGamepad&) = delete;
  ~VirtualGamepad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(device_);
  }

  void Set(SDL_GameControllerButton button, bool down) const {
    SDL_JoystickSetVirtualButton(joystick_, button, down);
  }
  void Trigger(SDL_GameControllerAxis axis, double pull) const { Axis(axis, 2 * pull - 1); }
  void Stick(SDL_GameControllerAxis across, Vec2 tilt) const {
    Axis(across, tilt.x), Axis(across + 1, -tilt.y);
  }

  // As SDL has last read it.
  bool Seen(SDL_GameControllerButton button) const {
    return SDL_JoystickGetButton(joystick_, button) != 0;
  }

  std::atomic<long long> leftMotor = 0, rightMotor = 0;  // summed over all calls

  void Axis(int axis, double value) const {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(32767 * value));
  }

 private:
  int device_;
  SDL_Joystick* joystick_;
};
