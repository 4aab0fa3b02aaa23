// The camera's two matrices. Put your own in place of GLM's, and the picture should stay the same.
#pragma once
#include <glm/gtc/matrix_transform.hpp>

#include "engine/billboard.h"

// From the world to the eye's space, in which x is right, y is up, and the eye looks down -z.
inline Mat4 LookAt(const Camera& camera) {
  return glm::lookAt(camera.eye, camera.lookAt, camera.up);
}

// From the eye's space to clip space. The aspect is the window's width over its height.
inline Mat4 Projection(const Camera& camera, double aspect) {
  return glm::perspective(glm::radians(camera.fieldOfView), aspect, /*near=*/0.1, /*far=*/2000.0);
}

// From a model to the world: scale it, turn it about z, and move it to its place.
inline Mat4 Placed(Vec3 place, double size, double yaw = 0) {
  return scale(rotate(translate(Mat4(1), place), glm::radians(yaw), upward), Vec3(size));
}
