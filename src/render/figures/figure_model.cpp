#include "render/figures/figure_model.h"

#include <map>

#include "render/figures/simplify.h"

namespace render {

namespace {

constexpr int keyframeTextureWidth = 4096;  // as in shaders/morph.glsl

struct FigureVertex {
  float index;
  glm::vec2 uv;
  glm::vec4 colour;
};

// Corners are shared wherever they can be, so that each is morphed only once.
Mesh FigureMesh(const std::vector<media::Model::Triangle>& triangles,
                const std::vector<glm::vec4>& colours, bool skinned) {
  std::vector<FigureVertex> vertices;
  std::vector<GLuint> indices;
  std::map<std::tuple<int, float, float>, GLuint> known;
  for (const media::Model::Triangle& triangle : triangles) {
    for (int k = 0; k < 3; ++k) {
      const int vertex = triangle.vertex[k];
      const glm::vec2 uv = skinned ? triangle.uv[k] : glm::vec2(0);
      const auto [entry, isNew] =
          known.try_emplace({vertex, uv.x, uv.y}, static_cast<GLuint>(vertices.size()));
      if (isNew) vertices.push_back({static_cast<float>(vertex), uv, colours[vertex]});
      indices.push_back(entry->second);
    }
    if (!triangle.twoSided) continue;
    const auto last = indices.end() - 1;
    indices.insert(indices.end(), {last[0], last[-1], last[-2]});
  }
  Mesh mesh({{1}, {2}, {4}}, {{4}, {4}, {4}, {4}, {4}, {2}});
  mesh.SetVertices(vertices);
  mesh.SetIndices(indices);
  return mesh;
}

}  // namespace

Texture KeyframeTexture(const media::Model& model) {
  std::vector<glm::vec4> texels;
  for (const std::vector<glm::vec3>& vertices : model.frames) {
    // The file's own normals are coarse, and often wrong.
    std::vector<Vec3> normals(vertices.size(), Vec3(0));
    for (const media::Model::Triangle& triangle : model.triangles) {
      const Vec3 area = AreaVector(vertices, triangle.vertex);
      for (const int vertex : triangle.vertex) normals[vertex] += area;
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      const glm::ivec3 bytes(Unit(normals[i]) * 127.0 + 128.5);
      texels.emplace_back(vertices[i], bytes.x << 16 | bytes.y << 8 | bytes.z);
    }
  }
  const int rows = static_cast<int>(texels.size()) / keyframeTextureWidth + 1;
  texels.resize(static_cast<std::size_t>(rows) * keyframeTextureWidth);
  return {{keyframeTextureWidth, rows}, GL_RGBA32F, texels.data()};
}

FigureModel::FigureModel(FigureShape shape, float anisotropy)
    : FigureShape(std::move(shape)), keyframes(KeyframeTexture(body.model)), skin(body.skin) {
  skin.Repeat();
  skin.Mipmap(anisotropy > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST, anisotropy);
  for (const auto& triangles : lods)
    meshes.push_back(FigureMesh(triangles, colours, meshes.empty()));
  if (body.cutOut.width == 0) return;
  cutOut.emplace(body.cutOut);
  cutOut->Repeat();
  cutOut->Mipmap();
}

}  // namespace render
