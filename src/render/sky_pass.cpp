#include "render/sky_pass.h"

#include <algorithm>

#include "io/files.h"
#include "io/image_file.h"

namespace {

constexpr glm::ivec2 panoramaTexels{4096, 1024};

struct DomeVertex {
  glm::vec3 direction;
  glm::vec2 uv;
};

// Rings from the horizon to the zenith, each cut into segments, and each piece into two triangles.
// One more ring hangs below the horizon, for an eye that looks down from a height.
std::vector<DomeVertex> TessellateDome(int segments) {
  const int rings = std::max(segments / 4, 1);
  const auto vertex = [&](int segment, int ring) {
    const Vec2 uv(double(segment) / segments, double(ring) / rings);
    return DomeVertex{Direction(-360 * uv.x, 90 * uv.y), uv};
  };
  std::vector<DomeVertex> triangles;
  for (int ring = -1; ring < rings; ++ring) {
    for (int segment = 0; segment < segments; ++segment) {
      const DomeVertex a = vertex(segment, ring), b = vertex(segment + 1, ring);
      const DomeVertex c = vertex(segment + 1, ring + 1), d = vertex(segment, ring + 1);
      triangles.insert(triangles.end(), {a, b, c, a, c, d});
    }
  }
  return triangles;
}

}  // namespace

SkyPass::SkyPass(Shaders& shaders, const Look& look, const Preset& preset,
                 const std::filesystem::path& assets)
    : shaders_(shaders),
      program_(shaders.Load("sky.vert", "sky.frag")),
      panorama_(panoramaTexels, GL_RGBA8) {
  const Texture clouds(look.clouds.text.empty() ? Image{1, 1, {0, 0, 0, 0}}
                                                : ReadImage(Resolve(look.clouds, assets)));
  const RenderTarget target(&panorama_, nullptr);
  target.Bind();
  shaders.Load("screen.vert", "panorama.frag").Use().Set("clouds", clouds, 0);
  DrawScreen();
  glFinish();  // so that the clouds' texture is freed at once
  if (preset.quality != Quality::Low) return;
  panorama_.Set(GL_TEXTURE_MIN_FILTER, GL_NEAREST);  // a texel is about a pixel wide anyway
  panorama_.Set(GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void SkyPass::Draw(const Frame& frame) {
  const DebugView& debug = frame.debug;
  if (segments_ != debug.domeSegments) {
    segments_ = debug.domeSegments;
    dome_.SetVertices(TessellateDome(std::max(segments_, 3)));
  }
  program_.Use().Set("panorama", panorama_, 0);
  program_.Set("dome", Vec4(debug.domeCentre, debug.domeRadius));
  dome_.Draw(frame.stats);
  if (!debug.domeWireframe) return;
  const Wireframe wireframe;
  glDisable(GL_CULL_FACE);
  shaders_.Load("sky.vert", "sky.frag", "#define WIRES")
      .Use()
      .Set("dome", Vec4(debug.domeCentre, debug.domeRadius));
  dome_.Draw(frame.stats);
  glEnable(GL_CULL_FACE);
}
