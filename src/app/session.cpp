#include "app/session.h"

#include "app/console.h"
#include "app/level_cards.h"
#include "app/outputs.h"
#include "app/recount.h"
#include "io/text.h"
#include "platform/system.h"
#include "render/gl/gl.h"

namespace app {

using Page = ui::Screens::Page;

Session::Session(Options options, std::filesystem::path assets, replay::RecordingFiles& files)
    : options_(std::move(options)), assets_(std::move(assets)), files_(files) {
  RefuseInputAsOutput("--record", options_.record,
                      {platform::SettingsFolder() / profile::SettingsFile::fileName,
                       platform::DataFolder() / profile::Scores::fileName,
                       platform::DataFolder() / profile::History::fileName});
}

ScreenContext& Session::Context() {
  return context_ ? *context_ : context_.emplace(options_, assets_);
}

std::unique_ptr<Match> Session::Load(MatchLoader load) {
  std::unique_ptr<Match> match = LoadInBackground(std::move(load), context_.has_value(),
                                                  [this]() -> ScreenContext& { return Context(); });
  RefuseInputAsOutput("--record", options_.record, match->Inputs());
  ShowLighting(Context());
  return match;
}

std::unique_ptr<Match> Session::Load(const GameSetup& setup, replay::TraceDetail trace) {
  return Load([setup, assets = assets_, trace](const io::Feedback& feedback) {
    return std::make_unique<Match>(setup, assets, trace, feedback);
  });
}

void Session::ShowTitle() {
  ScreenContext& context = Context();  // the window opens before the load
  Show(std::make_unique<TitleScreen>(context, Load(DemoGame(), replay::TraceDetail::None)));
}

void Session::StartGame(const GameSetup& setup) {
  std::unique_ptr<Match> match = Load(setup, options_.trace);
  Show(std::make_unique<PlayScreen>(*context_, std::move(match), files_));
}

void Session::StartLecture(const GameSetup& setup, const std::vector<std::string>& settings) {
  std::unique_ptr<Match> match =
      Load([setup, assets = assets_, trace = options_.trace](const io::Feedback& feedback) {
        return LoadForLecture(setup, assets, trace, feedback);
      });
  auto game = std::make_unique<PlayScreen>(*context_, std::move(match), files_);
  game->stage.LendRenderer();  // as Show does, but a classic scene loads none
  SwitchTo(std::move(game));
  lecture_.emplace(*context_, *play_, files_,
                   setup.replay.empty() ? setup.ticks : setup.ticks.value_or(0));
  for (const std::string& setting : settings) lecture_->Set(setting);
}

// Empty if the menu has it no longer.
std::string Session::LevelOf(const profile::Run& run) const {
  for (const ui::LevelCard& card : context_->menus.levels) {
    if (RunLevel(card.id) == run.level) return card.id;
  }
  return "";
}

void Session::PlayAgain(const profile::Run& run) {
  const std::string level = LevelOf(run);
  if (level.empty()) throw io::Failure(io::Quoted(run.name) + " is not among the menu's levels");
  StartGame({.level = level, .overrides = {.seed = run.seed, .difficulty = run.difficulty}});
}

void Session::Continue(const profile::Run& run) {
  struct Past {
    ui::Tally tally;
    std::vector<std::string> notices;
  };
  const auto past = std::make_shared<Past>();
  std::unique_ptr<Match> match = Load(
      [past, id = run.id, level = LevelOf(run), assets = assets_](const io::Feedback& feedback) {
        TallyCounter counter(past->tally);
        const io::Feedback noted{[&](const std::string& line) { past->notices.push_back(line); },
                                 feedback.progress};
        return SavedGame(platform::DataFolder(), id).Open(level, assets, noted, &counter);
      });
  Show(std::make_unique<PlayScreen>(*context_, std::move(match), files_, run));
  for (const std::string& line : past->notices) context_->Report(line);
  play_->stage.tally = past->tally;
  play_->Pause();
}

void Session::Show(std::unique_ptr<GameScreen> screen) {
  screen->stage.GetRenderer();  // its load may fail, and so comes while the old screen still stands
  SwitchTo(std::move(screen));
}

void Session::SwitchTo(std::unique_ptr<GameScreen> screen) {
  screen.swap(game_);
  play_ = dynamic_cast<PlayScreen*>(game_.get());
  game_->Enter();
  if (screen) screen->Leave();
  context_->ListRuns();
}

void Session::Run() {
  // Only a menu shows a notice, and a run with no player must not wait in one.
  const Match& match = game_->stage.GetMatch();
  const bool attended = match.PersonPlays() && !match.GetSetup().ticks;
  if (!context_->notices.empty() && attended && play_ != nullptr && !lecture_) play_->Pause();
  context_->window.Run(
      [this](double seconds, const platform::Input& input) { Frame(seconds, input); },
      [this] { Close(); });
}

void Session::Frame(double seconds, platform::Input input) {
  ScreenContext& context = *context_;
  // The click that brings the window to the front is not meant for what lies under it.
  if (!std::exchange(context.focused, input.focused) && input.focused) {
    std::erase(input.pressed, platform::Key::MouseLeft);
  }
  const bool backs = lecture_ && input.Pressed(platform::Key::GamepadB);
  if (input.Pressed(platform::Key::GamepadStart) || backs)
    input.pressed.push_back(profile::pauseKey);
  if (input.Pressed(profile::fullScreenKey) && !context.menus.AwaitsKey())
    context.settings.value.fullScreen = !context.settings.value.fullScreen;
  if (lecture_ && (input.Pressed(profile::lectureKey) ||
                   (input.Pressed(profile::pauseKey) && !lecture_->Typing()))) {
    CloseLecture();
    if (input.Pressed(profile::pauseKey)) play_->Pause();
    input.pressed.clear();
  }

  ui::Request request;
  if (lecture_) {
    lecture_->Frame(seconds, input);
  } else {
    request = game_->Frame(seconds, input);
  }
  try {
    Handle(request);
    FollowSettings(input);
  } catch (const io::Failure& failure) {
    context.Report(failure.what());
    context.ListRuns();
    if (context.menus.Top() == Page::None) play_->Pause();
  }
  context.menus.notice += std::exchange(context.notices, "");
  UpdateWindow();
}

void Session::Handle(const ui::Request& request) {
  const Match& match = game_->stage.GetMatch();
  const campaign::Difficulty difficulty = context_->settings.value.difficulty;
  using Kind = ui::Request::Kind;
  switch (request.kind) {
    case Kind::None: break;
    case Kind::Play:
      if (request.run) return PlayAgain(*request.run);
      StartGame(MenuGame(request.level, difficulty));
      break;
    case Kind::Daily:
      StartGame(
          {.level = dailyLevel, .overrides = {.seed = TodaysSeed(), .difficulty = difficulty}});
      break;
    case Kind::Continue: Continue(*request.run); break;
    case Kind::Choose: game_->stage.controls.choice = request.choice; break;
    case Kind::Retry:
      if (!match.GetSetup().replay.empty()) return StartGame(GameSetup(match.GetSetup()));
      play_->Restart();
      break;
    case Kind::Lecture:
      if (play_ == nullptr) return StartLecture({});
      lecture_.emplace(*context_, *play_, files_, match.GetRecording().End());
      break;
    case Kind::Title: ShowTitle(); break;
    case Kind::Quit: context_->window.Quit(); break;
  }
}

void Session::FollowSettings(const platform::Input& input) {
  ScreenContext& context = *context_;
  const profile::Settings& settings = context.settings.value;
  context.window.SetFullScreen(settings.fullScreen);
  context.window.SetSize(settings.windowSize);
  context.window.SetSwapInterval(settings.vsync ? 1 : 0);
  context.window.SetFrameCap(settings.frameCap);
  if (context.audio) {
    // Squared, so that the ear hears even steps.
    const auto gain = [](double percent) { return percent * percent / 1e4; };
    audio::Mixer& mixer = context.audio->GetMixer();
    mixer.SetVolume(gain(settings.volume));
    mixer.SetBalance(gain(settings.effectsVolume), gain(settings.musicVolume));
    mixer.SetPaused(!Running() && !context.menus.InSettings() &&
                    context.menus.Top() != Page::Cards);
  }
  if (input.held.none()) context.settings.SaveIfChanged();  // and not at every step of a drag
  // A choice in the menu takes over from --quality. It costs a load, so it waits for the last.
  if (!context.menus.InSettings() && settings.quality != context.quality) {
    context.quality = settings.quality;
    ShowLighting(context);
    game_->stage.SetQuality(settings.quality);
  }
}

void Session::UpdateWindow() {
  const std::string activity = lecture_ ? "lecture" : context_->menus.Look().name;
  const Match& match = game_->stage.GetMatch();
  platform::Window& window = context_->window;
  window.CaptureMouse(activity.empty() && match.PersonPlays());
  const bool dealing = context_->menus.Top() == Page::Cards && context_->focused;
  window.SetResting(lecture_ ? lecture_->Resting() : !Running() && !dealing);
  window.SetTitle(activity.empty() ? "Blindside" : "Blindside (" + activity + ")");
  if (Running() && match.Over()) window.Quit();
}

void Session::CloseLecture() {
  lecture_->Leave();
  lecture_.reset();
}

void Session::Close() {
  // However the match ends, OpenGL's objects must go now, while there is a context.
  try {
    context_->settings.SaveIfChanged();
    if (lecture_) CloseLecture();
    game_->Leave();
  } catch (...) {
    FreeGraphics();
    throw;
  }
  FreeGraphics();
}

void Session::FreeGraphics() {
  lecture_.reset();
  game_.reset();
  context_->gui.reset();
  if (const GLenum error = glGetError()) {
    ConsoleFeedback().notice("OpenGL reported error 0x" + io::Hex(error, 4));
  }
}

}  // namespace app
