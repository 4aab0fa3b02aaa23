// What objects draw on. They describe themselves here, and know nothing of OpenGL.
#pragma once
#include "engine/billboard.h"
#include "engine/collision.h"
#include "engine/keyframes.h"

class GameObject;

// An object's animated model in a pose, standing at `feet`. The canvas chooses the model.
struct Figure {
  const GameObject* object;
  Vec3 feet;
  double height, yaw;
  Pose pose;
};

class Canvas {
 public:
  virtual ~Canvas() = default;
  virtual void DrawTerrain() = 0;
  virtual void DrawSky() = 0;
  virtual void DrawFigure(const Figure& figure) = 0;
  virtual void DrawBullet(std::string_view weapon, const Sphere& ball, double age) = 0;
  virtual void DrawHeldWeapon(std::string_view weapon, double secondsSinceShot) = 0;
  virtual void DrawBillBoard(const BillBoard& billBoard) = 0;

  // For objects of your own. A colour is red, green and blue, from 0 to 1.
  virtual void DrawLine(Vec3 from, Vec3 to, Vec3 colour) = 0;
  virtual void DrawSphere(Vec3 centre, double radius, Vec3 colour) = 0;
  // The first frame of assets/models/NAME.md2, scaled to metres: 32 of its units make one.
  virtual void DrawModel(std::string_view name, const Mat4& toWorld) = 0;

  Camera camera;
  double lag = 0;  // the picture is this many seconds older than the last tick: less than one tick
};
