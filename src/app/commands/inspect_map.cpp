#include <algorithm>
#include <string>

#include "app/commands/inspect_facts.h"
#include "formats/images/image_file.h"
#include "io/files.h"
#include "io/text.h"

namespace app {

namespace fs = std::filesystem;

void DescribeImage(formats::KeyWriter& fact, const fs::path& file, const io::Feedback& feedback) {
  formats::HeightGrid grid = formats::ReadHeights(file, {}, feedback);
  const formats::GridStatistics known = Statistics(grid);
  NoticeIfFlat(known, io::ToUtf8(file), feedback);
  const auto rounded = [](double number) { return std::stod(io::NumberText(number, 7)); };
  fact("kind", std::string("image"));
  fact("width", grid.width);
  fact("height", grid.height);
  fact("bit_depth", grid.bitDepth);
  fact("min", rounded(known.low));
  fact("max", rounded(known.high));
  if (grid.white > 0) {
    FillVoids(grid);
    double sum = 0;
    for (const float value : grid.values) sum += std::max(value, 0.0F);
    fact("mean", sum / static_cast<double>(grid.values.size()) / grid.white);
  } else {
    fact("mean", rounded(known.sum / static_cast<double>(std::max<std::int64_t>(known.count, 1))));
  }
  if (grid.metres) fact("unit", std::string("m"));
  if (grid.cell) fact("cell", Vec2(rounded(grid.cell->x), rounded(grid.cell->y)));
  if (known.count < std::ssize(grid.values)) fact("no_data", std::ssize(grid.values) - known.count);
}

}  // namespace app
