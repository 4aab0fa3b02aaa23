#include "render/actors/figure_model.h"

#include <algorithm>
#include <map>

#include "render/actors/simplify.h"

namespace render {

namespace {

constexpr int keyframeTextureWidth = 4096;  // as in shaders/morph.glsl
constexpr std::array<std::size_t, FigureModel::levels - 1> triangleBudgets = {300, 140, 64};

struct FigureVertex {
  float index;
  glm::vec2 uv;
  glm::vec4 colour;
};

// The skin's mean colour around each vertex.
std::vector<glm::vec4> VertexColours(const media::LoadedBody& body) {
  const std::vector<glm::vec3>& vertices = body.model.frames[0];
  std::vector<glm::vec4> colours(vertices.size(), glm::vec4(0));
  std::vector<float> weights(vertices.size(), 0);
  for (const media::Model::Triangle& triangle : body.model.triangles) {
    const glm::vec2 middle = (triangle.uv[0] + triangle.uv[1] + triangle.uv[2]) / 3.0F;
    const float area = glm::length(AreaVector(vertices, triangle.vertex)) + 1e-9F;
    for (int k = 0; k < 3; ++k) {
      const int vertex = triangle.vertex[k];
      const glm::vec4 texel = SkinAt(body.skin, glm::mix(triangle.uv[k], middle, 0.7F));
      colours[vertex] = glm::mix(colours[vertex], texel, area / (weights[vertex] += area));
    }
  }
  return colours;
}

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

FigureModel::FigureModel(media::Appearance source, const media::Library& library, float anisotropy)
    : appearance(std::move(source)),
      body(library.GetBody(appearance, media::Fit::Standing)),
      halos(FindHalos(body)),
      keyframes(KeyframeTexture(body.model)),
      skin(body.skin) {
  skin.Repeat();
  skin.Mipmap(anisotropy > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST, anisotropy);
  const int standing = body.ClipFor(Action::Stand).first;
  const std::vector<glm::vec4> colours = VertexColours(body);
  std::vector<media::Model::Triangle> triangles = body.model.triangles;
  meshes.push_back(FigureMesh(triangles, colours, true));
  if (body.cutOut.width > 0) {
    cutOut.emplace(body.cutOut);
    cutOut->Repeat();
    cutOut->Mipmap();
    // Without its skin it has no holes: it keeps the skin while it can, and then its solid parts.
    skinnedLevels += static_cast<int>(std::ranges::count_if(
        triangleBudgets, [&](std::size_t budget) { return triangles.size() <= budget; }));
    std::erase_if(triangles, [&](const media::Model::Triangle& triangle) {
      return SkinAt(body.cutOut, (triangle.uv[0] + triangle.uv[1] + triangle.uv[2]) / 3.0F).a <
             0.5F;
    });
  }
  for (const std::size_t budget : triangleBudgets) {
    triangles =
        Simplify(body.model, triangles, budget, {standing, body.ClipFor(Action::Run).first});
    meshes.push_back(FigureMesh(triangles, colours, false));
  }

  for (const media::Model::Triangle& triangle : body.model.triangles) {
    const Vec3 corner = glm::abs(body.model.frames[standing][triangle.vertex[0]]);
    size = std::max({size, 2 * corner.x, 2 * corner.y});
  }
  for (const Clip& clip : body.clips) {
    for (int frame = clip.first; frame < clip.first + clip.count; ++frame) {
      for (const Vec3 vertex : body.model.frames[frame]) {
        reach = std::max(reach, glm::distance(vertex, upward / 2.0));
      }
    }
  }
}

}  // namespace render
