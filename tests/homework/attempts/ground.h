// Attempts at `ground`. choice.h tells how they are used.

double HeightField::Height(double x, double y) const {
  if (Mistake("x and y swapped")) std::swap(x, y);
  if (Mistake("north and south mirrored")) y = -y;
  const Vec2 cells(this->cells);
  Vec2 grid = ToGrid({x, y});
  if (Mistake("W for W - 1")) grid = grid / cells * (cells + 1.0);
  if (Mistake("square cells assumed")) grid.y = (y / size.y + 0.5) * cells.x;
  if (Mistake("zero outside the map") && grid != clamp(grid, Vec2(0), cells)) return 0;
  if (!Mistake("no clamp at the edge")) grid = clamp(grid, Vec2(0), cells);
  if (Mistake("nearest sample")) grid = round(grid);
  if (Mistake("clamped just short of the edge")) grid = min(grid, cells - 0.001);

  Vec2 lastCell = cells - 1.0;
  if (Mistake("a sample read past the east edge")) ++lastCell.x;
  if (Mistake("a sample read past the north edge")) ++lastCell.y;
  const glm::ivec2 cell(clamp(floor(grid), Vec2(0), lastCell));
  double u = grid.x - cell.x, v = grid.y - cell.y;
  if (Mistake("the fractions swapped")) std::swap(u, v);
  if (Mistake("smoothstep for linear")) u = u * u * (3 - 2 * u), v = v * v * (3 - 2 * v);
  const double h00 = Sample(cell.x, cell.y), h10 = Sample(cell.x + 1, cell.y);
  const double h01 = Sample(cell.x, cell.y + 1), h11 = Sample(cell.x + 1, cell.y + 1);
  if (Way("three blends")) return glm::mix(glm::mix(h00, h01, v), glm::mix(h10, h11, v), u);
  if (Way("four areas")) {
    return h00 * (1 - u) * (1 - v) + h10 * u * (1 - v) + h01 * (1 - u) * v + h11 * u * v;
  }
  const double twist = Mistake("two flat triangles") ? std::min(u, v) : u * v;
  return h00 + (h10 - h00) * u + (h01 - h00) * v + (h00 - h10 - h01 + h11) * twist;
}

std::optional<double> SweepSpheres(const Sphere& one, const Sphere& other, double dt) {
  const Vec3 p = one.centre - other.centre;
  Vec3 v = one.velocity - other.velocity;
  double r = one.radius + other.radius;
  if (Mistake("the target's velocity ignored")) v = one.velocity;
  if (Mistake("the velocities added")) v = one.velocity + other.velocity;
  if (Mistake("one radius only")) r = other.radius;
  if (Mistake("only the end of the step tested")) {
    return length(p + v * dt) <= r ? std::optional(dt) : std::nullopt;
  }

  const double a = dot(v, v), b = dot(p, v), c = dot(p, p) - r * r, discriminant = b * b - a * c;
  if (Way("by FirstRoot")) return FirstRoot(a, 2 * b, c, dt);
  if (c <= 0 && !Mistake("an overlap at the start missed")) return 0.0;
  if (a == 0 || discriminant < 0) return std::nullopt;
  if (discriminant == 0 && Mistake("a graze missed")) return std::nullopt;
  const double t = (-b + std::sqrt(discriminant) * (Mistake("the far root") ? 1 : -1)) / a;
  if (t < 0 && !Mistake("a hit in the past accepted")) return std::nullopt;
  if (t > dt && !Mistake("no limit at dt")) return std::nullopt;
  return Mistake("a fraction of dt for a time") ? t / dt : t;
}

std::optional<double> HeightField::Intersect(const Ray& ray) const {
  const auto below = [&](double t) { return ray.At(t).z <= Under(ray.At(t)).z; };
  if (Mistake("marching along the ray")) {
    for (int step = 0; step <= 1000; ++step) {
      if (below(step / 1000.0)) return step / 1000.0;
    }
    return std::nullopt;
  }

  const Vec3 from(ToGrid(ray.from), ray.from.z);
  Vec3 d = Vec3(ToGrid(ray.At(1)), ray.At(1).z) - from;
  if (Mistake("the ray's step left in metres")) d = ray.step;
  for (CellWalk cell(pyramid_, from, d); cell.Next();) {
    if (Mistake("a cell tested only at its ends") && !below(cell.enter) && !below(cell.leave)) {
      continue;
    }
    const double h = Sample(cell.i, cell.j), e = Sample(cell.i + 1, cell.j) - h;
    const double n = Sample(cell.i, cell.j + 1) - h;
    const double w =
        Mistake("each cell taken as a plane") ? 0 : Sample(cell.i + 1, cell.j + 1) - h - e - n;
    const Vec3 p = from + d * cell.enter - Vec3(cell.i, cell.j, 0);
    const double span =
        Mistake("a root beyond the cell accepted") ? 1 - cell.enter : cell.leave - cell.enter;
    if (Way("a parabola through three points")) {
      const auto over = [&](double t) {
        const Vec3 q = p + d * t;
        return q.z - h - e * q.x - n * q.y - w * q.x * q.y;
      };
      const double a = (over(1) + over(-1)) / 2 - over(0), b = (over(1) - over(-1)) / 2;
      if (const auto t = FirstRoot(a, b, over(0) - 1e-12, span + 1e-12)) return cell.enter + *t;
      continue;
    }
    const auto t = FirstRoot(-w * d.x * d.y, d.z - e * d.x - n * d.y - w * (p.x * d.y + p.y * d.x),
                             p.z - h - e * p.x - n * p.y - w * p.x * p.y - 1e-12, span + 1e-12);
    if (t) return Mistake("t counted from the cell") ? *t : cell.enter + *t;
  }
  return std::nullopt;
}
