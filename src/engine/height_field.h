// The ground: a grid of height samples, and the bilinear surface through them.
#pragma once
#include "base/height_pyramid.h"
#include "data/level.h"
#include "engine/collision.h"

class HeightField {
 public:
  explicit HeightField(const Land& land);

  // Outside the map, that of the nearest point on its edge.
  double Height(double x, double y) const;
  Vec3 Under(Vec2 place) const { return {place, Height(place.x, place.y)}; }

  // The t at which the ray's centre first meets the ground, over the map.
  std::optional<double> Intersect(const Ray& ray) const;

  // The z of sample i from the west and j from the south. The image's rows run from the north.
  double Sample(int i, int j) const {
    return base_ + scale_ * map_->samples[(cells.y - j) * map_->width + i];
  }

  // On the grid, (0, 0) is the south-west corner and a cell is one unit wide.
  Vec2 ToGrid(Vec2 place) const { return (place / size + 0.5) * Vec2(cells); }
  Vec2 FromGrid(Vec2 grid) const { return (grid / Vec2(cells) - 0.5) * size; }

  const Vec2 size;
  const glm::ivec2 cells;  // one fewer than the samples

 private:
  std::shared_ptr<const HeightMap> map_;
  double base_ = 0, scale_ = 0;
  HeightPyramid pyramid_;
};
