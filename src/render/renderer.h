// The Canvas on OpenGL 3.3. Objects' Draw calls only collect; Render then draws the whole frame in
// the order that is fastest. It must be made and destroyed while its context is current.
#pragma once
#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "data/level.h"
#include "data/quality.h"
#include "engine/canvas.h"
#include "render/view.h"

class HeightField;

class Renderer : public Canvas {
 public:
  // Loads and bakes all that the level needs, or throws Failure. `ground` must outlive it.
  Renderer(std::shared_ptr<const Level> level, const HeightField& ground,
           std::span<const Prop> props, const std::filesystem::path& assets, Quality quality);
  ~Renderer() override;

  void DrawTerrain() override;
  void DrawSky() override;
  void DrawFigure(const Figure& figure) override;
  void DrawBullet(const WeaponKind& kind, Vec3 position, Vec3 velocity, double age) override;
  void DrawHeldWeapon(const WeaponKind& kind, double secondsSinceShot) override;
  void DrawBillBoard(const BillBoard& billBoard) override;
  void DrawLight(Vec3 position, double reach, double brightness) override;

  // Draws what was collected, as `camera` sees it, into a part of the current framebuffer (which
  // needs a depth buffer), and forgets it. `seconds` moves grass and water.
  void Render(Viewport viewport, double seconds);

  // Under Quality::Auto, moves the 3D view's resolution toward 60 frames a second. Give it the
  // time that the last frame took to draw, up to glFinish and without the swap.
  void AdaptResolution(double frameSeconds);
  double Resolution() const;      // the share of the viewport's side, from 0.6 to 1
  Quality ChosenQuality() const;  // never Auto

  // Returns the first error, or nothing. A shader that fails keeps its old code.
  std::string ReloadShaders();

  // Of the last Render.
  const View& LastView() const { return view_; }
  const Stats& LastStats() const { return stats_; }

  DebugView debug;
  bool bob = true;  // the held weapon sways as the player walks and turns

 private:
  struct Passes;

  std::unique_ptr<Passes> passes_;
  View view_;
  Stats stats_;
};
