// A gamepad, from SDL's virtual joystick to the command.
#include "ui/gamepad.h"

#include "catch.h"
#include "duel.h"
#include "ui/controls.h"
#include "virtual_gamepad.h"

namespace {

struct Couch {
  Input Frame(bool focused = true) {
    gamepads.Poll(queue, focused);
    Input input = queue.NextFrame();
    controls.Read(input, 0.1, settings, 2, 1);
    return input;
  }

  Gamepads gamepads;
  std::optional<VirtualGamepad> pad{std::in_place};
  InputQueue queue;
  Settings settings;
  Controls controls;
};

}  // namespace

TEST_CASE("A stick's dead zone is round, keeps the direction, and leaves no jump", "[gamepad]") {
  for (int turn = 0; turn < 360; turn += 15) {
    CHECK(ShapeStick(Heading(turn) * 0.17, 2) == Vec2(0));
    CHECK(length(ShapeStick(Heading(turn) * 0.19, 1)) == Approx(0.01).margin(0.009));
    CHECK(distance(Unit(ShapeStick(Heading(turn) * 0.3, 2)), Heading(turn)) < 1e-9);
    CHECK(length(ShapeStick(Heading(turn) * 1.3, 2)) == Approx(1));
  }
  CHECK(ShapeStick({0.565, 0}, 2).x == Approx(0.25));
}

TEST_CASE("The sticks walk and look, and the triggers fire each gun", "[gamepad]") {
  Couch couch;
  couch.Frame();
  CHECK(couch.controls.Take() == Command{});
  couch.pad->Stick(SDL_CONTROLLER_AXIS_LEFTX, {0, 0.565});
  couch.pad->Stick(SDL_CONTROLLER_AXIS_RIGHTX, {1, 0});
  couch.pad->Trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  CHECK(couch.Frame().byGamepad);
  const Command command = couch.controls.Take();
  CHECK(command == Command{.yaw = -30000, .forward = 0.5, .fire = true});
  couch.pad->Trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  couch.Frame();
  CHECK(couch.controls.Take().weapon == 1);

  World world = ClassicWorld({});
  Play(world, 2, Event::Kind::Hit, command);
  CHECK(length(Avatar::Of(world).velocity) == Approx(world.level->avatar.speed / 2));
}

TEST_CASE("Each button of a gamepad is the key of its name, and Guide is none", "[gamepad]") {
  const auto [name, key] = GENERATE(table<const char*, Key>({{"a", Key::GamepadA},
                                                             {"y", Key::GamepadY},
                                                             {"back", Key::GamepadBack},
                                                             {"start", Key::GamepadStart},
                                                             {"leftstick", Key::GamepadLS},
                                                             {"rightshoulder", Key::GamepadRB},
                                                             {"dpup", Key::GamepadUp},
                                                             {"dpright", Key::GamepadRight}}));
  Couch couch;
  couch.Frame();
  couch.pad->Set(SDL_CONTROLLER_BUTTON_GUIDE, true);
  couch.pad->Set(SDL_GameControllerGetButtonFromString(name), true);
  const std::vector<Key> wanted = {key};
  CHECK(couch.Frame().pressed == wanted);
}

TEST_CASE("A gamepad does nothing while the window lacks the focus", "[gamepad]") {
  Couch couch;
  couch.Frame();
  couch.pad->Trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  couch.Frame();
  REQUIRE(couch.controls.Take().fire);
  couch.pad->Set(SDL_CONTROLLER_BUTTON_A, true);
  couch.pad->Stick(SDL_CONTROLLER_AXIS_LEFTX, {1, 1});
  couch.pad->Stick(SDL_CONTROLLER_AXIS_RIGHTX, {1, 1});
  CHECK(couch.Frame(false).pressed.empty());
  CHECK(couch.controls.Take() == Command{});
  couch.gamepads.Play({1, 1, 1});
  CHECK(couch.pad->leftMotor == 0);
  CHECK(couch.Frame().pressed.empty());  // what was pressed elsewhere is not meant for the game
}

TEST_CASE("A gamepad may come and go in mid-game, and its buttons can be rebound", "[gamepad]") {
  Couch couch;
  couch.pad->Set(SDL_CONTROLLER_BUTTON_A, true);
  couch.Frame();
  CHECK(couch.controls.Take().jump);
  couch.pad.reset();
  CHECK(couch.Frame().unplugged);
  CHECK(couch.controls.Take() == Command{});

  CHECK(Bind(couch.settings.gamepad, Control::Fire, 0, Key::GamepadA) == Control::Jump);
  couch.pad.emplace().Set(SDL_CONTROLLER_BUTTON_A, true);
  couch.Frame();
  CHECK(couch.controls.Take() == Command{.fire = true});
}

TEST_CASE("Aim assistance is mild, needs a moving stick, and can be switched off", "[gamepad]") {
  const World world = ClassicWorld({.enemies = {{{10, 1}}}});
  const auto yawAfter = [&](Vec2 walk, bool on, const Command& from = {}) {
    Controls controls(from);
    controls.assisted = AssistedAim(world, from);
    controls.Read({.leftStick = walk}, 0.1, {.aimAssist = on}, 1);
    return controls.Take().Yaw() - from.Yaw();
  };
  CHECK(yawAfter({0, 1}, true) == Approx(1).margin(0.5));
  CHECK(yawAfter({0, 0}, true) == 0);
  CHECK(yawAfter({0, 1}, false) == 0);
  CHECK(yawAfter({0, 1}, true, {.yaw = -10000}) == 0);
}

TEST_CASE("A rear is felt on its side", "[gamepad]") {
  const int side = GENERATE(-1, 1);
  Couch couch;
  couch.Frame();
  Duel duel;
  while (duel.world.tick < 600 && duel.Foe().Does() != Move::Rear) {
    duel.Tick({.yaw = side * 30000});
    couch.gamepads.Play(RumbleOf(duel.world));
  }
  const bool left = WrapAngle(Bearing(duel.Foe().position) - side * 30) > 0;
  CHECK((couch.pad->leftMotor > 0) == left);
  CHECK((couch.pad->rightMotor > 0) == !left);
}

TEST_CASE("In a menu the stick steps once, and repeats when it is held", "[gamepad]") {
  MenuStick stick;
  int steps = 0;
  for (int frame = 0; frame < 100; ++frame) {
    steps += stick.AsKeys({.leftStick = {0.2, -0.9}}, 0.01).PressedOrRepeated(Key::Down) ? 1 : 0;
    if (frame == 30) CHECK(steps == 1);
  }
  CHECK(steps == Approx(6).margin(1));
}
