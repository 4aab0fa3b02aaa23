#include "formats/elevation/height_grid.h"

#include <algorithm>
#include <cmath>
#include <deque>

#include "io/text.h"

namespace formats {

GridStatistics Statistics(const HeightGrid& grid) {
  GridStatistics found;
  for (const float value : grid.values) {
    if (std::isnan(value)) continue;
    if (found.count++ == 0) found.low = found.high = value;
    found.low = std::min(found.low, value);
    found.high = std::max(found.high, value);
    found.sum += value;
  }
  return found;
}

void NoticeIfFlat(const GridStatistics& range, const std::string& file,
                  const io::Feedback& feedback) {
  if (range.high > range.low) return;
  feedback.notice(file + ": the map is flat, for every sample is " +
                  (range.count == 0 ? "no-data" : io::NumberText(range.low, 7)) +
                  "; if it was converted from elevation data, give the original file");
}

void MarkVoids(HeightGrid& grid) {
  constexpr float absurd = 1e12F, deepestSea = -12000, gap = 500;
  const auto isMark = [](float value) {
    return value <= -9999 && (value == -9999 || value == -32767 || value == -32768 ||
                              value == -99999 || value == -999999);
  };
  float lowest = absurd;
  for (float& value : grid.values) {
    if (!(std::abs(value) < absurd)) value = noData;
    if (value < lowest && !isMark(value)) lowest = value;
  }
  // Where the other values come close to it, in a deep sea or a map of the full range, it is a
  // height.
  if (lowest < deepestSea && lowest >= -32768) lowest = -32768;
  for (float& value : grid.values) {
    if (value < lowest - gap) value = noData;
  }
}

void FillVoids(HeightGrid& grid) {
  std::vector<float>& values = grid.values;
  const int width = grid.width, count = width * grid.height;
  const auto forNeighbours = [&](int at, auto visit) {
    if (at % width > 0) visit(at - 1);
    if (at % width < width - 1) visit(at + 1);
    if (at >= width) visit(at - width);
    if (at < count - width) visit(at + width);
  };
  std::deque<int> queue;
  std::vector<bool> queued(values.size());
  const auto enqueue = [&](int at) {
    if (queued[at]) return;
    queued[at] = true;
    queue.push_back(at);
  };
  for (int at = 0; at < count; ++at) {
    if (!std::isnan(values[at])) continue;
    forNeighbours(at, [&](int other) {
      if (!std::isnan(values[other])) enqueue(at);
    });
  }
  if (queue.empty() && std::isnan(values[0])) std::ranges::fill(values, 0.0F);
  for (; !queue.empty(); queue.pop_front()) {
    double sum = 0, known = 0;
    forNeighbours(queue.front(), [&](int other) {
      if (std::isnan(values[other])) return enqueue(other);
      sum += values[other];
      ++known;
    });
    values[queue.front()] = static_cast<float>(sum / known);
  }
}

void SetCell(HeightGrid& grid, Vec2 sides, std::optional<double> latitude) {
  constexpr double degreeOfEquator = 111320, degreeOfMeridian = 111132, longestCell = 1000;
  if (latitude && !(std::abs(*latitude) < 90)) return;
  if (latitude) sides *= Vec2(degreeOfEquator * Cos(*latitude), degreeOfMeridian);
  if (sides.x < sides.y * longestCell && sides.y < sides.x * longestCell) grid.cell = sides;
}

HeightMap Quantised(const HeightGrid& grid, double zero, double step, int bitDepth) {
  HeightMap map{grid.width, grid.height, std::vector<std::uint16_t>(grid.values.size()), bitDepth};
  const double largest = (1 << bitDepth) - 1;
  std::ranges::transform(grid.values, map.samples.begin(), [&](float value) {
    return static_cast<std::uint16_t>(std::clamp((value - zero) / step + 0.5, 0.0, largest));
  });
  return map;
}

HeightMap ToHeightMap(HeightGrid grid) {
  FillVoids(grid);
  if (grid.white == 255) return Quantised(grid, 0, 1, 8);
  const GridStatistics range = Statistics(grid);
  const double zero = grid.white > 0 ? std::min(range.low, 0.0F) : range.low;
  const double span = std::max(grid.white, range.high - zero);
  return Quantised(grid, zero, span > 0 ? span / 65535 : 1, 16);
}

}  // namespace formats
