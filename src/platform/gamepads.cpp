#include "platform/gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <array>

namespace platform {

constexpr double triggerPulled = 0.35, triggerReleased = 0.25;  // apart, so that it cannot flutter

Gamepads::Gamepads() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // buttons go by their place too
  SDL_SetMainReady();
  started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
  for (SDL_GameController* pad : open_) SDL_GameControllerClose(pad);
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::FollowPlugs(InputQueue& queue) {
  std::erase_if(open_, [&](SDL_GameController* pad) {
    if (SDL_GameControllerGetAttached(pad)) return false;
    SDL_GameControllerClose(pad);
    queue.Unplug();
    return true;
  });
  for (int device = 0; device < SDL_NumJoysticks(); ++device) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (!SDL_IsGameController(device) || SDL_GameControllerFromInstanceID(id) != nullptr) continue;
    if (SDL_GameController* pad = SDL_GameControllerOpen(device)) open_.push_back(pad);
  }
}

void Gamepads::Poll(InputQueue& queue, bool focused) {
  if (!started_) return;
  SDL_GameControllerUpdate();
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  FollowPlugs(queue);

  std::bitset<keyCount> down;
  std::array<Vec2, 2> sticks{Vec2(0), Vec2(0)};
  for (SDL_GameController* pad : open_) {
    const auto axis = [pad](int which) {
      return SDL_GameControllerGetAxis(pad, static_cast<SDL_GameControllerAxis>(which)) / 32767.0;
    };
    // Key has SDL's buttons in SDL's order, but for Guide, which is the system's.
    for (int button = 0, key = static_cast<int>(Key::GamepadA);
         button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; ++button) {
      if (button == SDL_CONTROLLER_BUTTON_GUIDE) continue;
      if (SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(button)) != 0)
        down.set(key);
      ++key;
    }
    for (int side = 0; side < 2; ++side) {
      const int key = static_cast<int>(Key::GamepadLT) + side;
      if (axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT + side) >
          (down_[key] ? triggerReleased : triggerPulled))
        down.set(key);
      const Vec2 stick(axis(SDL_CONTROLLER_AXIS_LEFTX + 2 * side),
                       -axis(SDL_CONTROLLER_AXIS_LEFTY + 2 * side));
      if (focused && length(stick) > length(sticks[side])) sticks[side] = stick;
    }
  }
  for (int key = 0; key < keyCount; ++key) {
    const bool pressed = focused && down[key] && !down_[key];
    const bool released = down_[key] && (!down[key] || (focused_ && !focused));
    if (pressed || released) queue.AddKey(static_cast<Key>(key), pressed);
  }
  queue.MoveSticks(sticks[0], sticks[1]);
  down_ = down;
  focused_ = focused;
}

void Gamepads::Play(const Rumble& rumble) const {
  if (!focused_ || rumble.seconds <= 0) return;
  for (SDL_GameController* pad : open_) {
    SDL_GameControllerRumble(pad, static_cast<Uint16>(0xffff * rumble.left),
                             static_cast<Uint16>(0xffff * rumble.right),
                             static_cast<Uint32>(1000 * rumble.seconds));
  }
}

}  // namespace platform
