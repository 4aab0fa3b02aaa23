// An overlay teaches one topic. It may split the picture into several shots, draw over them, and
// fill the panel beside them. A scene names the overlays that it wants.
#pragma once
#include <deque>
#include <filesystem>
#include <memory>

#include "game/enemy.h"
#include "lecture/panels/panel.h"
#include "lecture/panels/sketch.h"
#include "lecture/stepping/stepper.h"
#include "render/actors/styled_figure.h"

namespace lecture {

// One part of the picture.
struct Shot {
  Area area;
  const World* world;  // with none, there is no 3D view: only what `draw` draws
  Camera camera;
  bool outside = true;  // or else through the avatar's eyes
  bool frustum = true;  // from outside, the avatar's is shown
  std::string title;
  render::DebugView debug;
  std::optional<render::StyledFigure> standIn;  // drawn in place of the enemies
  std::function<void(Sketch&)> draw;
  render::Stats stats;  // once it is drawn
};

// What the class is looking at in this frame.
struct Subject {
  const Board& board;
  const Timeline& timeline;
  const World& world;
  Id selected;
  render::View eye;  // the avatar's
  std::deque<Shot> shots;

  // A copy of a shot, which takes the right or the lower part of its area.
  Shot& SplitRight(Shot& shot, double share);
  Shot& SplitBelow(Shot& shot, double share);

  // The selected enemy, or else the nearest, or null.
  const Enemy* ChosenEnemy() const;
};

class Overlay {
 public:
  virtual ~Overlay() = default;

  // In this order, once a frame. `main` is the shot that the mouse works in.
  virtual void Arrange(Subject& /*subject*/, Shot& /*main*/) {}
  virtual void Draw(const Subject& /*subject*/, Sketch& /*main*/) {}
  virtual void Fill(const Subject& subject, Panel& panel) = 0;

  // The left button is down over this point of the ground. Says whether it has a use for that.
  virtual bool Drag(Vec3 /*ground*/) { return false; }
};

// What an overlay is made from.
struct Setting {
  const level::Definition& level;
  const std::filesystem::path& assets;
};

std::unique_ptr<Overlay> CameraOverlay(const Setting& setting);
std::unique_ptr<Overlay> HeightOverlay(const Setting& setting);
std::unique_ptr<Overlay> TerrainOverlay(const Setting& setting);
std::unique_ptr<Overlay> SkyOverlay(const Setting& setting);
std::unique_ptr<Overlay> MorphOverlay(const Setting& setting);
std::unique_ptr<Overlay> StateOverlay(const Setting& setting);
std::unique_ptr<Overlay> BallisticsOverlay(const Setting& setting);
std::unique_ptr<Overlay> TunnellingOverlay(const Setting& setting);
std::unique_ptr<Overlay> BillboardOverlay(const Setting& setting);

// A point of a fitted model, as a figure places it in the world.
Vec3 ModelToWorld(Vec3 vertex, const Figure& figure);

void DrawFrustum(Sketch& sketch, const render::View& eye, double depth);

}  // namespace lecture
