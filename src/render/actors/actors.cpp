#include "render/actors/actors.h"

namespace render {

Actors::Actors(Shaders& shaders, const Level& level, const media::Art& art,
               const media::Library& library, std::vector<FigureShape> figureShapes,
               const Preset& preset, Sunlight sunlight)
    : billBoards(shaders, library),
      shapes(shaders, library, sunlight),
      sunlight_(std::move(sunlight)),
      figurePass_(shaders, art.look, std::move(figureShapes), *level.ground, library, preset),
      bulletPass_(shaders, library),
      weaponPass_(shaders, level, art, library) {}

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
  for (const Vec3 foot : beacons) {
    constexpr double tallness = 14;
    const double range = glm::distance(foot, frame.view.camera.eye);
    billBoards.AddStreak(foot + upward * tallness, foot, 0.08 + 0.008 * range,
                         {0.3, 1, 0.5, 0.9 * glm::smoothstep(2.0, 10.0, range)});
  }
  beacons.clear();
  held.reset();
  shots.clear();
  figures.clear();
}

void Actors::DrawCasters(const Frame& frame) {
  figurePass_.DrawCasters(frame);
  shapes.DrawCasters(frame);
}

void Actors::DrawHeldWeapon(const Frame& frame) {
  weaponPass_.Draw(frame, sunlight_(frame.view.camera.eye));
}

void Actors::DrawBodies(const Frame& frame) {
  bulletPass_.Draw(frame);
  figurePass_.Draw(frame);
  shapes.Draw(frame);
}

void Actors::DrawBlended(const Frame& frame) {
  if (!frame.preset.shadowMap && !frame.debug.wholeFigures) figurePass_.DrawFlatShadows(frame);
  billBoards.Draw(frame);
  weaponPass_.Clear();
  bulletPass_.Clear();
  figurePass_.Clear();
  shapes.Clear();
}

}  // namespace render
