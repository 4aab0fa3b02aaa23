// Small maps for tests, written the way an image is: the north row first.
#pragma once
#include <memory>
#include <vector>

#include "base/random.h"
#include "data/level.h"

// Each number is a height in metres. The map is `size` metres wide and centred on the origin.
inline Land LandOf(const std::vector<std::vector<int>>& rows, Vec2 size) {
  HeightMap map{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), {}, 16};
  for (const auto& row : rows) {
    for (const int metres : row) map.samples.push_back(static_cast<std::uint16_t>(metres));
  }
  return {.size = size, .height = 65535, .samples = std::make_shared<HeightMap>(map)};
}

// heightAt(i, j) gives the sample i from the west and j from the south.
inline Land LandOf(int columns, int rows, Vec2 size, auto heightAt) {
  std::vector<std::vector<int>> image(rows, std::vector<int>(columns));
  for (int j = 0; j < rows; ++j) {
    for (int i = 0; i < columns; ++i) image[rows - 1 - j][i] = heightAt(i, j);
  }
  return LandOf(image, size);
}

// Rough ground: mostly low, with a spike here and there.
inline Land RoughLand(int columns, int rows, Vec2 size, Random& random) {
  return LandOf(columns, rows, size, [&](int, int) {
    const bool spike = random.Bits() % 16 == 0;
    return static_cast<int>(random.Bits() % (spike ? 30 : 4));
  });
}
