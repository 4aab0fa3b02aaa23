#include <algorithm>
#include <numeric>

#include "app/commands/inspect_facts.h"
#include "formats/images/image_file.h"

namespace app {

namespace fs = std::filesystem;

void DescribeImage(formats::KeyWriter& fact, const fs::path& file) {
  const HeightMap map = formats::ReadHeightMap(file);
  const auto [low, high] = std::ranges::minmax(map.samples);
  const double sum = std::accumulate(map.samples.begin(), map.samples.end(), 0.0);
  fact("kind", std::string("image"));
  fact("width", map.width);
  fact("height", map.height);
  fact("bit_depth", map.bitDepth);
  fact("min", low);
  fact("max", high);
  fact("mean", sum / static_cast<double>(map.samples.size()) / ((1 << map.bitDepth) - 1));
}

}  // namespace app
