#include "app/screens/lecture_screen.h"

namespace app {

std::unique_ptr<Match> LoadForLecture(GameSetup setup, const std::filesystem::path& assets,
                                      replay::TraceDetail trace, const io::Feedback& feedback) {
  const bool replayed = !setup.replay.empty();
  if (setup.level.empty() && !replayed) setup.level = firstScene;
  setup.ticks.reset();
  auto match = std::make_unique<Match>(setup, assets, trace, feedback);
  lecture::CheckScene(match->GetLevel(), replayed ? setup.replay : setup.level, assets);
  while (replayed && !match->Over()) match->Tick();
  return match;
}

LectureScreen::LectureScreen(ScreenContext& context, PlayScreen& game,
                             replay::RecordingFiles& files, std::optional<int> tick)
    : context_(context),
      game_(game),
      files_(files),
      lecture_({context.assets, *context.gui, context.settings.value, context.quality,
                [&context](platform::Key key) { return context.window.KeyLabel(key); }},
               game.stage.GetMatch().GetRecording(), tick, &game.stage.GetRenderer()) {
  context.menus.Open(ui::Screens::Page::None);
}

void LectureScreen::Frame(double seconds, const platform::Input& input) {
  // Every step of a slider's drag may start a branch, and only the last is worth a file.
  const bool dragging = input.Held(platform::Key::MouseLeft);
  if (!dragging || !input.pressed.empty()) Save();
  context_.gui->Begin(input, context_.window.Width(), context_.window.Height(), seconds);
  lecture_.Frame(input, seconds);
  context_.gui->End();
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
  if (std::exchange(scene_, scene->Recorded().level) != scene->Recorded().level) {
    sceneRecorder_.emplace(files_);
  }
  sceneRecorder_->Save(scene->Recorded(), scene->Now());
}

}  // namespace app
