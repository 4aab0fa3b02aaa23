#include "sculpture.h"

#include <algorithm>

namespace {

// The way that the loft runs at ring i: half way between the stretches before and after it.
Vec3 Tangent(const std::vector<Ring>& rings, int i) {
  const int last = static_cast<int>(rings.size()) - 1;
  const Vec3 here = rings[i].centre;
  const Vec3 before = here - rings[std::max(i - 1, 0)].centre;
  const Vec3 after = rings[std::min(i + 1, last)].centre - here;
  // Where it doubles back, as into a crater, the longer stretch decides.
  const bool reverses = glm::dot(Unit(before), Unit(after)) < -0.9;
  const Vec3 local = reverses ? before + after : Unit(before) + Unit(after);
  return Unit(local == Vec3(0) ? rings[last].centre - rings[0].centre : local);
}

// Some direction at right angles to v.
Vec3 Beside(Vec3 v) { return Unit(glm::cross(v, Vec3(0.31, 0.17, 0.93))); }

// Joins ring i to the next. `first` holds the index of each ring's first vertex.
void Stitch(Part& part, const std::vector<int>& first, int i) {
  for (int side = 0; side < part.sides; ++side) {
    const auto add = [&](std::array<glm::ivec2, 3> corners) {
      Part::Triangle triangle{};
      for (int k = 0; k < 3; ++k) {
        const int ring = i + corners[k].y, column = side + corners[k].x;
        const bool point = part.rings[ring].width == 0;
        triangle.vertex[k] = first[ring] + (point ? 0 : column % part.sides);
        triangle.chart[k] = {point ? side + 0.5 : column, ring};
      }
      const auto& v = triangle.vertex;
      if (v[0] != v[1] && v[1] != v[2] && v[2] != v[0]) part.triangles.push_back(triangle);
    };
    // The diagonals of the two halves mirror each other, so that a face comes out symmetrical.
    if (2 * side < part.sides) {
      add({{{0, 0}, {1, 0}, {1, 1}}});
      add({{{0, 0}, {1, 1}, {0, 1}}});
    } else {
      add({{{0, 0}, {1, 0}, {0, 1}}});
      add({{{1, 0}, {1, 1}, {0, 1}}});
    }
  }
}

}  // namespace

Profile Polygon(int sides, double turn) {
  Profile profile;
  for (int i = 0; i < sides; ++i) profile.push_back(Heading(turn + 360.0 * i / sides));
  return profile;
}

Profile Star(int points, double notch) {
  Profile profile = Polygon(2 * points);
  for (int i = 1; i < 2 * points; i += 2) profile[i] *= notch;
  return profile;
}

Profile Bevelled(double bevel) {
  const double flat = 1 - bevel;
  return {{1, flat},   {flat, 1},   {-flat, 1}, {-1, flat},
          {-1, -flat}, {-flat, -1}, {flat, -1}, {1, -flat}};
}

Colour Blend(Colour from, Colour to, double share) {
  from.rgb = glm::mix(from.rgb, to.rgb, share);
  return from;
}

Part& Part::Paint(Stroke stroke) {
  strokes.push_back(std::move(stroke));
  return *this;
}

Part& Sculpture::Loft(Finish finish, const Profile& profile, Vec3 across, std::vector<Ring> rings) {
  Part& part = parts.emplace_back(Part{finish, static_cast<int>(profile.size()), std::move(rings)});
  std::vector<int> first;
  for (int i = 0; i < std::ssize(part.rings); ++i) {
    const Ring& ring = part.rings[i];
    const Vec3 along = Tangent(part.rings, i);
    across = Unit(across - along * glm::dot(across, along));
    const Vec3 front = glm::cross(across, along);
    first.push_back(static_cast<int>(part.vertices.size()));
    for (const Vec2 corner : profile) {
      part.vertices.push_back(ring.centre + front * ring.depth * corner.x +
                              across * ring.width * corner.y);
      if (ring.width == 0) break;
    }
    if (i > 0) Stitch(part, first, i - 1);
  }
  return part;
}

Part& Sculpture::Spike(Finish finish, Vec3 root, Vec3 tip, double radius, Colour rootColour,
                       Colour tipColour) {
  return Loft(finish, Polygon(3), {0.01, 1, 0.02},
              {{root, radius, radius, rootColour}, {tip, 0, 0, tipColour}});
}

Part& Sculpture::Gem(Vec3 centre, Vec3 reach, double radius, Colour colour) {
  return Loft(Finish::Glow, Polygon(4), Beside(reach),
              {{centre - reach, 0, 0, colour},
               {centre, radius, radius, Blend(colour, 0xffe890, 0.6)},
               {centre + reach, 0, 0, colour}});
}
