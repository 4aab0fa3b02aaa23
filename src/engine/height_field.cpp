#include "engine/height_field.h"

double HeightField::Height(double x, double y) const {
  const Vec2 grid = clamp(ToGrid({x, y}), Vec2(0), Vec2(cells));

  // The cell, and how far across it the point lies. The far edges belong to the last cells.
  const int i = std::min(static_cast<int>(grid.x), cells.x - 1);
  const int j = std::min(static_cast<int>(grid.y), cells.y - 1);
  const double u = grid.x - i, v = grid.y - j;

  const double south = (1 - u) * Sample(i, j) + u * Sample(i + 1, j);
  const double north = (1 - u) * Sample(i, j + 1) + u * Sample(i + 1, j + 1);
  return (1 - v) * south + v * north;
}

std::optional<double> HeightField::Intersect(const Ray& ray) const {
  const Vec3 from(ToGrid(ray.from), ray.from.z);
  const Vec3 d(Vec2(ray.step) / size * Vec2(cells), ray.step.z);
  for (CellWalk cell(pyramid_, from, d); cell.Next();) {
    // Over one cell the ground is h + east u + north v + twist u v.
    const double h = Sample(cell.i, cell.j);
    const double east = Sample(cell.i + 1, cell.j) - h;
    const double north = Sample(cell.i, cell.j + 1) - h;
    const double twist = Sample(cell.i + 1, cell.j + 1) - h - east - north;

    // From p, where the ray enters the cell, its height over the ground is a t² + b t + c.
    const Vec3 p = from + d * cell.enter - Vec3(cell.i, cell.j, h);
    const double a = -twist * d.x * d.y;
    const double b = d.z - east * d.x - north * d.y - twist * (p.x * d.y + p.y * d.x);
    const double c = p.z - east * p.x - north * p.y - twist * p.x * p.y;
    constexpr double rounding = 1e-12;  // a ray that misses by less than this touches
    const double span = cell.leave - cell.enter;
    const auto touch = FirstRoot(a, b, c - rounding, span + rounding);
    if (touch) return std::min(cell.enter + FirstRoot(a, b, c, span).value_or(*touch), cell.leave);
  }
  return std::nullopt;
}
