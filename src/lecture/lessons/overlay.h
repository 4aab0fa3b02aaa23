// An overlay teaches one topic. It may split the picture into several shots, draw over them, and
// fill the panel beside them. A scene names the overlays that it wants.
#pragma once
#include <deque>
#include <filesystem>
#include <memory>

#include "game/enemy.h"
#include "lecture/classic_view.h"
#include "lecture/panels/panel.h"
#include "lecture/panels/sketch.h"
#include "lecture/stepping/stepper.h"
#include "media/loaded_body.h"
#include "render/figures/styled_figure.h"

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
  ClassicShot classic;
  std::optional<render::StyledFigure> standIn;  // in place of the enemies; if classic, alone
  std::function<void(Sketch&)> draw;
  render::Stats stats;  // once it is drawn
};

// What the class is looking at in this frame.
struct Subject {
  const Desk& desk;
  const Timeline& timeline;
  const World& world;
  Id selected;
  render::View eye;            // the avatar's
  const ClassicView* classic;  // if it draws the picture
  std::deque<Shot> shots;

  render::View ViewOf(const Shot& shot) const;  // with the matrices that draw it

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

  // A timeless one takes the keys for a call, and with `leap` those for a phase.
  // By default they nudge its first knob.
  virtual void Step(int direction, bool /*leap*/) { knobs.front().Nudge(direction); }

  // The line of code that it stands at, if any.
  virtual const GlCall* Cue() const { return nullptr; }

  std::deque<Knob> knobs;
  bool timeless = false;  // it has no use for the loop and the timeline
  bool restless = false;  // it wants frames while the game is paused

 protected:
  Knob& Add(Knob knob) { return knobs.emplace_back(std::move(knob)); }

  // Draws handles at these places. Says which of them the pointer is dragging.
  std::optional<int> Handles(const Desk& desk, Area area, std::span<const Vec2> places);

 private:
  std::optional<int> dragged_;
};

// What an overlay is made from.
struct Setting {
  const level::Definition& level;
  const std::filesystem::path& assets;
};

struct OverlayKind {
  std::string_view name;  // in a scene's file
  std::unique_ptr<Overlay> (*make)(const Setting&);
  bool classic = false;  // only the classic canvas can draw it
};

template <class Topic>
std::unique_ptr<Overlay> MakeOverlay([[maybe_unused]] const Setting& setting) {
  if constexpr (std::is_default_constructible_v<Topic>) {
    return std::make_unique<Topic>();
  } else {
    return std::make_unique<Topic>(setting);
  }
}

extern const OverlayKind cameraOverlay, heightOverlay, terrainOverlay, skyOverlay, morphOverlay,
    stateOverlay, ballisticsOverlay, tunnellingOverlay, billboardOverlay, glOverlay,
    pipelineOverlay, textureOverlay, curvesOverlay, bonesOverlay;
const std::vector<OverlayKind>& OverlayKinds();  // all of those

// The model of an enemy's kind, for an overlay that shows its vertices.
class EnemyModel {
 public:
  explicit EnemyModel(const Setting& setting)
      : art_(setting.level.ToArt()), assets_(setting.assets) {}

  // Loads it, unless it is the one that is loaded. False if there is none.
  bool Load(const Enemy* enemy);

  const media::Appearance* appearance = nullptr;
  media::LoadedBody body;

 private:
  media::Art art_;
  std::filesystem::path assets_;
};

// A point of a fitted model, as a figure places it in the world.
Vec3 ModelToWorld(Vec3 vertex, const Figure& figure);

void DrawFrustum(Sketch& sketch, const render::View& eye, double depth);

}  // namespace lecture
