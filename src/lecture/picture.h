// The 3D part of the lecture's screen: its shots, the marks on the objects, and the mouse in it.
#pragma once
#include "lecture/free_camera.h"
#include "lecture/lessons/overlay.h"
#include "lecture/stepping/transport.h"

namespace render {
class Renderer;
}  // namespace render

namespace lecture {

class Picture {
 public:
  // It draws with the classic canvas if it is given one, and else with the full renderer.
  Picture(render::Renderer* renderer, ClassicView* classic, const level::Orbit& orbit,
          const World& world);

  // With `nameObjects`, every object bears its name. Returns what was shown.
  Subject Draw(const Desk& desk, Area area, Transport& transport, bool nameObjects);

  // How far the right button has dragged the avatar's own view in this frame, in pixels.
  Vec2 LookDrag(const platform::Input& input) const;

  std::vector<std::unique_ptr<Overlay>> overlays;
  Id selected = nobody;
  double drawSeconds = 0;  // of the last frame: from the first DrawIt until OpenGL is done
  FreeCamera camera;
  Knob view;
  Knob zoom{.name = "zoom", .value = 1, .low = 1, .high = 8, .step = 0.25};  // of the avatar's view

 private:
  void Render(Shot& shot, const Board& board, const Moment& moment);
  void UseMouse(const Desk& desk, const World& world, const Sketch& sketch);
  void MarkObjects(const World& world, Step step, Sketch& sketch) const;

  Canvas& GetCanvas() const;
  bool Outside() const { return view.On(); }

  render::Renderer* renderer_;
  ClassicView* classic_;
  level::Orbit orbit_;    // as the scene has it
  bool grabbed_ = false;  // a button went down in the picture, and is still down
  Vec2 pointer_{0};       // in the last frame
};

}  // namespace lecture
