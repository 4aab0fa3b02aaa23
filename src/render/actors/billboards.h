// Draws all billboards, farthest first, in two calls: the small and distant ones as plain round
// points, which cost a rasteriser far less, and the rest as textured quads.
#pragma once

#include "render/frame.h"
#include "render/gl/shaders.h"

namespace render {

class BillBoards {
 public:
  BillBoards(Shaders& shaders, const media::Library& library);

  void Add(const BillBoard& billBoard);

  // Light that only adds to what is behind it, and stays where it is put.
  void AddGlare(Vec3 centre, double size, Vec4 colour);

  // A line of light that is brightest in the middle. `size` is half its width.
  void AddRay(Vec3 centre, Vec3 reach, double size, Vec4 colour);

  // One that is brightest at its head, such as a tracer.
  void AddStreak(Vec3 tail, Vec3 head, double size, Vec4 colour);

  // Draws what was added, and forgets it.
  void Draw(const Frame& frame);

 private:
  // A point, or the corner of a quad, as shaders/particle.glsl reads it.
  struct Vertex {
    glm::vec3 position;
    float size;
    glm::vec4 colour;
    std::array<std::uint8_t, 4> tile;  // the atlas's column and row; and the corner's u and v
  };

  struct Item : Vertex {
    glm::vec3 stretch;  // from a streak's middle to its head
    int rank = 0;       // the higher, the sooner it is left out of a crowded picture
  };

  // An item that is in sight.
  struct Visible {
    float depth, pixels;  // half its width
    std::uint32_t item;
  };

  std::vector<Visible> CullAndSort(const View& view) const;
  void ThinOut(const std::vector<Visible>& sorted, const Frame& frame);
  void AddQuad(Item item, const Visible& visible, const View& view, const BillBoard::Axes& axes);

  const Program &pointProgram_, &quadProgram_;
  Texture atlas_;
  Mesh mesh_;
  std::vector<Item> items_;
  std::vector<Vertex> points_, corners_;
};

}  // namespace render
