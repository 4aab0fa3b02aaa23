// A body on the graphics card: its keyframes in a texture, and its mesh at each level of detail.
#pragma once
#include "render/figures/figure_shape.h"
#include "render/gl/gl.h"

namespace render {

// One figure, as shaders/figure.vert reads it.
struct FigureInstance {
  glm::vec4 place;     // feet, and height
  glm::vec4 stance;    // heading, and the ground's gradient
  glm::vec4 keys;      // from, to, blend; and how far it has faded in over `lastKeys`
  glm::vec4 lastKeys;  // from, to, blend; and the radians by which it has toppled
  glm::vec4 light;     // sunlight, hurt flash, menace, and the bend of the ground under its shadow
  glm::vec2 aura{0};   // how iced it is, and how much it blazes
};

// Every vertex of every keyframe, as shaders/morph.glsl reads them.
Texture KeyframeTexture(const media::Model& model);

struct FigureModel : FigureShape {
  FigureModel(FigureShape shape, float anisotropy);

  Texture keyframes, skin;
  std::optional<Texture> cutOut;
  std::vector<Mesh> meshes;
  std::vector<FigureInstance> instances;  // this frame's
};

}  // namespace render
