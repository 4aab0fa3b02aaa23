#include "app/commands/screenshot.h"

#include <algorithm>

#include "app/stage.h"
#include "formats/images/image_file.h"
#include "io/files.h"
#include "lecture/lecture.h"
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

void Screenshot(const Options& options, std::unique_ptr<Match> match,
                const std::filesystem::path& assets) {
  constexpr double frameSeconds = 1.0 / 60;
  constexpr int settlingFrames = 3;  // ImGui's panels find their sizes a frame late
  const platform::Window window({.width = 64, .height = 64, .visible = false});
  const glm::ivec2 size = options.size.value_or(glm::ivec2(1280, 720));
  const render::Quality asked = options.quality.value_or(render::Quality::Auto);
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

  if (options.scene.empty()) {
    const bool limited = options.ticks || stage.GetMatch().GetReplay();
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
        stage.GetMatch().GetRecording(), options.ticks, &stage.GetRenderer());
    for (int frame = 0; frame < settlingFrames; ++frame) {
      target.Bind();
      gui.Begin(nothing, size.x, size.y, frameSeconds);
      lecture.Frame(nothing, 0);
      gui.End();
    }
  }
  target.Bind();
  formats::WritePng(io::ToPath(options.out), ReadFramebuffer(size));
  stage.GetMatch().Finish();
}

}  // namespace app
