// The lecture mode: a game that can be stopped, stepped, rewound and explained.
#pragma once
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "lecture/stepping/timeline.h"
#include "platform/input.h"
#include "profile/settings.h"
#include "render/quality.h"
#include "replay/recording.h"

namespace ui {
class Gui;
}  // namespace ui

namespace render {
class Renderer;
}  // namespace render

namespace lecture {

// What the application lends to a lecture. The Gui and the settings must outlive it.
struct LectureContext {
  std::filesystem::path assets;
  const ui::Gui& gui;
  const profile::Settings& settings;
  render::Quality quality = render::Quality::Auto;
  std::function<std::string(platform::Key)> keyLabel;
};

class Lecture {
 public:
  // Opens paused on a game: a scene's level with no commands, a replay, or a running game. It
  // stands at `tick`, or else where the level's scene says. A running game lends its renderer.
  Lecture(LectureContext context, replay::Recording game, std::optional<int> tick = {},
          render::Renderer* lent = nullptr);
  ~Lecture();

  // Reads the keys, runs the ticks that are due, and draws all of the current framebuffer. Call it
  // between Gui::Begin, at scale 1, and Gui::End. Leaving, on F1 or Esc, is the caller's business.
  void Frame(const platform::Input& input, double seconds);

  bool Paused() const;

  // Of the game that it opened on, and of the scene that a digit has chosen since, if any.
  const Timeline& GameTimeline() const;
  const Timeline* SceneTimeline() const;

  // The game's timeline, standing where play goes on: never past the tick that won or lost.
  const Timeline& Leave();

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

// The shipped scenes in the order of their keys, one a line: the name, then the description.
std::string ListScenes(const std::filesystem::path& assets);

// Throws Failure, with the name of the level's file, if a lecture could not show its scene.
void CheckScene(const level::Definition& level, const std::string& file,
                const std::filesystem::path& assets);

}  // namespace lecture
