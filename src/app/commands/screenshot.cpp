#include "app/commands/screenshot.h"

#include <algorithm>

#include "app/console.h"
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

static media::Image ReadFramebuffer(glm::ivec2 size) {
  const std::ptrdiff_t row = std::ptrdiff_t{4} * size.x;
  media::Image image{size.x, size.y, std::vector<std::uint8_t>(row * size.y)};
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  for (int y = 0; y < size.y / 2; ++y) {  // OpenGL's first row is the bottom one
    const auto upper = image.rgba.begin() + y * row;
    std::swap_ranges(upper, upper + row, image.rgba.end() - (y + 1) * row);
  }
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 255;
  return image;
}

static void CheckOutputs(const ScreenshotOptions& options, const Match& match) {
  RefuseInputAsOutput("--out", options.out, match.Inputs());
  RefuseInputAsOutput("--record", options.log.record, match.Inputs());
  if (io::SameFile(io::ToPath(options.out), io::ToPath(options.log.record))) {
    throw io::Failure(options.out + ": --out and --record name the same file");
  }
  io::CheckWritable(io::ToPath(options.out));
}

void Screenshot(const ScreenshotOptions& options, const std::filesystem::path& assets) {
  replay::RecordingFiles files(io::ToPath(options.log.record), ConsoleFeedback());
  std::unique_ptr<Match> match =
      options.scene
          ? LoadForLecture(options.game, assets, options.log.trace, ConsoleFeedback())
          : std::make_unique<Match>(options.game, assets, options.log.trace, ConsoleFeedback());
  CheckOutputs(options, *match);

  constexpr double frameSeconds = 1.0 / 60;
  constexpr int settlingFrames = 3;  // ImGui's panels find their sizes a frame late
  const platform::Window window({.width = 64, .height = 64, .visible = false});
  const glm::ivec2 size = options.display.size.value_or(glm::ivec2(1280, 720));
  const render::Quality asked = options.display.quality.value_or(render::Quality::Auto);
  const render::Quality quality = asked == render::Quality::Auto ? render::Quality::High : asked;
  const profile::Settings defaults;
  const platform::Input nothing{.pointer = Vec2(-1)};
  ui::Gui gui(assets);
  Stage stage(std::move(match), assets, quality);
  const render::Texture colour(size, GL_RGBA8), depth(size, GL_DEPTH_COMPONENT24);
  const render::RenderTarget target(&colour, &depth);
  if (glGetError() != GL_NO_ERROR) {
    throw io::Failure(options.out + ": OpenGL cannot make a picture of this size");
  }

  if (!options.scene) {
    const bool limited = options.game.ticks || !options.game.replay.empty();
    while (limited && !stage.GetMatch().Over()) stage.Tick();
    target.Bind();
    stage.DrawScene(size, defaults);
    gui.Begin(nothing, size.x, size.y, frameSeconds);
    ui::Pen pen(gui);
    stage.DrawHud(pen);
    gui.End();
  } else {
    lecture::Lecture lecture(
        {assets, gui, defaults, quality, [&](platform::Key key) { return window.KeyLabel(key); }},
        stage.GetMatch().GetRecording(), options.game.ticks, &stage.GetRenderer());
    for (int frame = 0; frame < settlingFrames; ++frame) {
      target.Bind();
      gui.Begin(nothing, size.x, size.y, frameSeconds);
      lecture.Frame(nothing, 0);
      gui.End();
    }
    const lecture::Timeline& shown = lecture.Leave();
    stage.GetMatch().Resume(shown.Now(), shown.Past());
  }
  target.Bind();
  const media::Image picture = ReadFramebuffer(size);
  stage.GetMatch().Finish();
  platform::CatchStopSignals();  // so that none comes in the midst of a write
  formats::WritePng(io::ToPath(options.out), picture);
  if (files.Wanted()) stage.GetMatch().RecordAtOnce(files);
  files.Close();
}

}  // namespace app
