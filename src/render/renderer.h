// The Canvas on OpenGL 3.3. Objects' Draw calls only collect; Render then draws the whole frame in
// the order that is fastest. It must be made and destroyed while its context is current.
#pragma once
#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "campaign/scenario.h"
#include "media/library.h"
#include "render/figures/styled_figure.h"
#include "render/fringes.h"
#include "render/quality.h"
#include "render/view.h"

class Explosion;

namespace render {

class Renderer : public Canvas {
 public:
  // Loads and bakes all that the level needs, or throws Failure.
  Renderer(std::shared_ptr<const campaign::Scenario> level, media::Art art,
           std::shared_ptr<const media::Library> library, Quality quality);
  ~Renderer() override;

  // For a journey: loads another land in place of the one that it has.
  int Land() const;
  void ChangeLand(const World& world, media::Art art);

  void DrawTerrain() override;
  void DrawSky() override;
  void DrawFigure(const Figure& figure) override;
  void DrawBullet(std::string_view weapon, const Sphere& ball, double age) override;
  void DrawHeldWeapon(std::string_view weapon, double secondsSinceShot) override;
  void DrawBillBoard(const BillBoard& billBoard) override;
  void DrawLine(Vec3 from, Vec3 to, Vec3 colour) override;
  void DrawSphere(Vec3 centre, double radius, Vec3 colour) override;
  void DrawModel(std::string_view name, const Mat4& toWorld) override;

  // What the core's canvas has no word for.
  void DrawStyledFigure(const StyledFigure& figure);
  void DrawFlash(const Explosion& explosion);

  // World::Draw, and the flashes of its explosions.
  void DrawWorld(const World& world);

  // Draws what was collected, as `camera` sees it, into a part of the current framebuffer (which
  // needs a depth buffer), and forgets it. `seconds` moves grass and water.
  void Render(Viewport viewport, double seconds);

  // Under Quality::Auto, moves the 3D view's resolution toward 60 frames a second. Call it when all
  // of a frame is drawn, before the swap. A graphics card is timed by its own clock, and never
  // waited for. A software rasteriser shares the processor with the game, so there the whole frame
  // counts.
  void AdaptResolution(std::chrono::steady_clock::time_point frameStart);
  double Resolution() const;      // the share of the viewport's side, from 0.5 to 1
  double Scenery() const;         // what it is thinned to, from 0.3 to 1: see Preset::At
  Quality ChosenQuality() const;  // never Auto

  // Returns the first error, or nothing. A shader that fails keeps its old code.
  std::string ReloadShaders();

  // Of the last Render.
  const View& LastView() const { return view_; }
  const Stats& LastStats() const { return stats_; }

  // Told once of each model that DrawModel cannot read. It starts out writing to standard error.
  std::function<void(const std::string& line)> notice;

  DebugView debug;
  Fringes fringes;  // for the next Render only
  bool bob = true;  // the held weapon sways as the player walks and turns

 private:
  struct Passes;

  std::unique_ptr<Passes> passes_;
  View view_;
  Stats stats_;
};

}  // namespace render
