// The classic program's own canvas, drawing into a part of the lecture's screen. So the picture
// beside the short code is the one that this code draws.
#pragma once
#include <filesystem>
#include <functional>
#include <limits>

#include "engine/world.h"
#include "render/view.h"

namespace lecture {

struct Corner {
  glm::vec3 position;
  glm::vec2 uv;
};

// A mesh of a lesson's own, for GlCanvas::Draw.
struct Piece {
  std::vector<Corner> corners, next;  // three for each triangle; `next` is a second keyframe
  Mat4 toWorld{1};
  double blend = 0;
  unsigned texture = 0;  // with none, it is white
  Vec4 tint{1};
  bool lit = true, twoSided = false;
};

struct GlCall {
  std::string text;              // with the values of its arguments
  std::string function, source;  // where it is written, and how
};

// What a shot asks of the classic canvas, besides its DebugView.
struct ClassicShot {
  std::vector<Piece> pieces;
  bool objects = true;  // the world's are drawn
  bool hud = false, depthTest = true, ownDome = false;
  int pixelSize = 1;                     // above 1, the class can see the pixels
  std::vector<GlCall>* calls = nullptr;  // if set, it is filled
  std::size_t callsRun = std::numeric_limits<std::size_t>::max();  // later ones draw nothing
};

// It must be made and destroyed while the context is current.
class ClassicView {
 public:
  // Throws Failure if one of the classic program's files is missing or damaged.
  ClassicView(std::shared_ptr<const HeightField> ground, const std::filesystem::path& assets);
  ~ClassicView();

  // Returns the error, or nothing. After an error the old shaders stay.
  std::string Reload();

  Canvas& GetCanvas();

  // As the canvas's camera sees it. `describe` calls the objects' DrawIt.
  void Render(render::Viewport viewport, const World& world, const render::DebugView& debug,
              const ClassicShot& shot, const std::function<void()>& describe);

  // With the classic program's LookAt and Projection.
  static render::View ViewOf(const Camera& camera, render::Viewport viewport);
  static Mat4 Placed(Vec3 place, double size, double yaw = 0);
  static std::vector<Corner> Ball(int steps);  // of radius 1

  Piece Creature() const;  // the stalker's first keyframe, one metre tall
  unsigned ColourMap() const;
  unsigned DetailMap() const;

  bool light = false;  // the backdrop, where nothing is drawn

 private:
  struct Painter;

  std::shared_ptr<const HeightField> ground_;
  std::filesystem::path home_;
  std::unique_ptr<Painter> painter_;
};

}  // namespace lecture
