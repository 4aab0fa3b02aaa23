// A match on the screen: its renderer, its HUD, and the loop that feeds it real time.
#pragma once
#include <memory>

#include "app/match.h"
#include "engine/game_loop.h"
#include "render/renderer.h"
#include "ui/controls.h"
#include "ui/hud/hud.h"
#include "ui/hud/statistics.h"
#include "ui/hud/sway.h"
#include "ui/menus/tally.h"

namespace app {

// It needs a current OpenGL context for all its life.
class Stage {
 public:
  Stage(std::unique_ptr<Match> match, std::filesystem::path assets, render::Quality quality);

  void Tick();
  // Runs the ticks that are due after this much real time, and tells `ticked` of each.
  void Advance(double seconds, const std::function<void(const World&)>& ticked);

  // Time stands still for a person who is offered cards.
  bool AwaitsChoice() const;

  // The game has moved to another land, which the next DrawScene will stop to load.
  bool NeedsLand();

  // Fills a picture of this size, from the bottom left corner of the current framebuffer.
  // One that the HUD will be drawn on has the HUD's glows at its edges.
  void DrawScene(glm::ivec2 size, const profile::Settings& settings, bool underHud);
  void DrawHud(ui::Pen& pen) const { hud.Draw(pen, GetWorld(), renderer_->LastView()); }

  // Goes on from another state of the same level.
  void Resume(World world, replay::Recording recording);
  void Restart();
  void SetQuality(render::Quality quality);

  Match& GetMatch() { return *match_; }
  const Match& GetMatch() const { return *match_; }
  const World& GetWorld() const { return match_->GetWorld(); }
  const media::Art& GetArt() const { return art_; }
  render::Renderer& GetRenderer();   // loaded when it is first wanted
  render::Renderer* LendRenderer();  // to a lecture: none, if the classic program draws its scene

  ui::Controls controls;
  ui::Hud hud;
  ui::Tally tally;
  ui::Statistics statistics;

 private:
  void LoadRenderer();

  std::unique_ptr<Match> match_;
  std::filesystem::path assets_;
  media::Art art_;
  std::unique_ptr<render::Renderer> renderer_;
  render::Quality quality_;
  GameLoop loop_;
  ui::Sway sway_;
  double lag_ = 0;
};

}  // namespace app
