#include "app/session.h"

#include <chrono>

#include "app/console.h"
#include "app/level_cards.h"
#include "campaign/signals.h"
#include "io/text.h"
#include "platform/system.h"
#include "render/gl/gl.h"
#include "replay/hash.h"

namespace app {

using Page = ui::Screens::Page;

// The end screen waits, so that the last blow is seen and a late click chooses nothing.
constexpr double endScreenDelay = 1.5;

static profile::StoredFile::Report ReportTo(std::string& notices) {
  return [&notices](const std::string& line) {
    ConsoleFeedback().notice(line);
    notices += line + '\n';
  };
}

// Only `low` draws straight into the window. The others stretch a picture over it, which is faster
// without a depth buffer.
static platform::WindowOptions WindowFor(const Options& options,
                                         const profile::Settings& settings) {
  platform::WindowOptions window{.depthBuffer = options.quality.value_or(settings.quality) ==
                                                render::Quality::Low};
  if (options.size)
    std::tie(window.width, window.height) = std::tie(options.size->x, options.size->y);
  return window;
}

Session::Session(const Options& options, std::filesystem::path assets)
    : options_(options),
      assets_(std::move(assets)),
      settings_(platform::SettingsFolder(), ReportTo(notices_)),
      scores_(platform::DataFolder(), ReportTo(notices_)),
      window_(WindowFor(options, settings_.value)),
      screens_(settings_.value, scores_,
               [this](platform::Key key) { return window_.KeyLabel(key); }),
      storedQuality_(settings_.value.quality),
      gui_(std::in_place, assets_) {
  if (options.size) settings_.Override(&profile::Settings::fullScreen, false);
  options_.quality = options.quality.value_or(storedQuality_);
  screens_.levels =
      LevelCards(assets_, platform::DataFolder().empty() ? "" : platform::DataFolder() / "levels");
  try {
    if (!options.mute)
      platform::MuteStderr([this] { audio_.emplace(assets_, platform::LoadOpenAl()); });
  } catch (const io::Failure& failure) {
    ConsoleFeedback().notice(std::string("no sound: ") + failure.what());
  }
}

void Session::ShowLoading(const std::string& what, double share) {
  const glm::vec3 night = media::Colour(ui::Ink::night.rgb).rgb;
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(night.r, night.g, night.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  gui_->Begin({}, window_.Width(), window_.Height(), 0, settings_.value.uiScale / 100);
  ui::Pen pen(*gui_);
  ui::DrawLoading(pen, what, share);
  gui_->End();
  window_.Present();
}

void Session::Run(std::unique_ptr<Match> match) {
  if (match) {
    PutOnStage(options_, std::move(match));
  } else {
    ShowTitle();
  }
  if (options_.mode == Options::Mode::Lecture) {
    OpenLecture(options_.replay.empty() ? options_.ticks : options_.ticks.value_or(0));
  } else if (!notices_.empty() && stage_->GetMatch().PersonPlays() && !options_.ticks) {
    screens_.Open(Page::Pause);  // only a menu shows a notice; a run with no player must not wait
  }
  window_.Run([this](double seconds, const platform::Input& input) { Frame(seconds, input); },
              [this] { Close(); });
}

void Session::Close() {
  // However the match ends, OpenGL's objects must go now, while there is a context.
  try {
    RecordScore();
    if (lecture_) CloseLecture();
    settings_.SaveIfChanged();
    stage_->GetMatch().Finish();
  } catch (...) {
    FreeGraphics();
    throw;
  }
  FreeGraphics();
}

void Session::FreeGraphics() {
  lecture_.reset();
  stage_.reset();
  gui_.reset();
  if (const GLenum error = glGetError()) {
    ConsoleFeedback().notice("OpenGL reported error 0x" + io::Hex(error, 4));
  }
}

void Session::Load(const Options& game) {
  ShowLoading("Reading the level", 0);
  io::Feedback feedback = ConsoleFeedback();
  feedback.progress = [this](const std::string& what, double done) { ShowLoading(what, done / 2); };
  PutOnStage(game, std::make_unique<Match>(game, assets_, feedback));
}

// The old game leaves only when the new one is ready, so a failure changes nothing.
void Session::PutOnStage(const Options& game, std::unique_ptr<Match> match) {
  ShowLoading("Lighting the land", 0.6);
  auto stage = std::make_unique<Stage>(std::move(match), assets_, *options_.quality);
  RecordScore();
  stage.swap(stage_);
  game_ = game;
  Begin();
  if (stage) stage->GetMatch().Finish();
}

void Session::Begin() {
  card_ = CardId(screens_.levels, game_.level, assets_);
  ranked_ = !card_.empty() && stage_->GetMatch().PersonPlays() && game_.overrides.heightmap.empty();
  decided_.reset();
  screens_.Open(Page::None);
  const bool choice = stage_->GetWorld().level->avatar.weapons.size() > 1;
  if (stage_->GetMatch().PersonPlays()) stage_->hud.help = screens_.KeysInBrief(choice);
}

void Session::ShowTitle() {
  Load({.level = screens_.levels.front().id,
        .overrides = {.difficulty = campaign::Difficulty::Easy},
        .bot = campaign::Skill::Average});
  screens_.Open(Page::Title);
}

void Session::OpenLecture(std::optional<int> tick) {
  const lecture::LectureContext context{
      assets_, *gui_, settings_.value, *options_.quality,
      [this](platform::Key key) { return window_.KeyLabel(key); }};
  lecture_.emplace(context, stage_->GetMatch().GetRecording(), tick, &stage_->GetRenderer());
  screens_.Open(Page::None);
}

// A game that the lecture only looked at goes on as it was.
void Session::CloseLecture() {
  World world = lecture_->GameWorld();
  replay::Recording recording = lecture_->GameRecording();
  lecture_.reset();
  if (replay::Hash(world) == replay::Hash(stage_->GetWorld())) return;
  RecordScore();
  stage_->Resume(std::move(world), std::move(recording));
  decided_.reset();
}

const char* Session::Activity() const {
  constexpr const char* byPage[] = {"",          "main menu", "levels", "paused",
                                    "game over", "settings",  "keys"};
  return lecture_ ? "lecture" : byPage[static_cast<int>(screens_.Top())];
}

bool Session::Running() const {
  const Page root = screens_.Root();
  if (lecture_ || root == Page::Pause) return false;
  // Behind a menu the game is only for show, unless --ticks is counting it.
  return root == Page::None || focused_ || game_.ticks;
}

void Session::Frame(double seconds, const platform::Input& given) {
  const auto start = std::chrono::steady_clock::now();
  platform::Input input = given;
  // The click that brings the window to the front is not meant for what lies under it.
  if (input.focused && !focused_) std::erase(input.pressed, platform::Key::MouseLeft);
  const std::optional<ui::Request> byKey = ReadFixedKeys(input);
  if (byKey) input.pressed.clear();
  if (Running()) Play(seconds, input);
  const ui::Request request = Draw(seconds, input);
  if (Running() && options_.quality == render::Quality::Auto) {
    glFinish();  // the clock must see the drawing, and not the wait for the screen
    const std::chrono::duration<double> work = std::chrono::steady_clock::now() - start;
    stage_->GetRenderer().AdaptResolution(work.count());
  }
  try {
    Handle(byKey.value_or(request));
    FollowSettings(input);
  } catch (const io::Failure& failure) {
    ReportTo(notices_)(failure.what());
    if (screens_.Top() == Page::None) screens_.Open(Page::Pause);
  }
  screens_.notice += std::exchange(notices_, "");

  const bool playing = !lecture_ && screens_.Top() == Page::None;
  window_.CaptureMouse(playing && stage_->GetMatch().PersonPlays());
  window_.SetResting(lecture_ ? lecture_->Paused() : !Running());
  window_.SetTitle(playing ? "Blindside" : std::string("Blindside (") + Activity() + ")");
  if (!lecture_ && Running() && stage_->GetMatch().Over()) window_.Quit();
}

// Answers if a key changes what is shown, which must then not take that key as its own.
std::optional<ui::Request> Session::ReadFixedKeys(const platform::Input& input) {
  const bool lostFocus = std::exchange(focused_, input.focused) && !input.focused;
  const bool playing = !lecture_ && screens_.Top() == Page::None;
  if (input.Pressed(profile::statisticsKey) && !lecture_) statistics_ = !statistics_;
  if (input.Pressed(profile::fullScreenKey))
    settings_.value.fullScreen = !settings_.value.fullScreen;

  if (lecture_ && (input.Pressed(profile::lectureKey) || input.Pressed(profile::pauseKey))) {
    CloseLecture();
    if (input.Pressed(profile::pauseKey)) screens_.Open(Page::Pause);
  } else if (input.Pressed(profile::lectureKey) &&
             (playing || screens_.Top() == Page::Pause || screens_.Top() == Page::End)) {
    return ui::Request{ui::Request::Kind::Lecture};
  } else if (input.Pressed(profile::retryKey) && decided_ &&
             (playing || screens_.Top() == Page::End)) {
    return ui::Request{ui::Request::Kind::Retry};
  } else if (playing && (input.Pressed(profile::pauseKey) ||
                         (lostFocus && stage_->GetMatch().PersonPlays()))) {
    screens_.Open(decided_ ? Page::End : Page::Pause);
  } else {
    return std::nullopt;
  }
  return ui::Request{};
}

void Session::Play(double seconds, const platform::Input& input) {
  const World& world = stage_->GetWorld();
  const bool playing = screens_.Top() == Page::None;
  stage_->controls.Read(playing ? input : platform::Input{}, seconds, settings_.value,
                        static_cast<int>(world.level->avatar.weapons.size()));
  stage_->Advance(seconds, [&](const World& ticked) {
    if (audio_ && screens_.Root() != Page::Title) audio_->Hear(ticked, stage_->GetArt());
  });
  stage_->statistics.AddFrame(seconds);
  if (world.outcome == Outcome::Running) return;

  if (screens_.Root() == Page::Title) return stage_->Restart();
  if (!decided_) RecordResult();
  decided_ = decided_.value_or(0) + seconds;
  if (playing && decided_ > endScreenDelay) screens_.Open(Page::End);
}

void Session::RecordResult() {
  const World& world = stage_->GetWorld();
  const level::Definition& level = stage_->GetMatch().GetLevel();
  screens_.result = {
      .level = card_,
      .name = level.name,
      .ending = level.ending,
      .won = world.outcome == Outcome::Won,
      .record = RecordScore(),
      .score = static_cast<int>(std::min<std::int64_t>(world.score, profile::Scores::highest)),
      .wave = campaign::CurrentWave(world).number,
      .waveCount = campaign::CurrentWave(world).count,
      .tally = stage_->tally};
}

// A game counts once: when it is decided, or else as it stands when the player leaves it.
bool Session::RecordScore() {
  if (!std::exchange(ranked_, false)) return false;
  const World& world = stage_->GetWorld();
  return scores_.Record(card_, stage_->GetMatch().GetLevel().difficulty, world.score);
}

ui::Request Session::Draw(double seconds, const platform::Input& input) {
  const glm::ivec2 size(window_.Width(), window_.Height());
  ui::Request request;
  gui_->Begin(input, size.x, size.y, seconds, lecture_ ? 1 : settings_.value.uiScale / 100);
  if (lecture_) {
    lecture_->Frame(input, seconds);
  } else {
    // Behind the title the view runs on past the right edge, so that the menu hides no fight.
    const int overhang = screens_.Root() == Page::Title ? std::min(size.x / 3, size.y * 2 / 3) : 0;
    stage_->DrawScene(size + glm::ivec2(overhang, 0), settings_.value);
    ui::Pen pen(*gui_);
    if (screens_.Top() == Page::None) stage_->DrawHud(pen);
    request = screens_.Run(pen, input);
    if (statistics_) stage_->statistics.Draw(pen, stage_->GetRenderer());
  }
  gui_->End();
  return request;
}

void Session::Handle(const ui::Request& request) {
  switch (request.kind) {
    case ui::Request::Kind::None: break;
    case ui::Request::Kind::Play:
      Load({.level = request.level,
            .overrides = {.difficulty = settings_.value.difficulty},
            .trace = options_.trace});
      break;
    case ui::Request::Kind::Retry:
      if (!game_.replay.empty()) return Load(Options(game_));
      RecordScore();
      stage_->GetMatch().Finish();
      stage_->Restart();
      Begin();
      break;
    case ui::Request::Kind::Lecture:
      if (screens_.Root() != Page::Title) {
        return OpenLecture(static_cast<int>(stage_->GetMatch().GetRecording().commands.size()));
      }
      Load({.level = firstScene});
      OpenLecture(std::nullopt);
      break;
    case ui::Request::Kind::Title: ShowTitle(); break;
    case ui::Request::Kind::Quit: window_.Quit(); break;
  }
}

void Session::FollowSettings(const platform::Input& input) {
  const profile::Settings& settings = settings_.value;
  window_.SetFullScreen(settings.fullScreen);
  window_.SetFrameCap(settings.frameCap);
  if (audio_) {
    const double volume = settings.volume / 100;
    audio_->GetMixer().SetVolume(volume * volume);  // the ear hears the square as even steps
    audio_->GetMixer().SetPaused(!Running() && screens_.Top() != Page::Settings);
  }
  if (input.held.none()) settings_.SaveIfChanged();  // and not at every step of a drag
  // A choice in the menu takes over from --quality. It costs a load, so it waits for the last.
  const bool choosing = screens_.Top() == Page::Settings || screens_.Top() == Page::Keys;
  if (!choosing && settings.quality != storedQuality_) {
    options_.quality = storedQuality_ = settings.quality;
    ShowLoading("Lighting the land", 0.6);
    stage_->SetQuality(settings.quality);
  }
}

}  // namespace app
