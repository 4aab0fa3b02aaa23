// The lecture's free camera, by what the picture reports that it showed.
#include "catch.h"
#include "formats/asset_library.h"
#include "lecture/picture.h"
#include "lecture/shortcuts.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "platform/window.h"
#include "render/gl/gl.h"
#include "render/renderer.h"
#include "scratch.h"

TEST_CASE("Keys zoom the free camera as the wheel does, wherever the pointer is", "[lecture]") {
  const std::filesystem::path assets = SourceFolder() / "assets";
  const Window window({.width = 64, .height = 64, .visible = false});
  Gui gui(assets);
  const auto plain = std::make_shared<Definition>(ParseLevel("", "plain.toml", assets));
  Transport transport({plain}, 0);
  const World& world = transport.timeline.Now();
  Renderer renderer(plain->ToScenario(), plain->ToArt(), OpenAssets(assets), Quality::Low);
  Picture picture(&renderer, nullptr, {}, world);
  const std::function<std::string(Key)> label = [&](Key key) { return window.KeyLabel(key); };
  const auto distanceAfter = [&](const Input& input) {
    gui.Begin(input, 64, 64, 1);
    Board board(gui);
    SliderKeys sliders;
    const Subject shown =
        picture.Draw({board, input, label, sliders}, {{0, 0}, {400, 400}}, transport, false);
    gui.End();
    return glm::distance(shown.shots.front().camera.eye, shown.shots.front().camera.lookAt);
  };
  const Vec2 elsewhere(-1);
  const double start = distanceAfter({.pressed = {Shortcut::view}});
  const double closer = distanceAfter({.pressed = {Shortcut::zoomIn}, .pointer = elsewhere});
  CHECK(closer < start);
  CHECK(distanceAfter({.repeated = {Shortcut::zoomOut}, .pointer = elsewhere}) == Approx(start));
  distanceAfter({.pointer = {5, 5}, .wheel = 1});
  CHECK(distanceAfter({}) == Approx(closer));
}
