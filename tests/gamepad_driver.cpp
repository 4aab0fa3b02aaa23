// The game, started as `play LEVEL` is, with a virtual gamepad that standard input works:
//   plug, unplug, press BUTTON, hold AXIS VALUE       by SDL's names, such as a, start and rightx
// A virtual joystick lives in its own process, so it cannot be plugged into the real executable.
#include <iostream>
#include <thread>

#include "app/commands/commands.h"
#include "platform/system.h"
#include "virtual_gamepad.h"

static void Obey(std::istream& orders) {
  const auto until = [](auto done) {
    while (!done()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  };
  until([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; });
  std::optional<VirtualGamepad> pad;
  for (std::string order, name; orders >> order;) {
    if (order == "plug") {
      pad.emplace();
      until([] {
        return SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(0)) != nullptr;
      });
    } else if (order == "unplug") {
      pad.reset();
    } else if (double value = 0; order == "hold" && orders >> name >> value) {
      pad->Axis(SDL_GameControllerGetAxisFromString(name.c_str()), value);
    } else if (orders >> name) {
      const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name.c_str());
      for (const bool down : {true, false}) {
        pad->Set(button, down);
        until([&] { return pad->Seen(button) == down; });
      }
    }
  }
  until([] { return false; });
}

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = platform::StartProcess(argc, argv);
  std::thread(Obey, std::ref(std::cin)).detach();
  const app::Options options{
      .game = {.level = arguments.at(1)},
      .record = "game.jsonl",
      .trace = replay::TraceDetail::Calls,
      .size = glm::ivec2(std::stoi(arguments.at(2)), std::stoi(arguments.at(3))),
      .quality = render::Quality::Low,
      .mute = true};
  const int status = app::OpenGame(options, platform::AssetsFolder());
  std::cout.flush();
  std::_Exit(status);  // the thread still waits
}
