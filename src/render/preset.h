// What each quality buys. Low is made for a software rasteriser, high for a real graphics card.
#pragma once
#include <GL/glew.h>

#include "render/quality.h"

namespace render {

struct Preset {
  Quality quality;
  int samples;            // of anti-aliasing
  float anisotropy;       // of texture filtering
  bool shadowMap;         // figures cast into a shadow map; otherwise their meshes are flattened
  bool reflections;       // water reflects the scene; otherwise only the sky
  double chunkRange;      // a chunk is split within this many of its children's widths
  double detailRange;     // metres out to which the detail map shows
  double texel;           // metres of ground to a texel of the light map, at best
  int facets;             // around the ring of distant land
  double lodScale;        // scales the distances at which props and figures change LOD
  double grassRange;      // metres
  double lushRange;       // metres out to which no tuft is left out
  double grassShare = 1;  // scales the distance at which each tuft shrinks away
  double propShare = 1;   // scales those at which props change LOD, and trees fade away
  bool software = false;  // whether OpenGL runs on the processor

  // With the scenery thinned to this share, for a view that is drawn smaller. The chunks keep their
  // range: over a shorter one, their geomorphing would be fast enough to be seen.
  Preset At(double share) const;

  // Blending two levels of a mipmap doubles what a software rasteriser pays for a texture.
  GLint MipFilter() const {
    return quality == Quality::Low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
  }

  // Seen at a slant, a plain mipmap blurs the ground far more than it need. The bias belongs to the
  // texture: given in a shader, it makes a software rasteriser choose a level for every pixel.
  float GroundBias() const { return anisotropy > 1 ? 0 : -1.3F; }

  // A software rasteriser fills no pixel until it is flushed. After an early flush it fills them on
  // the other cores, while this one is busy with the next vertices.
  void Flush() const {
    if (quality == Quality::Low) glFlush();
  }
};

// The preset for a quality. For Auto it goes by the name that OpenGL gives its renderer.
Preset ChoosePreset(Quality quality, const char* rendererName);

}  // namespace render
