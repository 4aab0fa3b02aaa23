// The lecture mode: a game that can be stopped, stepped, rewound and explained.
#pragma once
#include "lecture/lesson.h"

namespace lecture {

class Lecture {
 public:
  // Opens paused on a game: a scene's level with no commands, a replay, or a running game. It
  // stands at `tick`, or else where the level's scene says. A running game lends its renderer.
  Lecture(LectureContext context, const replay::Recording& game, std::optional<int> tick = {},
          render::Renderer* lent = nullptr);

  // Reads the keys, runs the ticks that are due, and draws all of the current framebuffer. Call it
  // between Gui::Begin, at the presenter's text size, and Gui::End. F1, Esc and F12 are the
  // caller's business.
  void Frame(const platform::Input& input, double seconds);

  bool Resting() const { return current_->Resting(); }  // the picture changes only with input
  bool Typing() const { return sliders_.Holding(); }    // Esc only lets go of a slider

  // On the scene in view. Set takes NAME=VALUE, or throws Failure.
  void Set(const std::string& setting) { current_->Set(setting); }
  void RunTo(int tick);
  void Notify(std::string notice) { current_->transport->notice = std::move(notice); }
  // A replay that opens as the scene is seen now.
  replay::Recording ThisMoment() { return current_->ThisMoment(); }
  // The same in brief, where that can be: scene=NAME of a shipped scene, and what to Set in it.
  std::optional<std::vector<std::string>> ThisMomentInBrief();

  // Of the game that it opened on, and of the scene in view, if that is another.
  const Timeline& GameTimeline() const { return game_.transport->timeline; }
  const Timeline* SceneTimeline() const;

  // The game's timeline, standing where play goes on: never past the tick that won or lost.
  const Timeline& Leave();

 private:
  Lesson& Open(const std::string& file);
  void OpenFiles(const platform::Input& input);
  void Present(const platform::Input& input);
  void Draw(const Desk& desk);

  LectureContext context_;
  SourceBook book_;
  Lesson game_;                           // it waits while a scene is shown
  std::map<std::string, Lesson> scenes_;  // that keys have chosen, by file
  Lesson* current_ = &game_;
  SliderKeys sliders_;
  bool allKeys_ = false;
};

}  // namespace lecture
