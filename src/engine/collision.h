// Swept collision: when, within one step, does a moving thing first touch another?
#pragma once
#include <optional>

#include "base/maths.h"

// The segment from + t * step, for t from 0 to 1. With a radius it is the path of a sphere.
struct Ray {
  Vec3 from, step;
  double radius = 0;

  Vec3 At(double t) const { return from + step * t; }
};

struct Sphere {
  Vec3 centre, velocity;
  double radius;
};

// The least t from 0 to `limit` at which a t² + b t + c <= 0.
std::optional<double> FirstRoot(double a, double b, double c, double limit);

// The time at which two spheres first touch within dt; 0 if they already do.
std::optional<double> SweepSpheres(const Sphere& one, const Sphere& other, double dt);

// The t at which a ray first touches an upright capsule that stands at `feet`.
std::optional<double> IntersectCapsule(const Ray& ray, Vec3 feet, double height, double radius);
