// What objects draw on. They describe themselves here, and know nothing of OpenGL.
#pragma once
#include "data/kinds.h"
#include "engine/billboard.h"
#include "engine/keyframes.h"

// A model in a pose, standing at `feet`.
struct Figure {
  const Appearance* appearance;
  Vec3 feet;
  double height, yaw;
  Pose pose, lastPose;
  double fade;    // from 0, all lastPose, to 1, all pose
  double menace;  // how its eyes glow: -1 afraid, 0 calm, 1 hunting, 2 about to strike
  double flash;   // 1 as it is hurt, fading to 0
};

class Canvas {
 public:
  virtual ~Canvas() = default;
  virtual void DrawTerrain() = 0;
  virtual void DrawSky() = 0;
  virtual void DrawFigure(const Figure& figure) = 0;
  virtual void DrawBullet(const WeaponKind& kind, Vec3 position, Vec3 velocity, double age) = 0;
  virtual void DrawHeldWeapon(const WeaponKind& kind, double secondsSinceShot) = 0;
  virtual void DrawBillBoard(const BillBoard& billBoard) = 0;
  virtual void DrawLight(Vec3 position, double reach, double brightness) = 0;

  Camera camera;
  double lag = 0;  // the picture is this many seconds older than the last tick: less than one tick
};
