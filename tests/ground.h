// Small maps for tests, in which each number is a height in metres.
#pragma once
#include <memory>
#include <vector>

#include "base/random.h"
#include "engine/height_field.h"

// heightAt(i, j) gives the sample i from the west and j from the south.
inline std::shared_ptr<HeightMap> MapOf(int columns, int rows, auto heightAt) {
  auto map = std::make_shared<HeightMap>(HeightMap{columns, rows, {}});
  map->samples.resize(columns * rows);
  for (int j = 0; j < rows; ++j) {
    for (int i = 0; i < columns; ++i) {
      map->samples[(rows - 1 - j) * columns + i] = static_cast<std::uint16_t>(heightAt(i, j));
    }
  }
  return map;
}

// The map is `size` metres wide and centred on the origin.
inline HeightField GroundOf(int columns, int rows, Vec2 size, auto heightAt) {
  return {MapOf(columns, rows, heightAt), size, 1};
}

// Written the way an image is: the north row first.
inline HeightField GroundOf(const std::vector<std::vector<int>>& image, Vec2 size) {
  const int rows = static_cast<int>(image.size());
  return GroundOf(static_cast<int>(image[0].size()), rows, size,
                  [&](int i, int j) { return image[rows - 1 - j][i]; });
}

// Rough ground: mostly low, with a spike here and there.
inline HeightField RoughGround(int columns, int rows, Vec2 size, Random& random) {
  return GroundOf(columns, rows, size, [&](int, int) {
    const bool spike = random.Bits() % 16 == 0;
    return static_cast<int>(random.Bits() % (spike ? 30 : 4));
  });
}
