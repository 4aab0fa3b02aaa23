#include "level/land_samples.h"

#include <algorithm>

#include "formats/images/image_file.h"
#include "io/failure.h"
#include "io/files.h"

namespace level {

namespace {

// A map of more bytes or samples than this takes long enough to show progress.
constexpr std::size_t slowMap = 4 * io::megabyte;

using Grid = std::vector<std::uint16_t>;

// Each value becomes the mean of those within `reach` of it along one axis, which has `length`
// values that lie `step` apart. Beyond each end the line goes on as its own point reflection, so
// that a slope stays a slope.
Grid BlurredAlong(const Grid& values, int length, int step, int reach) {
  reach = std::min(reach, length - 1);
  Grid blurred(values.size());
  std::vector<int> sums;  // of the `step` lines that lie side by side in memory
  for (int first = 0; first < std::ssize(values); first += length * step) {
    const auto add = [&](int i, int sign) {
      const int end = std::clamp(i, 0, length - 1);
      const std::uint16_t *pivot = &values[first + end * step],
                          *image = &values[first + (2 * end - i) * step];
      for (int line = 0; line < step; ++line) sums[line] += sign * (2 * pivot[line] - image[line]);
    };
    sums.assign(step, reach);  // which makes the division round to nearest
    for (int i = -reach; i < reach; ++i) add(i, 1);
    for (int i = 0; i < length; ++i) {
      add(i + reach, 1);
      for (int line = 0; line < step; ++line) {
        const int mean = std::clamp(sums[line] / (2 * reach + 1), 0, 65535);
        blurred[first + i * step + line] = static_cast<std::uint16_t>(mean);
      }
      add(i - reach, -1);
    }
  }
  return blurred;
}

Grid Blurred(const HeightMap& map, int reach) {
  return BlurredAlong(BlurredAlong(map.samples, map.width, 1, reach), map.height, map.width, reach);
}

}  // namespace

HeightMap Smoothed(const HeightMap& map) {
  constexpr int level = 257;  // one 8-bit step, in 16 bits
  constexpr int realShape = level * 3 / 5;
  HeightMap smooth{map.width, map.height, map.samples, 16};
  for (std::uint16_t& sample : smooth.samples) sample = static_cast<std::uint16_t>(sample * level);

  // A narrow blur levels fine terraces. Wider ones level broad terraces, but count for less the
  // more they would change, for that is the land's real shape. No sample leaves the range that
  // rounds to its own value, so ridges keep their height.
  for (const int reach : {1, 3, 8, 1}) {
    const Grid blurred = Blurred(smooth, reach);
    for (std::size_t i = 0; i < blurred.size(); ++i) {
      int change = blurred[i] - smooth.samples[i];
      if (reach > 1) change = change * std::max(realShape - std::abs(change), 0) / realShape;
      const int own = map.samples[i] * level;
      smooth.samples[i] = static_cast<std::uint16_t>(
          std::clamp(smooth.samples[i] + change, own - level / 2, own + level / 2));
    }
  }
  return smooth;
}

void LoadSamples(Land& land, const std::filesystem::path& assets, const io::Feedback& feedback) {
  if (land.heightmap.text.empty()) return;
  const std::filesystem::path file = io::Resolve(land.heightmap, assets);
  const std::string name = io::ToUtf8(file.filename());
  if (io::FileSize(file) > slowMap) feedback.progress("Reading " + name, 0);
  HeightMap map = formats::ReadHeightMap(file);
  if (map.width < 2 || map.height < 2) {
    throw io::Failure(io::ToUtf8(file) + ": a height map needs at least 2 x 2 pixels");
  }
  const bool smooth = land.smooth && map.bitDepth == 8;
  if (smooth && map.samples.size() > slowMap) feedback.progress("Smoothing " + name, 0.5);
  land.samples = std::make_shared<HeightMap>(smooth ? Smoothed(map) : std::move(map));
}

}  // namespace level
