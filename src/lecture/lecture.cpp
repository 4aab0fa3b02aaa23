#include "lecture/lecture.h"

#include "io/failure.h"
#include "io/files.h"
#include "lecture/lesson.h"
#include "lecture/panels/bars.h"
#include "lecture/shortcuts.h"
#include "level/level_file.h"
#include "render/gl/gl.h"

namespace lecture {

// In the order of their keys: the digits, and then the digits with Shift.
static std::vector<std::string> ShippedScenes(const std::filesystem::path& assets) {
  std::vector<std::string> files;
  for (const std::string name :
       {"loop", "camera", "height", "terrain", "sky", "morph", "fsm", "ballistics", "tunnelling",
        "billboards", "gl", "pipeline", "texture", "curves", "bones"}) {
    files.push_back(io::ToUtf8(assets / "scenes" / (name + ".toml")));
  }
  return files;
}

struct Lecture::Parts {
  Parts(LectureContext lent, replay::Recording recording, int tick, render::Renderer* renderer)
      : context(std::move(lent)),
        book(ReadSources()),
        game(context, book, std::move(recording), tick, renderer, context.bot) {
    if (context.course.empty()) context.course = ShippedScenes(context.assets);
  }

  SourceBook ReadSources() const { return SourceBook(context.assets / ".." / "shaders"); }

  // A scene that has been open before is as it was left.
  Lesson& Open(const std::string& file) {
    if (scenes.contains(file)) return *scenes.at(file);
    const auto level = std::make_shared<level::Definition>(level::LoadLevel(file, context.assets));
    if (level->name == game.GetLevel().name &&
        std::ranges::any_of(game.GetLevel().inputs, [&](const auto& input) {
          return io::SameFile(input, io::ToPath(file));
        })) {
      return game;
    }
    auto lesson = std::make_unique<Lesson>(context, book, replay::Recording{level},
                                           level->scene.ticks, nullptr);
    return *(scenes[file] = std::move(lesson));
  }

  // A file that cannot be read must not end a lecture.
  void OpenFiles(const platform::Input& input) {
    const bool shift =
        input.Held(platform::Key::LeftShift) || input.Held(platform::Key::RightShift);
    try {
      if (input.Pressed(Shortcut::shaders)) book = ReadSources();
      for (std::size_t n = shift ? Shortcut::scenes.size() : 0; const auto key : Shortcut::scenes) {
        if (input.Pressed(key) && n < context.course.size()) current = &Open(context.course[n]);
        ++n;
      }
    } catch (const io::Failure& failure) {
      current->transport->notice = failure.what();
    }
  }

  void Present(const platform::Input& input) {
    Presenter& presenter = context.presenter;
    if (input.Pressed(Shortcut::layout)) presenter.layout.Cycle();
    if (input.Pressed(Shortcut::theme)) presenter.theme.Cycle();
    if (input.Pressed(Shortcut::smallerText)) presenter.textSize.Nudge(-1);
    if (input.Pressed(Shortcut::largerText)) presenter.textSize.Nudge(1);
    if (!input.pressed.empty()) allKeys = !allKeys && input.Pressed(Shortcut::help);
  }

  void Draw(const Desk& desk) {
    constexpr double hintsHeight = 27, timelineHeight = 28, loopHeight = 54;
    Lesson& lesson = *current;
    const level::Definition& level = lesson.GetLevel();
    Area screen{{0, 0}, desk.board.Size()};
    if (allKeys) return DrawAllKeys(desk, screen);
    if (context.presenter.bare) return lesson.Draw(desk, screen);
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

  LectureContext context;
  SourceBook book;
  Lesson game;                                            // it waits while a scene is shown
  std::map<std::string, std::unique_ptr<Lesson>> scenes;  // that keys have chosen, by file
  Lesson* current = &game;
  SliderKeys sliders;
  bool allKeys = false;
};

Lecture::Lecture(LectureContext context, replay::Recording game, std::optional<int> tick,
                 render::Renderer* lent) {
  const int opening = tick.value_or(game.level->scene.ticks);
  parts_ = std::make_unique<Parts>(std::move(context), std::move(game), opening, lent);
}

Lecture::~Lecture() = default;

void Lecture::Frame(const platform::Input& input, double seconds) {
  Parts& parts = *parts_;
  const platform::Input keys = parts.sliders.Take(input);
  parts.current->Advance(keys, seconds);
  {
    const render::SavedFramebuffer screen;  // loading a scene binds others
    parts.OpenFiles(keys);
  }
  parts.Present(keys);

  const bool light = parts.context.presenter.theme.On();
  const glm::vec3 ground = media::Colour((light ? paperInk : Ink::night).rgb).rgb;
  glClearColor(ground.r, ground.g, ground.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  Board board(parts.context.gui, parts.context.reader);
  parts.Draw({board, keys, parts.context.keyLabel, parts.sliders});
  if (light) board.Lighten();
  if (!parts.sliders.complaint.empty()) Notify(std::exchange(parts.sliders.complaint, ""));
  if (parts.context.trace != nullptr) parts.current->transport->timeline.Tell(*parts.context.trace);
}

bool Lecture::Resting() const { return parts_->current->Resting(); }

bool Lecture::Typing() const { return parts_->sliders.Holding(); }

void Lecture::Set(const std::string& setting) { parts_->current->Set(setting); }

void Lecture::RunTo(int tick) {
  Transport& transport = *parts_->current->transport;
  if (tick != transport.timeline.Now().tick) transport.RunTo(tick);
}

void Lecture::Notify(std::string notice) { parts_->current->transport->notice = std::move(notice); }

replay::Recording Lecture::ThisMoment() { return parts_->current->ThisMoment(); }

std::optional<std::vector<std::string>> Lecture::ThisMomentInBrief() {
  Lesson& lesson = *parts_->current;
  std::filesystem::path own;  // a level's file comes after those that it includes
  for (const std::filesystem::path& input : lesson.GetLevel().inputs) {
    if (io::Extension(input) == ".toml") own = input;
  }
  for (const std::string& scene : ShippedScenes(parts_->context.assets)) {
    if (!io::SameFile(own, io::ToPath(scene))) continue;
    auto settings = lesson.Settings();
    if (settings)
      settings->insert(settings->begin(), "scene=" + io::ToUtf8(io::ToPath(scene).stem()));
    return settings;
  }
  return std::nullopt;
}

const Timeline& Lecture::GameTimeline() const { return parts_->game.transport->timeline; }

const Timeline* Lecture::SceneTimeline() const {
  return parts_->current != &parts_->game ? &parts_->current->transport->timeline : nullptr;
}

const Timeline& Lecture::Leave() {
  Transport& game = *parts_->game.transport;
  const std::optional<int> decided = game.timeline.Recorded().decided;
  if (decided && game.timeline.Now().tick > *decided) game.Seek(*decided);
  return game.timeline;
}

std::vector<std::string> ScenesIn(const std::filesystem::path& folder) {
  std::vector<std::string> files = level::LevelNames(folder);
  std::ranges::stable_sort(files, {}, [](const std::string& name) {
    const bool numbered = name[0] >= '0' && name[0] <= '9';
    return numbered ? std::strtoull(name.c_str(), nullptr, 10) : ~0ULL;
  });
  const std::size_t most = 2 * Shortcut::scenes.size();
  if (files.empty() || files.size() > most) {
    throw io::Failure(io::ToUtf8(folder) + ": a lecture takes 1 to " + std::to_string(most) +
                      " scenes, and this folder has " + std::to_string(files.size()) +
                      " .toml files");
  }
  for (std::string& name : files) name = io::ToUtf8(folder / io::ToPath(name.append(".toml")));
  return files;
}

std::string ListScenes(const std::filesystem::path& assets, std::vector<std::string> course) {
  if (course.empty()) course = ShippedScenes(assets);
  constexpr std::size_t column = 12;
  std::string list;
  for (const std::string& file : course) {
    const level::Definition level = level::LoadLevel(file, assets);
    std::string name = io::ToUtf8(io::ToPath(file).stem());
    name.resize(std::max(name.size() + 1, column), ' ');
    list += name + level.description + '\n';
  }
  return list;
}

void CheckScene(const level::Definition& level, const std::string& file,
                const std::filesystem::path& assets) {
  CheckScene(level.scene, SourceBook(assets / ".." / "shaders"), file);
}

}  // namespace lecture
