// The pages of the menus, and the way between them. They change the settings in place, and hand
// everything else to the application as a request.
#pragma once
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "media/look.h"
#include "profile/best_scores.h"
#include "profile/run.h"
#include "profile/settings.h"
#include "ui/gamepad.h"
#include "ui/hud/advice.h"
#include "ui/menus/card_choice.h"
#include "ui/menus/tally.h"
#include "ui/toolkit/menu.h"

namespace ui {

// A level, as the level choice shows it.
struct LevelCard {
  std::string id, name, description;
  std::string scoreName;  // under which its best scores are kept
  media::Look look;
  bool tutorial = false;
  bool sequel = false;  // a win on the level before it leads here
};

// How a game went, or is going.
struct Result {
  std::string level;  // its id, if the menu has it
  std::string scoreName, name, ending;
  bool won = false;
  bool record = false;  // it has beaten the best score
  int score = 0;
  bool staged = false;  // its waves are the stages of a hunt
  std::string reached;  // such as "Dunes 2/4"
  double health = 0, par = 0;
  bool atStake = false;  // to start again would throw something away
  bool saved = false;    // to leave would not
  std::vector<campaign::Card> cards, offer;
  Tally tally;
};

struct Request {
  enum class Kind { None, Play, Daily, Continue, Choose, Retry, Lecture, Title, Quit };

  Kind kind = Kind::None;
  std::string level;                // to play
  std::optional<profile::Run> run;  // to play with its seed and difficulty, or to continue
  int choice = 0;
};

class Screens {
 public:
  // clang-format off
  enum class Page {
    None, Title, Levels, Pause, End, Settings, Keys, Gamepad, History, Cards, Confirm
  };
  // clang-format on
  struct PageLook {
    const char *name, *heading;  // in the window's title, and over the rows
    bool narrow = false;
  };
  using KeyLabeller = std::function<std::string(platform::Key)>;

  Screens(profile::Settings& settings, const profile::BestScores& scores, KeyLabeller label)
      : settings_(settings), scores_(scores), label_(std::move(label)) {}

  void Open(Page page);  // in place of all that are open
  Page Root() const { return open_.empty() ? Page::None : open_.front().page; }
  Page Top() const { return open_.empty() ? Page::None : open_.back().page; }

  PageLook Look() const;  // of the top page

  // Draws the top page, if there is one, and acts on the input.
  Request Run(Pen& pen, const platform::Input& input, double seconds = 0);

  bool AwaitsKey() const { return awaited_.has_value(); }
  bool InSettings() const { return std::ranges::count(open_, Page::Settings, &OpenPage::page) > 0; }

  // The main keys as they are now bound, in one line.
  std::string KeysInBrief(bool weapons, bool scatter) const;
  KeyNames NameKeys() const;

  std::vector<LevelCard> levels;
  std::vector<profile::Run> history, saved;  // the newest first
  bool byGamepad = false;                    // hints name its buttons
  Result result;
  std::int64_t seed = 1;  // of the game on stage
  std::string notice;     // shown until a key is pressed

 private:
  static constexpr double roomyHeight = 640;  // a lower picture does without the less needed lines

  struct OpenPage {
    Page page;
    Menu menu;
    CardChoice cards;
  };

  std::vector<MenuRow> Rows(Page page);
  std::vector<MenuRow> TitleRows();
  std::vector<MenuRow> LevelRows();
  std::vector<MenuRow> EndRows();
  std::vector<MenuRow> SettingRows();
  std::vector<MenuRow> PauseRows();
  std::vector<MenuRow> HistoryRows();
  std::vector<MenuRow> GamepadRows();
  std::vector<MenuRow> KeyRows(profile::Bindings& bindings, const profile::Bindings& usual);
  MenuRow Confirmed(MenuRow row, const std::string& question);  // asks before it acts
  MenuRow Link(std::string label, Page page, std::string hint = "");
  MenuRow Ask(std::string label, Request request, std::string hint = "");
  MenuRow Back(std::string label = "Back") { return Link(std::move(label), Page::None); }

  double DrawHead(Pen& pen, Vec2 at, double width) const;
  double DrawResult(Pen& pen, Vec2 at, double width) const;
  std::string Label(platform::Key key) const;
  static std::string Label(profile::Control control);
  std::string FirstKey(profile::Control control) const;  // empty if it has none
  void AwaitKey(Pen& pen, const platform::Input& input);

  profile::Settings& settings_;
  const profile::BestScores& scores_;
  KeyLabeller label_;
  std::vector<OpenPage> open_;
  std::optional<Page> next_;  // None leads back
  Request request_;
  int shownLevel_ = 0;                       // on the postcard
  std::optional<profile::Control> awaited_;  // its key is about to be pressed
  std::string remark_;                       // on the last key, in place of the row's hint
  MenuRow doubted_;                          // its hint is the question
  MenuStick stick_;
};

// `share` runs from 0 to 1.
void DrawLoading(Pen& pen, const std::string& what, double share);

}  // namespace ui
