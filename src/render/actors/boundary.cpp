#include "render/actors/boundary.h"

#include <cmath>
#include <numbers>

namespace render {

namespace {

constexpr double latticeRange = 20;  // metres from which it begins to show
constexpr double latticeCell = 1.2;
constexpr double latticeOutset = 1.5;  // beyond where the feet stop, in line with the stones
constexpr int latticeRows = 3;
constexpr int latticeColumns = static_cast<int>(latticeRange / latticeCell);  // to each side

// One column of crosses. `along` is a unit vector.
void AddLatticeColumn(const Level& level, Vec2 place, Vec2 along, Vec3 eye,
                      BillBoards& billBoards) {
  constexpr Vec3 colour(0.5, 1, 0.9);
  const Vec2 half = level.ground->size / 2.0;
  const Vec3 foot(place, level.ground->Under(glm::clamp(place, -half, half)).z);
  const double nearness = 1 - glm::smoothstep(3.0, latticeRange, glm::distance(foot, eye));
  if (nearness <= 0) return;
  for (int row = 0; row < latticeRows; ++row) {
    const Vec3 centre = foot + upward * ((row + 0.5) * latticeCell);
    for (const double lean : {-1, 1}) {
      billBoards.AddRay(centre, Vec3(along * lean, 1) * (0.62 * latticeCell), 0.05,
                        {colour, nearness * (1 - 0.25 * row)});
    }
  }
}

}  // namespace

void AddBoundary(const Level& level, Vec3 eye, BillBoards& billBoards) {
  const Vec2 half = level.ground->size / 2.0 + latticeOutset;
  const double radius = level.arena > 0 ? level.arena + latticeOutset : boundless;
  const double step = 180 * latticeCell / (std::numbers::pi * radius);  // degrees
  for (int n = -latticeColumns; n <= latticeColumns; ++n) {
    if (level.arena > 0 && std::abs(n * step) < 180) {
      const double bearing = (std::round(Bearing(eye) / step) + n) * step;
      const Vec2 place = Heading(bearing) * radius;
      if (place == glm::clamp(place, -half, half)) {
        AddLatticeColumn(level, place, Heading(bearing + 90), eye, billBoards);
      }
    }
    // The nearer two of the map's own sides, where they cut the arena.
    for (const int axis : {0, 1}) {
      Vec2 place = glm::sign(Vec2(eye) + 1e-9) * half, along(0);
      place[axis] = (std::round(eye[axis] / latticeCell) + n) * latticeCell;
      along[axis] = 1;
      if (std::abs(place[axis]) < half[axis] && glm::length(place) < radius) {
        AddLatticeColumn(level, place, along, eye, billBoards);
      }
    }
  }
}

}  // namespace render
