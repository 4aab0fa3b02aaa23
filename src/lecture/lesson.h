// One game or scene under study: its transport, its picture, and the panels and code around that.
#pragma once
#include "lecture/panels/slide.h"
#include "lecture/picture.h"
#include "lecture/presenter.h"
#include "lecture/source_book.h"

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
  Reader reader;
};

// RULE=VALUE, as a change from the first tick on. Throws Failure.
replay::RuleChange ReadRule(const std::string& setting);

class Lesson {
 public:
  // Throws Failure if the scene cannot be shown.
  Lesson(const LectureContext& context, const SourceBook& book, replay::Recording opening, int tick,
         render::Renderer* lent = nullptr, std::optional<campaign::Bot> bot = {});
  ~Lesson();

  // Acts on the input, and moves the game on.
  void Advance(platform::Input input, double seconds);

  // Lays out the picture, the panel and the code in this area.
  void Draw(const Desk& desk, Area body);

  // Takes NAME=VALUE, or throws Failure.
  void Set(const std::string& setting);

  // The game so far, with a scene that opens it as it is seen now.
  replay::Recording ThisMoment();

  // What to Set in its level, freshly opened, to see the same. No settings can say that the avatar
  // was steered, or that a rule changed on the way.
  std::optional<std::vector<std::string>> Settings();

  const level::Definition& GetLevel() const { return *opening_.level; }
  bool Timeless() const;
  bool Resting() const;

  std::optional<Transport> transport;  // always there; a reset makes them anew
  std::optional<Picture> picture;

 private:
  enum Page { ScenePage, ObjectsPage, RulesPage };

  // A knob at its present value, and what takes a new one.
  struct Binding : Knob {
    std::function<void(double)> apply;
  };

  void Reset();
  void FollowClock();
  std::vector<Binding> Bindings();
  bool ShowsCall() const { return transport->inCalls && page_.Index() == ObjectsPage; }
  const GlCall* Cue() const;
  std::pair<Excerpt, std::string> Code();
  void DrawCode(const Desk& desk, Area area);
  void DrawPage(const Desk& desk, Area area, const Subject& subject);

  const LectureContext& context_;
  const SourceBook& book_;
  replay::Recording opening_;
  int openingTick_;
  std::optional<campaign::Bot> bot_;
  level::Scene scene_;
  std::unique_ptr<render::Renderer> ownRenderer_;
  render::Renderer* renderer_;
  std::unique_ptr<ClassicView> classic_;  // in place of the renderer

  Knob page_ = Knob::Choice("panel", "", {"scene", "objects", "rules"});
  Knob code_{.name = "code", .low = 1, .step = 1};  // which of the scene's functions
  std::map<std::string, double> openingValues_;     // of the knobs
  Slide slide_;
  std::string shaderError_;
  std::string dismissed_;  // the cue that K has put away
  int clock_ = 0;          // the tick that the knobs have run to
  Step followed_;          // the step whose object was last selected
  Id revealed_ = nobody;   // the object that the list last scrolled to
};

}  // namespace lecture
