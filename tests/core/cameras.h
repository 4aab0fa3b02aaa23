// Cameras for tests.
#pragma once
#include "base/random.h"
#include "engine/billboard.h"
#include "vectors.h"

inline std::string Describe(const Camera& camera) {
  return "a camera at " + Coordinates(camera.eye) + " that looks at " + Coordinates(camera.lookAt) +
         ", with up " + Coordinates(camera.up);
}

// Anywhere, and looking any way short of straight up or down.
inline Camera AnyCamera(Random& random) {
  const Vec3 eye = random.Around(Vec3(0), Vec3(50));
  const double yaw = random.Between(-180, 180);
  const double pitch = random.Between(-85, 85);
  return {.eye = eye, .lookAt = eye + Direction(yaw, pitch) * random.Between(1, 20)};
}
