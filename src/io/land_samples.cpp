#include "io/land_samples.h"

#include <algorithm>

#include "base/failure.h"
#include "io/files.h"
#include "io/image_file.h"

namespace {

// A map of more bytes or samples than this takes long enough to show progress.
constexpr std::size_t slowMap = 4 * megabyte;

// Each value becomes the mean of those within `reach` steps of it along one axis. The line goes on
// beyond each end as its own point reflection, so that a slope stays a slope.
void BlurLines(std::vector<std::uint16_t>& values, int lines, int lineStep, int length, int step,
               int reach) {
  reach = std::min(reach, length - 1);
  std::vector<int> line(length);
  const auto at = [&](int i) {
    const int end = std::clamp(i, 0, length - 1);
    return 2 * line[end] - line[2 * end - i];
  };
  for (int l = 0; l < lines; ++l) {
    for (int i = 0; i < length; ++i) line[i] = values[l * lineStep + i * step];
    int sum = 0;
    for (int i = -reach; i < reach; ++i) sum += at(i);
    for (int i = 0; i < length; ++i) {
      sum += at(i + reach);
      const int mean = (sum + reach) / (2 * reach + 1);
      values[l * lineStep + i * step] = static_cast<std::uint16_t>(std::clamp(mean, 0, 65535));
      sum -= at(i - reach);
    }
  }
}

}  // namespace

HeightMap Smoothed(const HeightMap& map) {
  // Wide blurs level broad terraces and narrow ones fine terraces. Between them, each sample is
  // drawn back to what could have been rounded to its value, so ridges keep their height.
  constexpr int level = 257;  // one 8-bit step, in 16 bits
  HeightMap smooth{map.width, map.height, map.samples, 16};
  for (std::uint16_t& sample : smooth.samples) sample = static_cast<std::uint16_t>(sample * level);
  for (const int reach : {8, 3, 1}) {
    BlurLines(smooth.samples, map.height, map.width, map.width, 1, reach);
    BlurLines(smooth.samples, map.width, 1, map.height, map.width, reach);
    for (std::size_t i = 0; i < map.samples.size(); ++i) {
      const int own = map.samples[i] * level;
      smooth.samples[i] = static_cast<std::uint16_t>(
          std::clamp<int>(smooth.samples[i], own - level / 2, own + level / 2));
    }
  }
  return smooth;
}

void LoadSamples(Land& land, const std::filesystem::path& assets, const Feedback& feedback) {
  if (land.heightmap.text.empty()) return;
  const std::filesystem::path file = Resolve(land.heightmap, assets);
  const std::string name = ToUtf8(file.filename());
  std::error_code error;
  if (std::filesystem::file_size(file, error) > slowMap && !error) {
    feedback.progress("Reading " + name, 0);
  }
  HeightMap map = ReadHeightMap(file);
  if (map.width < 2 || map.height < 2) {
    throw Failure(ToUtf8(file) + ": a height map needs at least 2 x 2 pixels");
  }
  const bool smooth = land.smooth && map.bitDepth == 8;
  if (smooth && map.samples.size() > slowMap) feedback.progress("Smoothing " + name, 0.5);
  land.samples = std::make_shared<HeightMap>(smooth ? Smoothed(map) : std::move(map));
}
