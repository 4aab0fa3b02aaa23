#include "render/figures/figure_shape.h"

#include <algorithm>

#include "platform/page.h"
#include "render/figures/simplify.h"

namespace render {

namespace {

constexpr std::array<std::size_t, FigureShape::levels - 1> triangleBudgets = {300, 140, 64};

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

}  // namespace

FigureShape::FigureShape(media::Appearance source, const media::Library& library)
    : appearance(std::move(source)),
      body(library.GetBody(appearance, media::Fit::Standing)),
      halos(FindHalos(body)),
      colours(VertexColours(body)),
      lods{body.model.triangles} {
  const int standing = body.ClipFor(Action::Stand).first;
  std::vector<media::Model::Triangle> triangles = body.model.triangles;
  if (body.cutOut.width > 0) {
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
    lods.push_back(triangles);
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

std::future<std::vector<FigureShape>> ReadShapes(const media::Art& art,
                                                 const media::Library& library) {
  return std::async(platform::inBrowser ? std::launch::deferred : std::launch::async, [&] {
    std::vector<FigureShape> shapes;
    const auto read = [&](const media::Appearance& appearance) {
      if (std::ranges::find(shapes, appearance, &FigureShape::appearance) == shapes.end())
        shapes.emplace_back(appearance, library);
    };
    for (const auto& kind : art.kinds) read(kind.second);
    if (art.pickup) read(*art.pickup);
    return shapes;
  });
}

}  // namespace render
