// What one frame is drawn from and into, and what the lectures may switch in it.
#pragma once
#include <array>
#include <glm/mat4x4.hpp>
#include <optional>

#include "engine/billboard.h"

namespace render {

// Pixels of a framebuffer, counted from its bottom left corner.
struct Viewport {
  int x = 0, y = 0, width = 1280, height = 720;
};

struct Stats {
  int triangles = 0, drawCalls = 0;
  int chunks = 0, props = 0;  // those that culling let through
  int groundTriangles = 0;    // of those chunks, however often they are drawn
};

// A camera's matrices, and its view frustum.
class View {
 public:
  static constexpr double nearPlane = 0.2, farPlane = 200000;

  View() : View(Camera{}, Viewport{}) {}
  View(const Camera& from, Viewport into);

  // False only if the box or the sphere lies wholly beyond one of the four sides.
  bool Sees(Vec3 low, Vec3 high) const;
  bool Sees(Vec3 centre, double radius) const;

  // The height in pixels of one metre, seen from one metre away.
  double FocalLength() const { return projection[1][1] * viewport.height / 2; }

  Camera camera;
  Viewport viewport;
  glm::dmat4 worldToEye, projection, viewProjection;

 private:
  std::array<Vec4, 4> sides_;  // unit normals point inward
};

// From the finest level of detail on, and then round again. Neighbours differ in brightness too.
inline constexpr std::array<unsigned, 6> lodColours = {0xf0e442, 0xd55e00, 0x9ad8ff,
                                                       0x009e73, 0xf2b8d8, 0x3060c0};

// Switches that each take one technique away, or show it.
struct DebugView {
  bool wireframe = false;  // of the terrain
  bool domeWireframe = false;
  bool colourByLod = false;      // the terrain, in `lodColours`
  std::optional<View> cullFrom;  // if set, this view culls and chooses the levels of detail
  bool colourMap = true, detailMap = true;
  bool detailEverywhere = false;  // the detail map does not fade with distance
  bool occlusionCulling = true;   // off, what lies behind hills is drawn too
  bool wholeFigures = false;      // each takes its whole mesh, and has no flat shadow
  bool depthBuffer = false;       // shown as greys in place of the picture
  bool scenery = true;            // props, grass and water
  int domeSegments = 48;          // around the horizon; there are a quarter as many rings
  double domeRadius = 0;          // if not 0, the dome is this big and stands at `domeCentre`
  Vec3 domeCentre{0};
  std::optional<Camera> billboardsFace;  // if set, they face this camera and not the one in use
};

}  // namespace render
