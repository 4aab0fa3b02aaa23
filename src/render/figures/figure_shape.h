// A body, and all that is worked out from it for drawing. None of it needs OpenGL.
#pragma once
#include <future>

#include "media/library.h"
#include "render/figures/glow.h"

namespace render {

struct FigureShape {
  // The first is the whole mesh with its skin. The others take their colours from their vertices.
  static constexpr int levels = 4;

  FigureShape(media::Appearance source, const media::Library& library);

  media::Appearance appearance;
  media::LoadedBody body;
  std::vector<Halo> halos;
  std::vector<glm::vec4> colours;                         // of its vertices
  std::vector<std::vector<media::Model::Triangle>> lods;  // the finest first
  int skinnedLevels = 1;                                  // how many are drawn as the first is
  double size = 1;   // its longest side as it stands, in heights
  double reach = 0;  // from its middle to its farthest vertex in any clip, in heights
};

// Every shape that a level can show, so that no wave has to wait for one. They are read on another
// thread, while this one bakes the land.
std::future<std::vector<FigureShape>> ReadShapes(const media::Art& art,
                                                 const media::Library& library);

}  // namespace render
