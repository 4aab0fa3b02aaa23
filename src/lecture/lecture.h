// The lecture mode: a game that can be stopped, stepped, rewound and explained.
#pragma once
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "campaign/bot.h"
#include "lecture/presenter.h"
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

// What the application lends to a lecture. What it refers to must outlive the lecture.
struct LectureContext {
  std::filesystem::path assets;
  const ui::Gui& gui;
  const profile::Settings& settings;
  render::Quality quality = render::Quality::Auto;
  std::function<std::string(platform::Key)> keyLabel;
  Presenter& presenter;
  std::vector<std::string> course;        // the scenes' files for the digits; none for the shipped
  std::optional<campaign::Bot> bot;       // it plays the game that the lecture opens on
  replay::TickObserver* trace = nullptr;  // told of each tick that runs for the first time
  std::function<void(std::string_view text, double share)> reader;  // see Board
};

class Lecture {
 public:
  // Opens paused on a game: a scene's level with no commands, a replay, or a running game. It
  // stands at `tick`, or else where the level's scene says. A running game lends its renderer.
  Lecture(LectureContext context, replay::Recording game, std::optional<int> tick = {},
          render::Renderer* lent = nullptr);
  ~Lecture();

  // Reads the keys, runs the ticks that are due, and draws all of the current framebuffer. Call it
  // between Gui::Begin, at the presenter's text size, and Gui::End. F1, Esc and F12 are the
  // caller's business.
  void Frame(const platform::Input& input, double seconds);

  bool Resting() const;  // the picture changes only with input
  bool Typing() const;   // Esc only lets go of a slider

  // On the scene in view. Set takes NAME=VALUE, or throws Failure.
  void Set(const std::string& setting);
  void RunTo(int tick);
  void Notify(std::string notice);
  replay::Recording ThisMoment();  // a replay that opens as the scene is seen now
  // The same in brief, where that can be: scene=NAME of a shipped scene, and what to Set in it.
  std::optional<std::vector<std::string>> ThisMomentInBrief();

  // Of the game that it opened on, and of the scene in view, if that is another.
  const Timeline& GameTimeline() const;
  const Timeline* SceneTimeline() const;

  // The game's timeline, standing where play goes on: never past the tick that won or lost.
  const Timeline& Leave();

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

// The scenes' files in a folder, in order of name, with 2 before 10. Throws Failure.
std::vector<std::string> ScenesIn(const std::filesystem::path& folder);

// These scenes, or the shipped ones, in the order of their keys: a name and a description a line.
std::string ListScenes(const std::filesystem::path& assets, std::vector<std::string> course = {});

bool DrawsClassic(const level::Scene& scene);  // with the classic program's canvas

// RULE=VALUE, as a change from the first tick on. Throws Failure.
replay::RuleChange ReadRule(const std::string& setting);

// Throws Failure, with the name of the level's file, if a lecture could not show its scene.
void CheckScene(const level::Definition& level, const std::string& file,
                const std::filesystem::path& assets);

}  // namespace lecture
