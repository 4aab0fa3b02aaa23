// Vectors and angles. Lengths are metres and angles degrees; x is east, y north and z up.
// The trigonometry is our own, because the C library's gives other bits on other platforms.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Mat4 = glm::dmat4;

inline constexpr Vec3 upward{0, 0, 1};

double Sin(double degrees);
double Cos(double degrees);

// The angle of v, anticlockwise from east, in (-180, 180]. That of the zero vector is 0.
double Bearing(Vec2 v);

// The same angle in (-180, 180].
double WrapAngle(double degrees);

// `from`, turned the short way toward `to` by at most `limit`.
double TurnToward(double from, double to, double limit);

// The unit vector with this bearing.
inline Vec2 Heading(double yaw) { return {Cos(yaw), Sin(yaw)}; }

// The unit vector with this bearing, `pitch` above the horizon.
inline Vec3 Direction(double yaw, double pitch) { return {Heading(yaw) * Cos(pitch), Sin(pitch)}; }

// The angle of v above the horizon.
inline double Elevation(Vec3 v) { return Bearing({glm::length(Vec2(v)), v.z}); }

// v at length 1; the zero vector stays zero.
template <class Vector>
Vector Unit(Vector v) {
  const double length = glm::length(v);
  return length > 0 ? v / length : v;
}
