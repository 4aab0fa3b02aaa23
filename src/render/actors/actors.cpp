#include "render/actors/actors.h"

namespace render {

Actors::Actors(Shaders& shaders, const Level& level, const media::Art& art,
               const std::filesystem::path& assets, const Preset& preset, Sunlight sunlight)
    : billBoards(shaders, assets),
      sunlight_(std::move(sunlight)),
      figurePass_(shaders, art, *level.ground, assets, preset),
      bulletPass_(shaders, assets),
      weaponPass_(shaders, level, art, assets) {}

void Actors::Prepare(const Frame& frame, bool bob, std::vector<Light>& lights) {
  if (held)
    weaponPass_.Hold(*held->art, held->reload, held->secondsSinceShot, bob, frame, billBoards,
                     lights);
  for (const Bullets::Shot& shot : shots) {
    bulletPass_.Add(shot, weaponPass_.MuzzleOffset(*shot.art), frame.view, billBoards);
  }
  for (const StyledFigure& figure : figures) {
    figurePass_.Add(figure, sunlight_(figure.feet + upward * (figure.height / 2)), frame,
                    billBoards);
  }
  held.reset();
  shots.clear();
  figures.clear();
}

void Actors::DrawHeldWeapon(const Frame& frame) {
  weaponPass_.Draw(frame, sunlight_(frame.view.camera.eye));
}

void Actors::DrawBodies(const Frame& frame) {
  bulletPass_.Draw(frame);
  figurePass_.Draw(frame);
}

void Actors::DrawBlended(const Frame& frame) {
  if (!frame.preset.liveShadows) figurePass_.DrawFlatShadows(frame);
  billBoards.Draw(frame);
  weaponPass_.Clear();
  bulletPass_.Clear();
  figurePass_.Clear();
}

}  // namespace render
