// Glows along the picture's left and right edges. They belong to the HUD, but cover so many pixels
// that they are drawn into the 3D view, at its resolution and all in one layer.
#pragma once
#include <array>

#include "base/maths.h"

namespace render {

class Program;
struct Viewport;

class Fringes {
 public:
  // Lays a colour over those that the left (-1) or right (1) side has.
  void Add(int side, Vec3 colour, double opacity);
  void Draw(const Program& program, const Viewport& viewport) const;

 private:
  std::array<Vec4, 2> tints_{Vec4(0), Vec4(0)};  // premultiplied
};

}  // namespace render
