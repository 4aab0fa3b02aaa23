#include "engine/collision.h"

#include <algorithm>
#include <cmath>

std::optional<double> FirstRoot(double a, double b, double c, double limit) {
  if (c <= 0) return 0.0;
  const double discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return std::nullopt;

  // The usual formula turned upside down, so that it also holds when a is 0.
  const double divisor = -b + std::sqrt(discriminant);
  if (divisor <= 0) return std::nullopt;
  const double t = 2 * c / divisor;
  return t <= limit ? std::optional(t) : std::nullopt;
}

std::optional<double> SweepSpheres(const Sphere& one, const Sphere& other, double dt) {
  // Seen from the other sphere, this one is a point at p + v t. They touch when |p + v t|² = r².
  const Vec3 p = one.centre - other.centre;
  const Vec3 v = one.velocity - other.velocity;
  const double r = one.radius + other.radius;
  return FirstRoot(dot(v, v), 2 * dot(p, v), dot(p, p) - r * r, dt);
}

std::optional<double> IntersectCapsule(const Ray& ray, Vec3 feet, double height, double radius) {
  // Seen from above, the capsule is a circle.
  const Vec3 flat(1, 1, 0);
  const Sphere circle{feet * flat, Vec3(0), radius};
  const auto t = SweepSpheres({ray.from * flat, ray.step * flat, ray.radius}, circle, 1);
  if (!t) return std::nullopt;

  // A ray that comes in above or below the straight part can only meet the ball at that end.
  const double end = std::min(radius, height / 2);
  const double z = ray.At(*t).z;
  const double onAxis = std::clamp(z - feet.z, end, height - end);
  if (onAxis == z - feet.z) return t;
  return SweepSpheres({ray.from, ray.step, ray.radius}, {feet + upward * onAxis, {}, radius}, 1);
}
