#include "ui/menus/screens.h"

#include <algorithm>
#include <utility>

#include "ui/controls.h"

namespace ui {

constexpr double pageMargin = 64, narrowColumn = 340, wideColumn = 470, footHeight = 104;

void Screens::Open(Page page) {
  open_.clear();
  awaited_.reset();
  if (page != Page::None) open_.push_back({page});
}

Screens::PageLook Screens::Look() const {
  constexpr PageLook byPage[] = {{"", ""},
                                 {"main menu", "", true},
                                 {"levels", "Choose your game"},
                                 {"paused", "Paused", true},
                                 {"game over", ""},
                                 {"settings", "Settings"},
                                 {"keys", "Keys"},
                                 {"gamepad", "Gamepad"},
                                 {"history", "History"},
                                 {"cards", ""},
                                 {"confirm", "Are you sure?", true}};
  return byPage[static_cast<int>(Top())];
}

MenuRow Screens::Link(std::string label, Page page, std::string hint) {
  return {std::move(label), std::move(hint), [this, page] { next_ = page; }};
}

MenuRow Screens::Ask(std::string label, Request request, std::string hint) {
  return {std::move(label), std::move(hint),
          [this, request = std::move(request)] { request_ = request; }};
}

MenuRow Screens::Confirmed(MenuRow row, const std::string& question) {
  row.choose = [this, asked = MenuRow{row.label, question, row.choose}] {
    doubted_ = asked;
    next_ = Page::Confirm;
  };
  return row;
}

std::vector<MenuRow> Screens::Rows(Page page) {
  switch (page) {
    case Page::Title: return TitleRows();
    case Page::Pause: return PauseRows();
    case Page::Levels: return LevelRows();
    case Page::End: return EndRows();
    case Page::Settings: return SettingRows();
    case Page::Gamepad: return GamepadRows();
    case Page::History: return HistoryRows();
    case Page::Confirm:
      return {Back("Cancel"), {.label = doubted_.label, .choose = [this] {
                                 doubted_.choose(), next_ = Page::None;
                               }}};
    default: return KeyRows(settings_.bindings, {});
  }
}

std::vector<MenuRow> Screens::PauseRows() {
  using enum Request::Kind;
  const auto ending = [&](const char* label, Request::Kind kind) {
    const bool kept = result.saved && kind != Retry;
    MenuRow row =
        Ask(label, {kind}, kept ? "The game is saved. Continue brings you back here." : "");
    return result.atStake && !kept
               ? Confirmed(row, "This game will be lost. Its score still counts.")
               : row;
  };
  return {Back("Resume"),
          ending("Restart", Retry),
          Link("Settings", Page::Settings),
          Ask("Lecture", {Lecture}, "Rewind this game and step through it. F1 does the same."),
          ending("Main menu", Title),
          ending("Quit", Quit)};
}

static std::string Account(const profile::Run& run) {
  return "Seed " + std::to_string(run.seed) + ", " + profile::NameOf(run.difficulty) + ". " +
         (run.cause.empty() ? "" : run.cause + ' ') +
         (run.cards.empty() ? "" : Listed(run.cards) + '.');
}

std::vector<MenuRow> Screens::HistoryRows() {
  constexpr std::size_t mostShown = 100;
  std::vector<MenuRow> rows;
  for (const profile::Run& run : std::span(history).first(std::min(history.size(), mostShown))) {
    const bool open = std::ranges::count(saved, run.id, &profile::Run::id) > 0;
    const std::string end = open ? "saved" : run.outcome == Outcome::Won ? "won" : run.reached;
    rows.push_back(Ask(run.name + (end.empty() ? "" : ": " + end),
                       {.kind = open ? Request::Kind::Continue : Request::Kind::Play, .run = run},
                       Account(run)));
    rows.back().value = Grouped(run.score);
  }
  rows.push_back(Back());
  return rows;
}

// The tutorial comes first until the player has scored in some hunt.
std::vector<MenuRow> Screens::TitleRows() {
  using enum Request::Kind;
  using enum campaign::Difficulty;
  std::vector<MenuRow> rows = {
      Link("Play", Page::Levels, "The journey, the endless hunt, or one land."),
      Ask("Daily journey", {Daily}, "Everybody has the same seed today."),
      Link("History", Page::History, "Your games. Choose one to try its seed again."),
      Ask("Lecture", {Lecture}, "Step through the game's loop, one call at a time."),
      Link("Settings", Page::Settings),
      Ask("Quit", {Quit})};
  const auto hunted = [&](const LevelCard& card) {
    const auto scored = [&](auto difficulty) {
      return scores_.Best(card.scoreName, difficulty) > 0;
    };
    return card.scoreName != card.id && (scored(Easy) || scored(Normal) || scored(Hard));
  };
  const auto tutorial = std::ranges::find(levels, true, &LevelCard::tutorial);
  if (tutorial != levels.end() && std::ranges::none_of(levels, hunted)) {
    rows.insert(rows.begin(), Ask("Learn to hunt", {Play, tutorial->id}, tutorial->description));
  }
  if (!saved.empty()) {
    const profile::Run& run = saved.front();
    const std::string hint =
        run.name.empty() ? ""
                         : run.name + ": " + run.reached + ", " + Grouped(run.score) + " points.";
    rows.insert(rows.begin(), Ask("Continue", {.kind = Continue, .run = run}, hint));
  }
  return rows;
}

std::vector<MenuRow> Screens::EndRows() {
  std::vector<MenuRow> rows = {Ask(result.won ? "Play again" : "Retry", {Request::Kind::Retry}),
                               Ask("Rewind", {Request::Kind::Lecture}),
                               Ask("Main menu", {Request::Kind::Title}),
                               Ask("Quit", {Request::Kind::Quit})};
  if (!byGamepad && !IsBound(settings_.bindings, profile::retryKey))
    rows[0].value = "Press " + Label(profile::retryKey);
  if (!byGamepad) rows[1].value = "Press " + Label(profile::lectureKey);
  const auto played = std::ranges::find(levels, result.level, &LevelCard::id);
  if (result.won && levels.end() - played > 1 && played[1].sequel) {
    rows.insert(rows.begin(), Ask("On to " + played[1].name, {Request::Kind::Play, played[1].id}));
  }
  return rows;
}

// Dusk falls over the left of the picture, in facets. `edge` is where it ends at the bottom.
static void DrawBackdrop(Pen& pen, double edge) {
  constexpr Ink dusk{0x11143a, 0.9};  // bluer than night, which turns brown over yellow grass
  const double height = pen.Size().y, top = edge + Pen::slant * height;
  pen.Shape({{0, 0}, {top, 0}, {edge, height}, {0, height}}, dusk);
  pen.Shape({{top, 0}, {top + 46, 0}, {edge, height}}, Ink::night.Faded(0.4));
  pen.Shape({{top - 0.55 * (top - edge), 0.55 * height}, {edge + 16, height}, {edge, height}},
            Ink::blood);
}

// A box over the middle of the picture.
static void DrawDialog(Pen& pen, std::string_view heading, std::string_view text,
                       std::string_view keys) {
  const Type body{.align = Align::Centre, .room = std::min(pen.Size().x - 140, 760.0)};
  const Vec2 size(body.room + 70, pen.ParagraphHeight(text, body) + 116);
  const Vec2 top(pen.Size().x / 2, (pen.Size().y - size.y) / 2);
  pen.Veil(Ink::night.Faded(0.6));
  pen.Slab(top - Vec2(size.x / 2 + 7, 0), size + Vec2(14, 0), Ink::blood);
  pen.Slab(top - Vec2(size.x / 2, 0), size, Ink::night);
  pen.Text(top + Vec2(0, 34), heading, {Face::Label, Ink::ember, Align::Centre});
  pen.Paragraph(top + Vec2(0, 70), text, body);
  pen.Text(top + Vec2(0, size.y - 28), keys, {Face::Text, Ink::ash, Align::Centre, 0.85});
}

// A few words on a slab, against the right margin.
static void DrawAside(Pen& pen, double top, double width, std::string_view text) {
  const Vec2 size(width, 32), corner(pen.Size().x - 30 - width, top);
  pen.Slab(corner, size, Ink::night.Faded(0.8));
  pen.Text(corner + size / 2.0, text, {.align = Align::Centre});
}

void Screens::AwaitKey(Pen& pen, const platform::Input& input) {
  using enum platform::Key;
  const bool gamepad = Top() == Page::Gamepad;
  const char* wish = gamepad ? "Press a button of the gamepad." : "Press a key or a mouse button.";
  DrawDialog(pen, Label(*awaited_), remark_.empty() ? wish : remark_,
             input.byGamepad ? "Start keeps the old one."
                             : "Esc keeps the old one. Delete leaves it empty.");
  if (input.pressed.empty()) return;
  const platform::Key key = input.pressed.front();
  const int cell = open_.back().menu.Cell();
  profile::Bindings& bindings = gamepad ? settings_.gamepad : settings_.bindings;
  std::vector<std::string>& names = bindings.keys[static_cast<int>(*awaited_)];
  remark_.clear();
  if (key == Delete) {
    if (cell < std::ssize(names)) names.erase(names.begin() + cell);
  } else if (!input.Pressed(profile::pauseKey)) {
    if (!profile::Bindable(key)) remark_ = Label(key) + " has a fixed meaning. Press another.";
    if (!profile::Bindable(key) || OnGamepad(key) != gamepad) return;
    if (const auto loser = Bind(bindings, *awaited_, cell, key)) {
      const std::vector<std::string>& left = bindings.keys[static_cast<int>(*loser)];
      remark_ = Label(key) + " is taken from \"" + Label(*loser) + "\", which now has " +
                (left.empty() ? "nothing" : Label(*platform::KeyNamed(left.front()))) + ".";
    }
  }
  awaited_.reset();
}

Request Screens::Run(Pen& pen, const platform::Input& raw, double seconds) {
  const platform::Input keys = stick_.AsKeys(raw, seconds);
  const platform::Input& input = awaited_ ? raw : keys;
  if (open_.empty()) return {};
  if (Top() == Page::Cards) {
    const std::optional<int> choice =
        open_.back().cards.Run(pen, input, seconds, result.offer, result.cards);
    if (choice || raw.Pressed(profile::pauseKey)) Open(choice ? Page::None : Page::Pause);
    return choice ? Request{.kind = Request::Kind::Choose, .choice = *choice} : Request{};
  }
  const double width = Look().narrow ? narrowColumn : wideColumn, height = pen.Size().y;
  const double left = pageMargin + std::max(pen.Size().x - 1280, 0.0) / 4;
  DrawBackdrop(pen, left + width + 30);
  const double top = DrawHead(pen, {left, height < roomyHeight ? 44 : 68}, width);
  if (Top() == Page::Pause || Top() == Page::End) {
    const std::string text = "Seed " + std::to_string(seed);
    DrawAside(pen, 30, pen.Width(text, {}) + 32, text);
    DrawHeldCards(pen, result.cards, {left + width + 70, 76});
  }
  if (byGamepad) DrawAside(pen, height - 46, 230, "(A) Choose    (B) Back");

  const bool dialog = awaited_ || !notice.empty();
  if (!dialog && !(input.pressed.empty() && input.repeated.empty())) remark_.clear();
  const platform::Input deaf{.pointer = input.pointer};
  const std::vector<MenuRow> rows = Rows(Top());
  Menu& menu = open_.back().menu;
  const double foot = height - (Top() == Page::End ? footHeight / 2 : footHeight);
  menu.Run(pen, dialog ? deaf : input, rows, {left, top}, {width, foot - top});
  if (Top() == Page::Levels && menu.Selected() < std::ssize(levels)) shownLevel_ = menu.Selected();
  const bool remarks = !remark_.empty() && !awaited_;
  pen.Paragraph({left, foot + 28}, remarks ? remark_ : rows[menu.Selected()].hint,
                {.ink = remarks ? Ink::ember : Ink::ash,
                 .scale = Top() == Page::History ? 0.8 : 1,
                 .room = width});

  if (!notice.empty()) {
    DrawDialog(pen, "Something went wrong", notice,
               byGamepad ? "Press any button" : "Press any key");
    if (!input.pressed.empty()) notice.clear();
  } else if (dialog) {
    AwaitKey(pen, input);
  } else if (input.Pressed(profile::pauseKey)) {
    if (Top() == Page::End) request_ = {Request::Kind::Title};
    if (Top() != Page::End && Top() != Page::Title) next_ = Page::None;
  }
  if (const std::optional<Page> next = std::exchange(next_, std::nullopt)) {
    *next == Page::None ? open_.pop_back() : open_.push_back({*next});
  }
  return std::exchange(request_, {});
}

}  // namespace ui
