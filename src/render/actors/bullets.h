// Draws bullets: each is a textured sphere, with a halo and a tracer.
#pragma once
#include "media/art.h"
#include "render/actors/billboards.h"

namespace render {

class Bullets {
 public:
  struct Shot {
    const media::WeaponArt* art;
    Vec3 position, velocity;
    double radius, age;
  };

  Bullets(Shaders& shaders, const media::Library& library);

  // A bullet truly starts at its shooter's eye. With a `muzzleOffset` it is shown starting there
  // instead, and joins its true path within a few metres.
  void Add(const Shot& shot, Vec3 muzzleOffset, const View& view, BillBoards& billBoards);
  void Clear() { balls_.resize(1); }

  void Draw(const Frame& frame);

 private:
  struct Ball {
    glm::vec4 place;   // centre and radius
    glm::vec4 colour;  // and its age
  };

  const Program& program_;
  Texture texture_;
  Mesh sphere_;
  std::vector<Ball> balls_{Ball{}};  // the first has no size: it keeps the shader ready
};

}  // namespace render
