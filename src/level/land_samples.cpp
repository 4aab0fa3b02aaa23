#include "level/land_samples.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "formats/images/image_file.h"
#include "io/files.h"
#include "io/text.h"

namespace level {

namespace {

// A map of more samples than this takes long enough to show progress.
constexpr std::size_t slowMap = 4 * io::megabyte;

using Grid = std::vector<std::uint16_t>;

// Each value becomes the mean of those within `reach` of it along one axis, which has `length`
// values that lie `step` apart. Beyond each end the line goes on as its own point reflection, so
// that a slope stays a slope. A `step` whose type is a constant makes the rows far faster.
void BlurAlong(const Grid& values, Grid& blurred, int length, auto step, int reach) {
  reach = std::min(reach, length - 1);
  const double share = 1.0 / (2 * reach + 1), half = reach + 0.5;
  std::vector<int> sums;  // of the `step` lines that lie side by side in memory
  for (int first = 0; first < std::ssize(values); first += length * step) {
    const auto add = [&](int i, int sign) {
      const int end = std::clamp(i, 0, length - 1);
      const std::uint16_t *pivot = &values[first + end * step],
                          *image = &values[first + (2 * end - i) * step];
      for (int line = 0; line < step; ++line) sums[line] += sign * (2 * pivot[line] - image[line]);
    };
    sums.assign(step, 0);
    for (int i = -reach; i < reach; ++i) add(i, 1);
    for (int i = 0; i < length; ++i) {
      add(i + reach, 1);
      for (int line = 0; line < step; ++line) {
        // No mean of an odd count is a half, so `half` rounds it as whole numbers would.
        const int mean = std::clamp(static_cast<int>((sums[line] + half) * share), 0, 65535);
        blurred[first + i * step + line] = static_cast<std::uint16_t>(mean);
      }
      add(i - reach, -1);
    }
  }
}

// The map in 8 bits, if it has no more than that, whatever its file's depth.
std::optional<HeightMap> InEightBits(formats::HeightGrid& grid, bool stretch) {
  const formats::GridStatistics range = Statistics(grid);
  const auto multiples = [&](int step) {
    return std::ranges::all_of(grid.values, [&](float value) {
      return std::isnan(value) ||
             (value == std::floor(value) && static_cast<std::int64_t>(value) % step == 0);
    });
  };
  double zero = 0, step = 1;
  if (grid.white > 1 && grid.white <= 255) {
    step = grid.white / 255;
  } else if (grid.white == 65535 && !grid.metres &&
             (multiples(257) || (stretch && multiples(256)))) {
    step = multiples(257) ? 257 : 256;
  } else if (stretch && range.high - range.low <= 255 && multiples(1)) {
    zero = range.low < 0 || range.high > 255 ? range.low : 0;
  } else {
    return std::nullopt;
  }
  FillVoids(grid);
  return Quantised(grid, zero, step, 8);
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
  Grid rows(map.samples.size()), blurred(rows.size());
  for (const int reach : {1, 3, 8, 1}) {
    BlurAlong(smooth.samples, rows, map.width, std::integral_constant<int, 1>(), reach);
    BlurAlong(rows, blurred, map.height, map.width, reach);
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

formats::HeightGrid ReadGrid(const Land& land, const std::filesystem::path& assets,
                             const io::Feedback& feedback) {
  const std::filesystem::path file = io::Resolve(land.heightmap, assets);
  formats::HeightGrid grid = formats::ReadHeights(file, land.hints, feedback);
  if (grid.width < 2 || grid.height < 2) {
    io::FailIn(file, "a height map needs at least 2 x 2 pixels");
  }
  NoticeIfFlat(Statistics(grid), io::ToUtf8(file), feedback);
  return grid;
}

void SetSamples(Land& land, formats::HeightGrid grid, const io::Feedback& feedback) {
  if (grid.values.size() > slowMap) feedback.progress("Shaping the land", 0.5);
  land.stretch |= grid.white == 0;
  if (const auto stepped = land.smooth ? InEightBits(grid, land.stretch) : std::nullopt) {
    grid = {};  // smoothing needs the memory
    land.samples = std::make_shared<HeightMap>(Smoothed(*stepped));
  } else {
    land.samples = std::make_shared<HeightMap>(ToHeightMap(std::move(grid)));
  }
}

Vec2 Extent(const formats::HeightGrid& grid) {
  const Vec2 cell = grid.cell.value_or(Vec2(1));
  return Vec2(grid.width - 1, grid.height - 1) * (cell / std::max(cell.x, cell.y));
}

void LoadSamples(Land& land, const std::filesystem::path& assets, const io::Feedback& feedback) {
  if (land.heightmap.text.empty()) return;
  formats::HeightGrid grid = ReadGrid(land, assets, feedback);
  const double trueWidth = land.size.y * Extent(grid).x / Extent(grid).y;
  if (grid.cell && std::abs(land.size.x / trueWidth - 1) > 0.05) {
    feedback.notice(land.heightmap.text + ": terrain.size distorts this land; its true shape is [" +
                    io::NumberText(trueWidth, 5) + ", " + io::NumberText(land.size.y) + "]");
  }
  SetSamples(land, std::move(grid), feedback);
}

}  // namespace level
