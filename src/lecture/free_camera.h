// The camera that looks on from outside: it circles a point, which the mouse can move.
#pragma once
#include "engine/world.h"
#include "level/scene.h"

namespace lecture {

class FreeCamera {
 public:
  // Where the level's scene puts it, or else behind the avatar.
  FreeCamera(const level::Orbit& orbit, const World& world);

  Camera Get() const;
  level::Orbit Where(const World& world) const;  // as a scene would give it
  double Distance() const { return orbit_.distance; }

  // Drags are in heights of the picture, right and down.
  void Turn(Vec2 drag);
  void Pan(Vec2 drag);
  void Zoom(double notches);

 private:
  level::Orbit orbit_;
  Vec3 target_;
};

}  // namespace lecture
