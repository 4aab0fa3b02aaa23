// A billboard is a textured square that always faces the camera.
#pragma once
#include "base/maths.h"

enum class Sprite { Glow, Smoke, Fire, Spark, Debris };

struct Camera {
  Vec3 eye{0}, lookAt{1, 0, 0}, up = upward;
  double fieldOfView = 60;  // vertical
};

struct BillBoard {
  // The camera's own right and up. A corner lies at position + (±right ± up) * size.
  struct Axes {
    Vec3 right, up;
  };

  static Axes Facing(const Camera& camera) {
    const Vec3 forward = Unit(camera.lookAt - camera.eye);
    const Vec3 right = Unit(glm::cross(forward, camera.up));
    return {right, glm::cross(right, forward)};
  }

  Sprite sprite = Sprite::Glow;
  Vec3 position{0};
  double size = 1;
  Vec4 colour{1};
  Vec3 velocity{0};  // a spark is drawn stretched along it
  int variant = 0;   // picks one of the sprite's shapes
};
