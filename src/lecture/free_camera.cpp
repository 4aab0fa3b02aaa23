#include "lecture/free_camera.h"

#include <cmath>

#include "campaign/scenario.h"
#include "game/avatar.h"

namespace lecture {

FreeCamera::FreeCamera(const level::Orbit& orbit, const World& world) : orbit_(orbit) {
  if (orbit_.distance == 0) {
    const Avatar& avatar = Avatar::Of(world);
    orbit_ = {.target = avatar.position, .yaw = avatar.yaw + 35, .pitch = -28, .distance = 30};
  }
  target_ = world.ground->Under(orbit_.target) + upward * orbit_.height;
}

Camera FreeCamera::Get() const {
  const Vec3 eye = target_ - Direction(orbit_.yaw, orbit_.pitch) * orbit_.distance;
  return {eye, target_, upward, orbit_.fieldOfView};
}

level::Orbit FreeCamera::Where(const World& world) const {
  level::Orbit orbit = orbit_;
  orbit.target = clamp(Vec2(target_), -campaign::farthest, campaign::farthest);
  orbit.height = std::clamp(target_.z - world.ground->Under(orbit.target).z, -1000.0, 10000.0);
  orbit.yaw = WrapAngle(orbit.yaw);
  return orbit;
}

void FreeCamera::Turn(Vec2 drag) {
  constexpr double degrees = 120;
  orbit_.yaw -= drag.x * degrees;
  orbit_.pitch =
      std::clamp(orbit_.pitch - drag.y * degrees, -Command::steepestPitch, Command::steepestPitch);
}

void FreeCamera::Pan(Vec2 drag) {
  const BillBoard::Axes axes = BillBoard::Facing(Get());
  const double half = orbit_.fieldOfView / 2, metres = 2 * orbit_.distance * Sin(half) / Cos(half);
  target_ += (axes.up * drag.y - axes.right * drag.x) * metres;
}

void FreeCamera::Zoom(double notches) {
  constexpr double perNotch = 0.85, closest = 1, remotest = 100000;
  orbit_.distance = std::clamp(orbit_.distance * std::pow(perNotch, notches), closest, remotest);
}

}  // namespace lecture
