// The ground: a grid of height samples, and the bilinear surface through them.
#pragma once
#include <memory>

#include "base/cell_walk.h"
#include "engine/collision.h"

class HeightField {
 public:
  // The map covers `extent`, centred on the origin. A sample s has the height base + s * scale.
  HeightField(const std::shared_ptr<const HeightMap>& map, Vec2 extent, double scale,
              double base = 0)
      : size(extent),
        cells(map->width - 1, map->height - 1),
        map_(map),
        base_(base),
        scale_(scale) {}

  // Outside the map, that of the nearest point on its edge.
  double Height(double x, double y) const;
  Vec3 Under(Vec2 place) const { return {place, Height(place.x, place.y)}; }

  // The t at which the ray's centre first meets the ground, over the map.
  std::optional<double> Intersect(const Ray& ray) const;

  // The z of sample i from the west and j from the south. Off the map it is not a number.
  double Sample(int i, int j) const {
    if (i < 0 || i > cells.x || j < 0 || j > cells.y) return NAN;
    return base_ + scale_ * map_->samples[map_->Index(i, j)];
  }

  // On the grid, (0, 0) is the south-west corner and a cell is one unit wide.
  Vec2 ToGrid(Vec2 place) const { return (place / size + 0.5) * Vec2(cells); }
  Vec2 FromGrid(Vec2 grid) const { return (grid / Vec2(cells) - 0.5) * size; }

  const Vec2 size;
  const glm::ivec2 cells;  // one fewer than the samples

 private:
  std::shared_ptr<const HeightMap> map_;
  double base_, scale_;
  HeightPyramid pyramid_{*map_, base_, scale_};
};
