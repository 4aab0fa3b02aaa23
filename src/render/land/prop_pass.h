// Trees, rocks and landmarks: culled by cell, instanced, and simpler with distance. One level of
// detail gives way to the next by shrinking into it, so nothing pops and nothing needs blending.
#pragma once
#include "render/land/light_map.h"

namespace render {

class PropPass {
 public:
  PropPass(Shaders& shaders, const TerrainShading& shading, std::span<const campaign::Prop> props,
           const media::Library& library);

  double Radius(const campaign::Prop& prop) const;

  // Draws the depths of the zone's props, fine enough for shadows with texels this wide.
  void DrawCasters(const glm::dmat4& toSun, double texel);

  // Notes how far up each prop the shade of hills and of other props reaches.
  void Shade(const LightMap& lightMap);

  void Draw(const Frame& frame);

 private:
  struct Instance {
    glm::vec3 foot;
    float size;
    glm::vec2 heading;  // its length scales the girth
    float shadowTop, tint;
  };

  struct Lod {
    media::PropMesh shape;
    bool card;  // flat, and turned to face the camera
    Mesh mesh{{{3}, {3}, {4, GL_UNSIGNED_BYTE}}, {{4}, {4}}};
    std::vector<Instance> queued;
  };

  struct Kind {
    std::vector<Lod> lods;  // the finest first
    float radius = 0, height = 0;
    bool leafy = false;  // its triangles show from both sides
  };

  struct Placed {
    Instance instance;
    int kind;
    float endurance;  // scales the distance at which it fades away, so that a forest thins
  };

  struct Cell {
    Vec3 low{campaign::farthest}, high{-campaign::farthest};
    std::vector<Placed> props;
  };

  // An instanced draw of three vertices wastes most of any processor, so cards go in one batch.
  struct CardVertex {
    media::PropMesh::Vertex vertex;
    Instance instance;
  };

  static Kind LoadKind(const media::Library& library, media::PropSet set, std::string_view name);
  void Enqueue(const Placed& prop, float distance, glm::vec2 toViewer, float lasting = 1);
  void DrawQueued(Stats& stats);

  const TerrainShading& shading_;
  const Program &program_, &casterProgram_;
  std::vector<Kind> kinds_;
  std::vector<Cell> cells_;
  std::vector<CardVertex> cardVertices_;
  Mesh cards_{{{3}, {3}, {4, GL_UNSIGNED_BYTE}, {4}, {4}}};
};

}  // namespace render
