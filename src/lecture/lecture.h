// The lecture mode: a game that can be stopped, stepped, rewound and explained.
#pragma once
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/world.h"
#include "platform/input.h"
#include "profile/settings.h"
#include "render/quality.h"
#include "replay/recording.h"

class Gui;
class Renderer;

// What the application lends to a lecture. The Gui and the settings must outlive it.
struct Hall {
  std::filesystem::path assets;
  const Gui& gui;
  const Settings& settings;
  Quality quality = Quality::Auto;
  std::function<std::string(Key)> keyLabel;
};

class Lecture {
 public:
  // Opens paused on a game: a scene's level with no commands, a replay, or a running game. It
  // stands at `tick`, or else where the level's scene says. A running game lends its renderer.
  Lecture(Hall hall, Recording game, std::optional<int> tick = {}, Renderer* lent = nullptr);
  ~Lecture();

  // Reads the keys, runs the ticks that are due, and draws all of the current framebuffer. Call it
  // between Gui::Begin, at scale 1, and Gui::End. Leaving, on F1 or Esc, is the caller's business.
  void Frame(const Input& input, double seconds);

  bool Paused() const;

  // The game that it opened on, as it now stands, and the branch that led there.
  World GameWorld() const;
  Recording GameRecording() const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

// The shipped scenes in the order of their keys, one a line: the name, then the description.
std::string ListScenes(const std::filesystem::path& assets);

// Throws Failure, with the name of the level's file, if a lecture could not show its scene.
void CheckScene(const Definition& level, const std::string& file,
                const std::filesystem::path& assets);
