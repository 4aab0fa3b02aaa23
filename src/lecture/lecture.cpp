#include "lecture/lecture.h"

#include "io/failure.h"
#include "io/files.h"
#include "lecture/lesson.h"
#include "lecture/panels/bars.h"
#include "lecture/shortcuts.h"
#include "level/level_file.h"
#include "render/gl/gl.h"

namespace lecture {

// In the order of a lecture, and of the digit keys.
constexpr std::array<const char*, Shortcut::scenes.size()> sceneNames = {
    "loop",  "camera", "height",     "terrain",    "sky",
    "morph", "fsm",    "ballistics", "tunnelling", "billboards"};

struct Lecture::Parts {
  Parts(LectureContext lent, replay::Recording recording, int tick, render::Renderer* renderer)
      : context(std::move(lent)),
        book(ReadSources()),
        game(context, book, std::move(recording), tick, renderer) {}

  SourceBook ReadSources() const { return SourceBook(context.assets / ".." / "shaders"); }
  Lesson& Current() { return scene ? *scene : game; }

  // A file that cannot be read must not end a lecture.
  void OpenFiles(const platform::Input& input) {
    try {
      if (input.Pressed(Shortcut::shaders)) book = ReadSources();
      for (std::size_t n = 0; n < sceneNames.size(); ++n) {
        if (!input.Pressed(Shortcut::scenes[n])) continue;
        const auto level =
            std::make_shared<level::Definition>(level::LoadLevel(sceneNames[n], context.assets));
        scene = std::make_unique<Lesson>(context, book, replay::Recording{level},
                                         level->scene.ticks, nullptr);
      }
    } catch (const io::Failure& failure) {
      Current().transport->notice = failure.what();
    }
  }

  LectureContext context;
  SourceBook book;
  Lesson game;                    // it waits while a scene is shown
  std::unique_ptr<Lesson> scene;  // chosen by its key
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
  parts.Current().Advance(input, seconds);
  GLint framebuffer = 0;  // loading a scene binds others
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer);
  parts.OpenFiles(input);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  if (!input.pressed.empty()) parts.allKeys = !parts.allKeys && input.Pressed(Shortcut::help);

  const glm::vec3 night = media::Colour(Ink::night.rgb).rgb;
  glClearColor(night.r, night.g, night.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);

  constexpr double captionHeight = 52, hintsHeight = 27, timelineHeight = 28, loopHeight = 54;
  Lesson& lesson = parts.Current();
  const level::Definition& level = lesson.GetLevel();
  Board board(parts.context.gui);
  const Desk desk{board, input, parts.context.keyLabel};
  Area screen{{0, 0}, board.Size()};
  DrawCaption(board, screen.CutTop(captionHeight), level.name,
              level.scene.caption.empty()
                  ? "The game itself, stopped: step it, rewind it, or change its rules.\nIt goes "
                    "on from wherever you leave it."
                  : level.scene.caption);
  DrawKeyHints(desk, screen.CutBottom(hintsHeight));
  UseTimeline(desk, screen.CutBottom(timelineHeight), *lesson.transport);
  const Area loop = screen.CutBottom(loopHeight);
  parts.allKeys ? DrawAllKeys(desk, screen) : lesson.Draw(desk, screen);
  DrawLoop(board, loop, *lesson.transport, lesson.picture->drawSeconds);
}

bool Lecture::Paused() const { return parts_->Current().transport->paused; }

const Timeline& Lecture::GameTimeline() const { return parts_->game.transport->timeline; }

const Timeline* Lecture::SceneTimeline() const {
  return parts_->scene ? &parts_->scene->transport->timeline : nullptr;
}

const Timeline& Lecture::Leave() {
  Transport& game = *parts_->game.transport;
  const std::optional<int> decided = game.timeline.Recorded().decided;
  if (decided && game.timeline.Now().tick > *decided) game.Seek(*decided);
  return game.timeline;
}

std::string ListScenes(const std::filesystem::path& assets) {
  std::vector<std::string> names = level::LevelNames(assets / "scenes");
  std::ranges::stable_sort(
      names, {}, [](const std::string& name) { return std::ranges::find(sceneNames, name); });
  constexpr std::size_t column = 12;
  std::string list;
  for (std::string& name : names) {
    const level::Definition level =
        level::LoadLevel(io::ToUtf8(assets / "scenes" / io::ToPath(name + ".toml")), assets);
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
