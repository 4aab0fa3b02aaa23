#include "render/sky/sky_pass.h"

#include <algorithm>

#include "render/land/horizon.h"

namespace render {

namespace {

constexpr glm::ivec2 panoramaTexels{4096, 1024};

// Rings from the horizon to the zenith, each cut into segments, and each piece into two triangles.
// One more ring hangs below the horizon, for an eye that is high above the land.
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

// The pieces that can be seen. Where the skyline crosses one, its lower edge is drawn up to it.
std::vector<DomeVertex> AboveSkyline(std::span<const DomeVertex> dome, int segments,
                                     const View& view, Horizon& horizon) {
  constexpr std::size_t corners = 6;
  std::vector<DomeVertex> seen;
  for (std::size_t first = 0; first < dome.size(); first += corners) {
    DomeVertex a = dome[first], b = dome[first + 1];
    const DomeVertex c = dome[first + 2], d = dome[first + 5];
    const Vec3 middle = (a.direction + c.direction + b.direction + d.direction) / 4.0F;
    if (!view.Sees(view.camera.eye + middle, 5.0 / segments)) continue;

    // How far a corner is above the skyline. A chord's middle seems steeper than its ends.
    const double skyline = horizon.Skyline(-360 * b.uv.x, -360 * a.uv.x);
    const double slope = std::min(skyline, skyline * Cos(180.0 / segments));
    const auto above = [&](Vec3 direction) {
      return direction.z - slope * glm::length(Vec2(direction));
    };
    const double low = above(a.direction), high = above(d.direction);
    if (high <= 0) continue;
    const auto cut = static_cast<float>(low < 0 ? low / (low - high) : 0);
    a = {glm::mix(a.direction, d.direction, cut), glm::mix(a.uv, d.uv, cut)};
    b = {glm::mix(b.direction, c.direction, cut), glm::mix(b.uv, c.uv, cut)};
    seen.insert(seen.end(), {a, b, c, a, c, d});
  }
  return seen;
}

}  // namespace

SkyPass::SkyPass(Shaders& shaders, const media::Look& look, const Preset& preset,
                 const media::Library& library)
    : shaders_(shaders),
      program_(shaders.Load("sky.vert", "sky.frag")),
      panorama_(panoramaTexels, GL_RGBA8) {
  const Texture clouds(look.clouds.text.empty() ? media::Image{1, 1, {0, 0, 0, 0}}
                                                : library.GetImage(look.clouds));
  const RenderTarget target(&panorama_, nullptr);
  target.Bind();
  shaders.Load("screen.vert", "panorama.frag").Use().Set("clouds", clouds, 0).DrawScreen();
  glFinish();  // so that the clouds' texture is freed at once
  if (preset.quality == Quality::Low) panorama_.Unfiltered();  // a texel is about a pixel wide
}

void SkyPass::Draw(const Frame& frame) {
  const DebugView& debug = frame.debug;
  if (segments_ != debug.domeSegments) {
    segments_ = debug.domeSegments;
    whole_ = TessellateDome(std::max(segments_, 3));
  }
  const bool cropped = frame.horizon != nullptr && !debug.cullFrom && debug.domeRadius == 0;
  const std::vector<DomeVertex> corners =
      cropped ? AboveSkyline(whole_, segments_, frame.view, *frame.horizon) : whole_;
  dome_.SetVertices(corners, GL_STREAM_DRAW);
  if (debug.domeRadius == 0) glDisable(GL_DEPTH_TEST);
  program_.Use().Set("panorama", panorama_, 0);
  program_.Set("dome", Vec4(debug.domeCentre, debug.domeRadius));
  dome_.Draw(frame.stats);
  glEnable(GL_DEPTH_TEST);
  if (!debug.domeWireframe) return;
  shaders_.Load("sky.vert", "sky.frag", "#define WIRES")
      .Use()
      .Set("dome", Vec4(debug.domeCentre, debug.domeRadius));
  dome_.DrawEdges(0, static_cast<int>(corners.size()));
}

}  // namespace render
