// The lines, spheres and rigid models that an object of one's own draws. The shipped game has none,
// so their shaders and models are loaded at their first use.
#pragma once
#include <map>

#include "render/actors/rigid_mesh.h"
#include "render/frame.h"
#include "render/gl/shaders.h"

namespace render {

class Shapes {
 public:
  Shapes(Shaders& shaders, const media::Library& library, Sunlight sunlight);

  // A shape whose place is not finite is left out.
  void AddLine(Vec3 from, Vec3 to, Vec3 colour);
  void AddSphere(Vec3 centre, double radius, Vec3 colour);

  // Throws Failure for a model that cannot be read, but only the first time.
  void AddModel(std::string_view name, const Mat4& toWorld);
  void Clear();

  void Draw(const Frame& frame);
  void DrawCasters(const Frame& frame) { DrawSolids(frame, false); }  // into a shadow map

 private:
  struct Line {
    Vec3 from, to, colour;
  };

  // As shaders/shape.vert reads it.
  struct Instance {
    glm::mat4 toWorld;
    glm::vec4 tint;  // and how much of the sun reaches it
  };

  struct Solid {
    Solid(const std::vector<RigidVertex>& vertices, const media::Image& image);

    Mesh mesh{{{3}, {3}, {2}}, {{4}, {4}, {4}, {4}, {4}}};
    Texture skin;
    float radius = 0;                 // of its bounding sphere, around its origin
    std::vector<Instance> instances;  // this frame's
  };

  void Add(Solid& solid, const Mat4& toWorld, Vec3 tint) const;
  void DrawLines(const Frame& frame);
  void DrawSolids(const Frame& frame, bool cull);
  void DrawSolid(Solid& solid, const Frame& frame, bool cull);

  Shaders& shaders_;
  const media::Library& library_;
  Sunlight sunlight_;
  std::vector<Line> lines_;
  Mesh ribbons_{Mesh::Layout{{3}, {3}}};
  Solid sphere_;
  std::map<std::string, std::optional<Solid>, std::less<>> models_;  // empty if unreadable
};

}  // namespace render
