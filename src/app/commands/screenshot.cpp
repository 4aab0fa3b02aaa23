// The `screenshot` command. Its picture depends on the options alone: not on the stored settings,
// the screen's size or the clock, but for the times that a lecture's loop bar has measured.
#include <algorithm>

#include "app/commands/commands.h"
#include "app/console.h"
#include "app/moment.h"
#include "app/outputs.h"
#include "app/screens/lecture_screen.h"
#include "app/stage.h"
#include "formats/images/image_file.h"
#include "io/files.h"
#include "lecture/lecture.h"
#include "platform/system.h"
#include "platform/window.h"
#include "render/gl/gl.h"

namespace app {

constexpr double frameSeconds = 1.0 / 60;

// `--out`, with the tick in place of its %d or %04d if there are many pictures.
static std::string FileFor(const Options& options, int tick) {
  const std::string& out = options.out;
  if (!options.frames) return out;
  const std::size_t sign = out.rfind('%');
  const std::size_t end = out.find_first_not_of("0123456789", sign + 1);
  if (sign == std::string::npos || end == std::string::npos || out[end] != 'd' || end > sign + 3)
    throw io::Failure(out + ": with --frames, --out needs a place for the tick, as in f%04d.png");
  std::string number = std::to_string(tick);
  const std::size_t width = std::stoul('0' + out.substr(sign + 1, end - sign - 1));
  number.insert(0, width - std::min(width, number.size()), '0');
  return out.substr(0, sign) + number + out.substr(end + 1);
}

static void CheckOutputs(const Options& options, const Match& match) {
  RefuseInputAsOutput("--record", options.record, match.Inputs());
  const auto [first, last] = options.frames.value_or(std::pair(0, 0));
  for (int tick = first; tick <= last; ++tick) {
    const std::string out = FileFor(options, tick);
    RefuseInputAsOutput("--out", out, match.Inputs());
    if (io::SameFile(io::ToPath(out), io::ToPath(options.record)))
      throw io::Failure(out + ": --out and --record name the same file");
    if (tick == first) io::CheckWritable(io::ToPath(out));
  }
}

// Each draws the pictures, and calls `save` with the tick of each.
static void ShootGame(const Options& options, Stage& stage, ui::Gui& gui, glm::ivec2 size,
                      const std::function<void(int)>& save) {
  Match& match = stage.GetMatch();
  if (!options.settings.empty()) {
    replay::Recording changed = match.GetRecording();
    for (const std::string& rule : options.settings)
      changed.changes.push_back(lecture::ReadRule(rule));
    match.Resume(match.GetWorld(), changed);
  }
  const bool limited = options.game.ticks || !options.game.replay.empty();
  while (limited && !options.frames && !match.Over()) stage.Tick();
  const int now = match.GetWorld().tick;
  const auto [first, last] = options.frames.value_or(std::pair(now, now));
  for (int tick = first; tick <= last; ++tick) {
    while (match.GetWorld().tick < tick && !match.Over()) stage.Tick();
    if (match.GetWorld().tick < tick)
      throw io::Failure(options.game.replay + ": it ends before tick " + std::to_string(tick));
    stage.DrawScene(size, profile::Settings(), !options.bare);
    gui.Begin({.pointer = Vec2(-1)}, size.x, size.y, frameSeconds);
    ui::Pen pen(gui);
    if (!options.bare) stage.DrawHud(pen);
    gui.End();
    save(tick);
  }
}

static void ShootScene(const Options& options, Stage& stage, ui::Gui& gui, glm::ivec2 size,
                       const lecture::LectureContext& context,
                       const std::function<void(int)>& save) {
  constexpr int settlingFrames = 3;  // ImGui's panels find their sizes a frame late
  const platform::Input nothing{.pointer = Vec2(-1)};
  const std::optional<int> opening = options.frames ? options.frames->first : options.game.ticks;
  lecture::Lecture lecture(context, stage.GetMatch().GetRecording(), opening, stage.LendRenderer());
  for (const std::string& setting : options.settings) lecture.Set(setting);
  const int first = opening.value_or(0), last = options.frames ? options.frames->second : first;
  for (int tick = first; tick <= last; ++tick) {
    if (opening) lecture.RunTo(tick);
    for (int frame = 0; frame < (tick == first ? settlingFrames : 1); ++frame) {
      gui.Begin(nothing, size.x, size.y, frameSeconds, context.presenter.textSize.value);
      lecture.Frame(nothing, 0);
      gui.End();
    }
    save(tick);
  }
  const lecture::Timeline& shown = lecture.Leave();
  stage.GetMatch().Resume(shown.Now(), shown.Past());
}

int Screenshot(const Options& options, const std::filesystem::path& assets) {
  replay::RecordingFiles files(io::ToPath(options.record), ConsoleFeedback());
  std::unique_ptr<Match> match =
      options.scene
          ? LoadForLecture(options.game, assets, options.trace, ConsoleFeedback())
          : std::make_unique<Match>(options.game, assets, options.trace, ConsoleFeedback());
  CheckOutputs(options, *match);

  const platform::Window window({.width = 64, .height = 64, .visible = false});
  const glm::ivec2 size = options.size.value_or(glm::ivec2(1280, 720));
  const render::Quality asked = options.quality.value_or(render::Quality::Auto);
  const render::Quality quality = asked == render::Quality::Auto ? render::Quality::High : asked;
  ui::Gui gui(assets);
  Stage stage(std::move(match), assets, quality);
  const render::Texture colour(size, GL_RGBA8), depth(size, GL_DEPTH_COMPONENT24);
  const render::RenderTarget target(&colour, &depth);
  if (glGetError() != GL_NO_ERROR) {
    throw io::Failure(options.out + ": OpenGL cannot make a picture of this size");
  }

  // The last picture waits for the trace's end, which may fail.
  media::Image picture;
  std::string file;
  const auto save = [&](int tick) {
    target.Bind();
    picture = ReadFramebuffer(size);
    file = FileFor(options, tick);
    if (options.frames && tick < options.frames->second)
      formats::WritePng(io::ToPath(file), picture);
  };
  target.Bind();
  if (options.scene) {
    const profile::Settings defaults;
    lecture::Presenter presenter{.bare = options.bare};
    const auto label = [&](platform::Key key) { return window.KeyLabel(key); };
    ShootScene(options, stage, gui, size,
               WithMatch({assets, gui, defaults, quality, label, presenter}, stage.GetMatch()),
               save);
  } else {
    ShootGame(options, stage, gui, size, save);
  }
  stage.GetMatch().Finish();
  platform::CatchStopSignals();  // so that none comes in the midst of a write
  formats::WritePng(io::ToPath(file), picture);
  if (files.Wanted()) stage.GetMatch().RecordAtOnce(files);
  files.Close();
  return 0;
}

}  // namespace app
