// A mesh is a list of triangles, in one keyframe or in many.
#pragma once
#include <map>

#include "engine/height_field.h"
#include "engine/keyframes.h"

struct Vertex {
  glm::vec3 position;
  glm::vec2 uv;
};

struct Mesh {
  int corners = 0;               // three for each triangle
  std::vector<Vertex> vertices;  // that many for each keyframe
  std::map<std::string, Clip> clips;
  double height = 0;  // of the first frame, over z = 0
};

// Cuts the unit square into steps² squares of two triangles, and bends it onto a surface. Seen from
// the front, u runs to the right and v down, as in a picture, and the corners run anticlockwise.
Mesh Tessellate(int steps, auto surface) {
  Mesh mesh{.corners = 6 * steps * steps};
  for (int square = 0; square < steps * steps; ++square) {
    for (const Vec2 corner : {Vec2(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
      const Vec2 uv = (Vec2(square % steps, square / steps) + corner) / Vec2(steps);
      mesh.vertices.push_back({surface(uv), uv});
    }
  }
  return mesh;
}

// Surfaces for it. The dome reaches ten degrees below the horizon.
inline Vec3 OnSquare(Vec2 uv) { return {2 * uv.x - 1, 1 - 2 * uv.y, 0}; }
inline Vec3 OnSphere(Vec2 uv) { return Direction(360 * uv.x, 90 - 180 * uv.y); }
inline Vec3 OnDome(Vec2 uv) { return Direction(-360 * uv.x, 90 - 100 * uv.y); }

// The ground out to 256 m, level over the lake. Its squares are small where one can walk, and grow
// toward the rim. The mountains beyond it are painted on the dome.
inline Vec3 OnLand(const HeightField& ground, Vec2 uv) {
  const Vec2 t = OnSquare(uv), place = 100.0 * t + 156.0 * t * t * t;
  return {place, std::max(ground.Height(place.x, place.y), /*the lake's level*/ 4.0)};
}
