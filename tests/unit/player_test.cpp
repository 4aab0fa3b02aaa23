// Controls, the view, the markers and the tally.
#include "app/recount.h"
#include "catch.h"
#include "level/definition.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "render/view.h"
#include "scratch.h"
#include "ui/controls.h"
#include "ui/hud/icons.h"
#include "ui/menus/tally.h"

namespace {

Input Pressing(Key key) {
  Input input{.pressed = {key}};
  input.held.set(static_cast<int>(key));
  return input;
}

}  // namespace

TEST_CASE("A press between two ticks is taken once, by the next", "[controls]") {
  Controls controls;
  controls.Read(Pressing(Key::MouseLeft), 0.001, {}, 1);
  controls.Read({}, 0.001, {}, 1);
  CHECK(controls.Take().fire);
  CHECK_FALSE(controls.Take().fire);
}

TEST_CASE("A key turns the view as far in a second at any frame rate", "[controls]") {
  const auto turned = [](int frames) {
    Controls controls;
    for (int i = 0; i < frames; ++i) controls.Read(Pressing(Key::Left), 1.0 / frames, {}, 1);
    return controls.Newest().Yaw();
  };
  CHECK(turned(10) > 90);
  CHECK(turned(10) == Approx(turned(360)).margin(0.002));
}

TEST_CASE("The view stops at straight up, and comes down at once", "[controls]") {
  Controls controls;
  controls.Read({.look = {0, -1e5}}, 0.01, {}, 1);
  controls.Read({.look = {0, 100}}, 0.01, {}, 1);
  CHECK(controls.Newest().Pitch() == Command::steepestPitch - 8);
}

TEST_CASE("Digits, Q, the right button and the wheel choose the weapon", "[controls]") {
  Controls controls;
  const auto after = [&](const Input& input, int weapons = 2) {
    controls.Read(input, 0.01, {}, weapons);
    return controls.Take().weapon;
  };
  CHECK(after(Pressing(Key::Digit2)) == 1);
  CHECK(after(Pressing(Key::Q)) == 0);
  CHECK(after(Pressing(Key::MouseRight)) == 1);
  CHECK(after(Pressing(Key::Digit1)) == 0);
  CHECK(after({.wheel = 1}, 3) == 2);
  CHECK(after({.wheel = -1}, 3) == 0);
  CHECK(after(Pressing(Key::Digit2), 1) == 0);
}

TEST_CASE("What lies ahead is drawn in the middle, and half the field of view up at the top",
          "[camera]") {
  const Vec3 eye(3, -4, 1.8);
  const View view({eye, eye + Direction(30, 0), upward, 60}, {0, 0, 800, 800});
  const auto onScreen = [&](double yaw, double pitch) {
    const Vec4 clip = view.viewProjection * Vec4(eye + 10.0 * Direction(yaw, pitch), 1);
    return Vec2(clip) / clip.w;
  };
  CHECK(length(onScreen(30, 0)) == Approx(0).margin(1e-9));
  CHECK(onScreen(30, 30).y == Approx(1));
  CHECK(onScreen(60, 0).x == Approx(-1));  // yaw runs anticlockwise, to the left
  CHECK(view.Sees(eye + 10.0 * Direction(59, 0), 0));
  CHECK_FALSE(view.Sees(eye + 10.0 * Direction(61, 0), 0));
}

TEST_CASE("A key serves one control at a time", "[controls]") {
  using Names = std::vector<std::string>;
  Bindings bindings;
  Bind(bindings, Control::Jump, 1, Key::W);
  CHECK(bindings.keys[static_cast<int>(Control::Jump)] == Names{"Space", "W"});
  CHECK(bindings.keys[static_cast<int>(Control::Forward)] == Names{"Up"});
  Bind(bindings, Control::Jump, 0, Key::W);
  CHECK(bindings.keys[static_cast<int>(Control::Jump)] == Names{"W"});

  // A control that loses its only key takes the one that was replaced.
  Bind(bindings, Control::Jump, 0, Key::A);
  CHECK(bindings.keys[static_cast<int>(Control::Left)] == Names{"W"});
}

TEST_CASE("The scatter control fires that gun, and the chosen one then comes back", "[controls]") {
  Controls controls;
  const auto after = [&](const Input& input, double seconds) {
    controls.Read(input, seconds, {}, 3, 2);
    const Command command = controls.Take();
    return std::pair(command.weapon, command.fire);
  };
  CHECK(after(Pressing(Key::Digit2), 0.01) == std::pair(1, false));
  CHECK(after(Pressing(GENERATE(Key::MouseRight, Key::G)), 0.01) == std::pair(2, true));
  CHECK(after(Pressing(Key::F), 0.1) == std::pair(2, false));
  CHECK(after(Pressing(Key::F), 0.5) == std::pair(1, true));
}

TEST_CASE("One key swings the view half round in a fifth of a second", "[controls]") {
  const int frames = GENERATE(2, 12, 50);
  Controls controls;
  for (int i = 0; i < frames / 2; ++i) controls.Read(Pressing(Key::T), 0.2 / frames, {}, 1);
  CHECK(controls.Newest().Yaw() == Approx(90));
  controls.Read({}, 5, {}, 1);
  CHECK(std::abs(controls.Newest().Yaw()) == Approx(180));
}

TEST_CASE("A marker points down for behind, and left for the left", "[hud]") {
  const View view({Vec3(0), Direction(30, 0), upward, 60}, {});
  CHECK(distance(Pointing(view, Direction(210, 0)), Vec2(0, 1)) < 1e-6);
  CHECK(distance(Pointing(view, Direction(120, 0)), Vec2(-1, 0)) < 1e-6);
}

TEST_CASE("A game that goes on from a rewind keeps its earlier figures", "[hud]") {
  const Tally tally = Recount({.level = std::make_shared<Definition>(),
                               .commands = std::vector(120, Command{.fire = true})});
  CHECK(tally.seconds == Approx(2));
  CHECK(tally.shots == 7);  // one every 0.3 s
}

TEST_CASE("A grenade that kills two is one shot and one hit", "[hud]") {
  World world = ParseLevel(
                    "ai = 'hunter'\nkind.stalker = {speed = 0, sprint = 0}\n"
                    "enemy = [{position = [9, 0]}, {position = [9, 1.8]}]",
                    "two.toml", SourceFolder() / "assets")
                    .NewWorld();
  Tally tally;
  for (int tick = 0; tick < 40; ++tick) {
    world.Tick({.weapon = 1, .fire = tick == 0});
    tally.Count(world);
  }
  CHECK(tally.kills == 2);
  CHECK(tally.shots == 1);
  CHECK(tally.hits == 1);
}
