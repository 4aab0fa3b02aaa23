// All that moves: figures, bullets, billboards, shapes and the held weapon. The canvas collects
// them here, and the renderer draws them in stages, between its own passes.
#pragma once
#include <optional>

#include "render/actors/bullets.h"
#include "render/actors/held_weapon.h"
#include "render/actors/shapes.h"
#include "render/figures/figures.h"

namespace render {

class Actors {
 public:
  struct Held {
    const media::WeaponArt* art;
    double reload, secondsSinceShot;
  };

  Actors(Shaders& shaders, const Level& level, const media::Art& art, const media::Library& library,
         std::vector<FigureShape> figureShapes, const Preset& preset, Sunlight sunlight);

  // The stages of a frame, in order. The last forgets what was collected.
  void Prepare(const Frame& frame, bool bob, std::vector<Light>& lights);
  void DrawCasters(const Frame& frame);
  void DrawHeldWeapon(const Frame& frame);
  void DrawBodies(const Frame& frame);  // and again for a reflection
  void DrawBlended(const Frame& frame);

  std::vector<StyledFigure> figures;
  std::vector<Bullets::Shot> shots;
  std::vector<Vec3> beacons;  // a shaft of light rises from each, to be found from afar
  std::optional<Held> held;
  BillBoards billBoards;
  Shapes shapes;

 private:
  Sunlight sunlight_;
  Figures figurePass_;
  Bullets bulletPass_;
  HeldWeapon weaponPass_;
};

}  // namespace render
