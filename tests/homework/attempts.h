// The three homework functions as a student might write them. The environment variable MISTAKE
// names the one mistake to make; with none they are right. check.sh reads the names from this file.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "engine/height_field.h"

inline bool Mistake(std::string_view name) {
  static const char* const chosen = std::getenv("MISTAKE");
  return chosen != nullptr && name == chosen;
}

inline double AttemptHeight(const HeightField& ground, double x, double y) {
  if (Mistake("height: x and y swapped")) std::swap(x, y);
  if (Mistake("height: north and south mirrored")) y = -y;
  const Vec2 cells(ground.cells);
  Vec2 grid = ground.ToGrid({x, y});
  if (Mistake("height: W for W - 1")) grid = grid / cells * (cells + 1.0);
  if (Mistake("height: square cells assumed")) grid.y = (y / ground.size.y + 0.5) * cells.x;
  if (Mistake("height: zero outside the map") && grid != clamp(grid, Vec2(0), cells)) return 0;
  if (!Mistake("height: no clamp at the edge")) grid = clamp(grid, Vec2(0), cells);
  if (Mistake("height: nearest sample")) grid = round(grid);
  if (Mistake("height: clamped just short of the edge")) grid = min(grid, cells - 0.001);

  Vec2 lastCell = cells - 1.0;
  if (Mistake("height: a sample read past the east edge")) ++lastCell.x;
  if (Mistake("height: a sample read past the north edge")) ++lastCell.y;
  const glm::ivec2 cell(clamp(floor(grid), Vec2(0), lastCell));
  double u = grid.x - cell.x, v = grid.y - cell.y;
  if (Mistake("height: the fractions swapped")) std::swap(u, v);
  if (Mistake("height: smoothstep for linear")) u = u * u * (3 - 2 * u), v = v * v * (3 - 2 * v);
  const double h00 = ground.Sample(cell.x, cell.y), h10 = ground.Sample(cell.x + 1, cell.y);
  const double h01 = ground.Sample(cell.x, cell.y + 1), h11 = ground.Sample(cell.x + 1, cell.y + 1);
  const double twist = Mistake("height: two flat triangles") ? std::min(u, v) : u * v;
  return h00 + (h10 - h00) * u + (h01 - h00) * v + (h00 - h10 - h01 + h11) * twist;
}

inline std::optional<double> AttemptSweep(const Sphere& one, const Sphere& other, double dt) {
  const Vec3 p = one.centre - other.centre;
  Vec3 v = one.velocity - other.velocity;
  double r = one.radius + other.radius;
  if (Mistake("collision: the target's velocity ignored")) v = one.velocity;
  if (Mistake("collision: the velocities added")) v = one.velocity + other.velocity;
  if (Mistake("collision: one radius only")) r = other.radius;
  if (Mistake("collision: only the end of the step tested")) {
    return length(p + v * dt) <= r ? std::optional(dt) : std::nullopt;
  }

  const double a = dot(v, v), b = dot(p, v), c = dot(p, p) - r * r, discriminant = b * b - a * c;
  if (c <= 0 && !Mistake("collision: an overlap at the start missed")) return 0.0;
  if (a == 0 || discriminant < 0) return std::nullopt;
  if (discriminant == 0 && Mistake("collision: a graze missed")) return std::nullopt;
  const double t =
      (-b + std::sqrt(discriminant) * (Mistake("collision: the far root") ? 1 : -1)) / a;
  if (t < 0 && !Mistake("collision: a hit in the past accepted")) return std::nullopt;
  if (t > dt && !Mistake("collision: no limit at dt")) return std::nullopt;
  return Mistake("collision: a fraction of dt for a time") ? t / dt : t;
}

inline std::optional<double> AttemptRay(const HeightField& ground, const HeightPyramid& pyramid,
                                        const Ray& ray) {
  const auto below = [&](double t) { return ray.At(t).z <= ground.Under(ray.At(t)).z; };
  if (Mistake("collision: marching along the ray")) {
    for (int step = 0; step <= 1000; ++step) {
      if (below(step / 1000.0)) return step / 1000.0;
    }
    return std::nullopt;
  }

  const Vec3 from(ground.ToGrid(ray.from), ray.from.z);
  Vec3 d = Vec3(ground.ToGrid(ray.At(1)), ray.At(1).z) - from;
  if (Mistake("collision: the ray's step left in metres")) d = ray.step;
  for (CellWalk cell(pyramid, from, d); cell.Next();) {
    if (Mistake("collision: a cell tested only at its ends") && !below(cell.enter) &&
        !below(cell.leave)) {
      continue;
    }
    const double h = ground.Sample(cell.i, cell.j), e = ground.Sample(cell.i + 1, cell.j) - h;
    const double n = ground.Sample(cell.i, cell.j + 1) - h;
    const double w = Mistake("collision: each cell taken as a plane")
                         ? 0
                         : ground.Sample(cell.i + 1, cell.j + 1) - h - e - n;
    const Vec3 p = from + d * cell.enter - Vec3(cell.i, cell.j, 0);
    const double span = Mistake("collision: a root beyond the cell accepted")
                            ? 1 - cell.enter
                            : cell.leave - cell.enter;
    const auto t = FirstRoot(-w * d.x * d.y, d.z - e * d.x - n * d.y - w * (p.x * d.y + p.y * d.x),
                             p.z - h - e * p.x - n * p.y - w * p.x * p.y - 1e-12, span + 1e-12);
    if (t) return Mistake("collision: t counted from the cell") ? *t : cell.enter + *t;
  }
  return std::nullopt;
}
