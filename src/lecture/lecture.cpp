#include "lecture/lecture.h"

#include "io/files.h"
#include "lecture/panels/bars.h"
#include "lecture/scenes.h"
#include "lecture/shortcuts.h"
#include "level/level_file.h"
#include "render/gl/gl.h"

namespace lecture {

Lecture::Lecture(LectureContext context, const replay::Recording& game, std::optional<int> tick,
                 render::Renderer* lent)
    : context_(std::move(context)),
      book_(context_.assets),
      game_(context_, book_, game, tick.value_or(game.level->scene.ticks), lent, context_.bot) {
  if (context_.course.empty()) context_.course = ShippedScenes(context_.assets);
}

// A scene that has been open before is as it was left.
Lesson& Lecture::Open(const std::string& file) {
  if (scenes_.contains(file)) return scenes_.at(file);
  const auto level = std::make_shared<level::Definition>(level::LoadLevel(file, context_.assets));
  if (level->name == game_.GetLevel().name &&
      std::ranges::any_of(game_.GetLevel().inputs, [&](const auto& input) {
        return io::SameFile(input, io::ToPath(file));
      })) {
    return game_;
  }
  return scenes_.try_emplace(file, context_, book_, replay::Recording{level}, level->scene.ticks)
      .first->second;
}

// A file that cannot be read must not end a lecture.
void Lecture::OpenFiles(const platform::Input& input) {
  const bool shift = input.Held(platform::Key::LeftShift) || input.Held(platform::Key::RightShift);
  try {
    if (input.Pressed(Shortcut::shaders)) book_ = SourceBook(context_.assets);
    for (std::size_t n = shift ? Shortcut::scenes.size() : 0; const auto key : Shortcut::scenes) {
      if (input.Pressed(key) && n < context_.course.size()) current_ = &Open(context_.course[n]);
      ++n;
    }
  } catch (const io::Failure& failure) {
    current_->transport->notice = failure.what();
  }
}

void Lecture::Present(const platform::Input& input) {
  Presenter& presenter = context_.presenter;
  if (input.Pressed(Shortcut::layout)) presenter.layout.Cycle();
  if (input.Pressed(Shortcut::theme)) presenter.theme.Cycle();
  if (input.Pressed(Shortcut::smallerText)) presenter.textSize.Nudge(-1);
  if (input.Pressed(Shortcut::largerText)) presenter.textSize.Nudge(1);
  if (!input.pressed.empty()) allKeys_ = !allKeys_ && input.Pressed(Shortcut::help);
}

void Lecture::Draw(const Desk& desk) {
  constexpr double hintsHeight = 27, timelineHeight = 28, loopHeight = 54;
  Lesson& lesson = *current_;
  const level::Definition& level = lesson.GetLevel();
  Area screen{{0, 0}, desk.board.Size()};
  if (allKeys_) return DrawAllKeys(desk, screen);
  if (context_.presenter.bare) return lesson.Draw(desk, screen);
  DrawCaption(desk.board, screen, level.name,
              level.scene.caption.empty()
                  ? "The game itself, stopped: step it, rewind it, or change its rules.\nIt goes "
                    "on from wherever you leave it."
                  : level.scene.caption);
  DrawKeyHints(desk, screen.CutBottom(hintsHeight));
  if (lesson.Timeless()) return lesson.Draw(desk, screen);
  UseTimeline(desk, screen.CutBottom(timelineHeight), *lesson.transport);
  const Area loop = screen.CutBottom(loopHeight);
  lesson.Draw(desk, screen);
  DrawLoop(desk.board, loop, *lesson.transport, lesson.picture->drawSeconds);
}

void Lecture::Frame(const platform::Input& input, double seconds) {
  const platform::Input keys = sliders_.Take(input);
  current_->Advance(keys, seconds);
  {
    const render::SavedFramebuffer screen;  // loading a scene binds others
    OpenFiles(keys);
  }
  Present(keys);

  const bool light = context_.presenter.theme.On();
  ui::ClearTo(light ? paperInk : Ink::night);
  Board board(context_.gui, context_.reader);
  Draw({board, keys, context_.keyLabel, sliders_});
  if (light) board.Lighten();
  if (!sliders_.complaint.empty()) Notify(std::exchange(sliders_.complaint, ""));
  if (context_.trace != nullptr) current_->transport->timeline.Tell(*context_.trace);
}

void Lecture::RunTo(int tick) {
  Transport& transport = *current_->transport;
  if (tick != transport.timeline.Now().tick) transport.RunTo(tick);
}

std::optional<std::vector<std::string>> Lecture::ThisMomentInBrief() {
  Lesson& lesson = *current_;
  std::filesystem::path own;  // a level's file comes after those that it includes
  for (const std::filesystem::path& input : lesson.GetLevel().inputs) {
    if (io::Extension(input) == ".toml") own = input;
  }
  for (const std::string& scene : ShippedScenes(context_.assets)) {
    if (!io::SameFile(own, io::ToPath(scene))) continue;
    auto settings = lesson.Settings();
    if (settings)
      settings->insert(settings->begin(), "scene=" + io::ToUtf8(io::ToPath(scene).stem()));
    return settings;
  }
  return std::nullopt;
}

const Timeline* Lecture::SceneTimeline() const {
  return current_ != &game_ ? &current_->transport->timeline : nullptr;
}

const Timeline& Lecture::Leave() {
  Transport& transport = *game_.transport;
  const std::optional<int> decided = transport.timeline.Recorded().decided;
  if (decided && transport.timeline.Now().tick > *decided) transport.Seek(*decided);
  return transport.timeline;
}

}  // namespace lecture
