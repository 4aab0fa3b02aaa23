#include "render/actors/shapes.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>

namespace render {

namespace {

struct RibbonVertex {
  glm::vec3 position, colour;
};

// As a float, which is what OpenGL gets.
bool IsFinite(glm::vec3 v) { return std::isfinite(v.x + v.y + v.z); }

std::vector<RigidVertex> UnitSphere() {
  constexpr int segments = 24, rings = 12;
  std::vector<RigidVertex> vertices;
  for (int quad = 0; quad < segments * rings; ++quad) {
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
      const glm::ivec2 at = glm::ivec2(quad % segments, quad / segments) + corner;
      const Vec3 point = Direction(360.0 * at.x / segments, 180.0 * at.y / rings - 90);
      vertices.push_back({point, point, glm::vec2(0)});
    }
  }
  return vertices;
}

}  // namespace

Shapes::Solid::Solid(const std::vector<RigidVertex>& vertices, const media::Image& image)
    : skin(image) {
  mesh.SetVertices(vertices);
  skin.Repeat();
  skin.Mipmap();
  for (const RigidVertex& vertex : vertices)
    radius = std::max(radius, glm::length(vertex.position));
}

Shapes::Shapes(Shaders& shaders, const media::Library& library, Sunlight sunlight)
    : shaders_(shaders),
      library_(library),
      sunlight_(std::move(sunlight)),
      sphere_(UnitSphere(), {1, 1, {255, 255, 255, 0}}) {}

void Shapes::AddLine(Vec3 from, Vec3 to, Vec3 colour) {
  if (IsFinite(from) && IsFinite(to)) lines_.push_back({from, to, colour});
}

void Shapes::AddSphere(Vec3 centre, double radius, Vec3 colour) {
  Add(sphere_, glm::scale(glm::translate(Mat4(1), centre), Vec3(radius)), colour);
}

void Shapes::AddModel(std::string_view name, const Mat4& toWorld) {
  const auto [entry, isNew] = models_.try_emplace(std::string(name));
  std::optional<Solid>& solid = entry->second;
  if (isNew) {
    const media::LoadedBody body =
        library_.GetBody({.model = {"models/" + entry->first + ".md2"}}, media::Fit::AsMade);
    solid.emplace(RigidVertices(body.model), body.skin);
  }
  if (solid) Add(*solid, toWorld, Vec3(1));
}

void Shapes::Add(Solid& solid, const Mat4& toWorld, Vec3 tint) const {
  if (!IsFinite(toWorld * Vec4(1))) return;
  solid.instances.push_back({toWorld, Vec4(tint, sunlight_(toWorld[3]))});
}

void Shapes::Clear() {
  lines_.clear();
  sphere_.instances.clear();
  for (auto& [name, solid] : models_) {
    if (solid) solid->instances.clear();
  }
}

void Shapes::Draw(const Frame& frame) {
  DrawSolids(frame, true);
  DrawLines(frame);
}

// OpenGL's own lines are one pixel wide, and fade under multisampling or a lowered resolution. So a
// line is a ribbon that faces the eye, and widens with depth to keep its width on the screen.
void Shapes::DrawLines(const Frame& frame) {
  if (lines_.empty()) return;
  constexpr double fewestPixels = 2, shareOfHeight = 1.0 / 300;
  constexpr double depthBias = 0.002;  // toward the eye, so that a line shows on a surface
  const View& view = frame.view;
  const Vec3 eye = view.camera.eye, forward = Unit(view.camera.lookAt - eye);
  const double halfWidth =
      std::max(fewestPixels, shareOfHeight * view.viewport.height) / 2 / view.FocalLength();
  const auto depth = [&](Vec3 point) { return glm::dot(point - eye, forward); };

  std::vector<RibbonVertex> vertices;
  for (Line line : lines_) {
    if (depth(line.from) > depth(line.to)) std::swap(line.from, line.to);
    const double nearer = depth(line.from), farther = depth(line.to);
    if (farther <= View::nearPlane) continue;
    if (nearer < View::nearPlane) {
      line.from = glm::mix(line.from, line.to, (View::nearPlane - nearer) / (farther - nearer));
    }
    const Vec3 normal = glm::cross(line.from - eye, line.to - eye);
    const Vec3 across = Unit(normal - forward * glm::dot(normal, forward)) * halfWidth;
    for (const Vec2 corner : {Vec2(0, -1), {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}) {
      const Vec3 end = glm::mix(corner.x == 0 ? line.from : line.to, eye, depthBias);
      vertices.push_back({end + across * (corner.y * depth(end)), line.colour});
    }
  }
  shaders_.Load("line.vert", "colour.frag").Use();
  ribbons_.SetVertices(vertices, GL_STREAM_DRAW);
  glDisable(GL_CULL_FACE);
  ribbons_.Draw(frame.stats);
  glEnable(GL_CULL_FACE);
}

void Shapes::DrawSolids(const Frame& frame, bool cull) {
  DrawSolid(sphere_, frame, cull);
  for (auto& [name, solid] : models_) {
    if (solid) DrawSolid(*solid, frame, cull);
  }
}

void Shapes::DrawSolid(Solid& solid, const Frame& frame, bool cull) {
  std::vector<Instance> visible;
  for (const Instance& instance : solid.instances) {
    const glm::mat4& m = instance.toWorld;
    const double mostStretch = std::sqrt(dot(m[0], m[0]) + dot(m[1], m[1]) + dot(m[2], m[2]));
    if (cull && !frame.culling.Sees(Vec3(m[3]), mostStretch * solid.radius)) continue;
    visible.push_back(instance);
  }
  if (visible.empty()) return;
  shaders_.Load("shape.vert", "shape.frag").Use().Set("skin", solid.skin, 0);
  solid.mesh.SetInstances(visible);
  glDisable(GL_CULL_FACE);  // a transform that mirrors turns the triangles over
  solid.mesh.Draw(frame.stats);
  glEnable(GL_CULL_FACE);
}

}  // namespace render
