// Heights as a file gives them, in its own units, before they become a HeightMap's samples.
#pragma once
#include <limits>
#include <optional>
#include <vector>

#include "base/height_pyramid.h"
#include "io/feedback.h"

namespace formats {

inline constexpr float noData = std::numeric_limits<float>::quiet_NaN();

struct HeightGrid {
  int width = 0, height = 0;
  std::vector<float> values;  // row by row, from the north edge
  int bitDepth = 32;          // of the file's samples
  double white = 0;           // the value that stands at a level's height; 0 if the format has none
  bool metres = false;
  std::optional<Vec2> cell;  // its east and north sides in metres, where the file tells them
};

// Of the values that are not no-data. With none, all are 0.
struct GridStatistics {
  float low = 0, high = 0;
  double sum = 0;
  std::int64_t count = 0;
};
GridStatistics Statistics(const HeightGrid& grid);

void NoticeIfFlat(const GridStatistics& range, const std::string& file,
                  const io::Feedback& feedback);

// Turns the usual stand-ins, such as -9999, into no-data, since many files do not declare theirs.
void MarkVoids(HeightGrid& grid);

// Voids are filled from their rims inward, each with the mean of its neighbours known by then.
void FillVoids(HeightGrid& grid);

// `sides` are in degrees if there is a latitude, and else in metres. Absurd ones are left out.
void SetCell(HeightGrid& grid, Vec2 sides, std::optional<double> latitude);

// Each value becomes (value - zero) / step, rounded. The grid must have no voids.
HeightMap Quantised(const HeightGrid& grid, double zero, double step, int bitDepth);

// Fills the voids. The format's white becomes the samples' own, and what lies below 0 lifts the
// whole map. With no white, the map's own range is spread over 16 bits.
HeightMap ToHeightMap(HeightGrid grid);

}  // namespace formats
