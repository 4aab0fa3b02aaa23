#include "app/screens/lecture_screen.h"

#include <iostream>

#include "app/console.h"
#include "app/moment.h"
#include "lecture/scenes.h"
#include "lecture/shortcuts.h"
#include "platform/page.h"

namespace app {

lecture::LectureContext WithMatch(lecture::LectureContext context, Match& match) {
  const GameSetup& setup = match.GetSetup();
  context.course = setup.course;
  if (setup.bot) context.bot.emplace(*setup.bot, match.GetLevel().seed, setup.tactic);
  if (match.GetTracer().TellsOfTicks()) context.trace = &match.GetTracer();
  return context;
}

std::unique_ptr<Match> LoadForLecture(GameSetup setup, const std::filesystem::path& assets,
                                      replay::TraceDetail trace, const io::Feedback& feedback) {
  const bool replayed = !setup.replay.empty();
  if (setup.level.empty() && !replayed) setup.level = firstScene;
  setup.ticks.reset();
  setup.course = lecture::CourseOf(setup.level, assets);
  const lecture::SourceBook book(assets);
  // A bad scene is better met now than in front of the class.
  for (const std::string& file : setup.course)
    lecture::CheckScene(level::LoadLevel(file, assets).scene, book, file);
  if (!setup.course.empty()) setup.level = setup.course.front();
  auto match = std::make_unique<Match>(setup, assets, trace, feedback);
  lecture::CheckScene(match->GetLevel().scene, book, replayed ? setup.replay : setup.level);
  while (replayed && !match->Over()) match->Tick();
  return match;
}

LectureScreen::LectureScreen(ScreenContext& context, PlayScreen& game,
                             replay::RecordingFiles& files, std::optional<int> tick)
    : context_(context),
      game_(game),
      files_(files),
      lecture_(WithMatch({context.assets, *context.gui, context.settings.value, context.quality,
                          [&context](platform::Key key) { return context.window.KeyLabel(key); },
                          context.presenter},
                         game.stage.GetMatch()),
               game.stage.GetMatch().GetRecording(), tick, game.stage.LendRenderer()) {
  context.menus.Open(ui::Screens::Page::None);
}

void LectureScreen::Frame(double seconds, const platform::Input& input) {
  // Every step of a slider's drag may start a branch, and only the last is worth a file.
  const bool dragging = input.Held(platform::Key::MouseLeft);
  if (!dragging || !input.pressed.empty()) Save();
  context_.gui->Begin(input, context_.window.Width(), context_.window.Height(), seconds,
                      context_.presenter.textSize.value);
  lecture_.Frame(input, seconds);
  context_.gui->End();
  std::cout.flush();  // someone may be following the trace
  if (input.Pressed(lecture::Shortcut::save)) KeepMoment();
  if (input.Pressed(lecture::Shortcut::link) && platform::inBrowser) ShareMoment();
}

void LectureScreen::KeepMoment() {
  try {
    const std::string name = SaveMoment(context_.Size(), lecture_.ThisMoment());
    if (platform::inBrowser) return;  // the page offers the files
    const std::string notice =
        "Saved " + name + ".png; lecture --replay " + name + ".jsonl opens it again";
    ConsoleFeedback().notice(notice);
    lecture_.Notify(notice);
  } catch (const io::Failure& failure) {
    lecture_.Notify(failure.what());
  }
}

// The page makes a link of either.
void LectureScreen::ShareMoment() {
  if (const auto settings = lecture_.ThisMomentInBrief()) {
    std::string lines;
    for (const std::string& setting : *settings) lines += setting + '\n';
    return platform::TellPage("settings", lines);
  }
  const replay::Recording moment = lecture_.ThisMoment();
  platform::TellPage("moment",
                     replay::FirstLine(moment) + replay::TickLines().Next(moment, "link"));
}

void LectureScreen::Leave() {
  Save();
  const lecture::Timeline& timeline = lecture_.Leave();
  game_.Resume(timeline.Now(), timeline.Past());
}

void LectureScreen::Save() {
  if (!files_.Wanted()) return;
  const lecture::Timeline& game = lecture_.GameTimeline();
  game_.stage.GetMatch().SaveBranch(game.Recorded(), game.Now());

  const lecture::Timeline* scene = lecture_.SceneTimeline();
  if (scene == nullptr) return;
  replay::Recorder& recorder =
      sceneRecorders_.try_emplace(scene->Recorded().level, files_).first->second;
  recorder.Save(scene->Recorded(), scene->Now());
}

}  // namespace app
