#include "app/moment.h"

#include <algorithm>

#include "formats/images/image_file.h"
#include "render/gl/gl.h"
#include "replay/replay_file.h"

namespace app {

media::Image ReadFramebuffer(glm::ivec2 size) {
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

std::string SaveMoment(glm::ivec2 size, const replay::Recording& game) {
  std::string name;
  std::error_code ignored;
  const auto taken = [&](const char* extension) {
    return exists(std::filesystem::symlink_status(name + extension, ignored));
  };
  for (int n = 1; name.empty() || taken(".png") || taken(".jsonl"); ++n)
    name = "moment-" + std::to_string(n);
  formats::WritePng(name + ".png", ReadFramebuffer(size));
  const replay::ReplayWriter written(name + ".jsonl", game);
  return name;
}

}  // namespace app
