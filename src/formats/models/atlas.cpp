#include "formats/models/atlas.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <map>

namespace formats {

namespace {

constexpr int largestAtlas = 4096;
constexpr float largestChart = 2560;

// A rectangle of the atlas. At (s, t), each from 0 to 1, it shows its material at uv × (s, t, 1),
// multiplied by tint × (s, t, 1).
struct Chart {
  const Material* material;
  glm::mat3x2 uv;
  glm::mat3x4 tint;
  glm::vec2 texels{1};  // what it would like
  int margin = 1;       // so that filtering does not reach its neighbours
  glm::ivec2 size{0}, corner{0};
};

glm::vec4 Sample(const SharedImage& image, glm::vec2 uv, std::array<Wrap, 2> wrap) {
  if (!image) return glm::vec4(1);
  for (int axis = 0; axis < 2; ++axis) {
    if (wrap[axis] == Wrap::Repeat) uv[axis] = glm::fract(uv[axis]);
    if (wrap[axis] == Wrap::Mirror) uv[axis] = 1 - std::abs(2 * glm::fract(uv[axis] / 2) - 1);
  }
  const glm::vec2 size(image->width, image->height);
  const glm::ivec2 at(glm::clamp(uv * size, glm::vec2(0), size - 1.0F));
  return glm::vec4(glm::make_vec4(&image->rgba[4 * (at.y * image->width + at.x)])) / 255.0F;
}

// Texels for each unit of the texture coordinates; 0 for a plain colour.
glm::vec2 Density(const Material& material) {
  constexpr int crispSide = 512;
  const SharedImage& image = material.image ? material.image : material.emission;
  if (!image) return glm::vec2(0);
  const int zoom = material.blocky ? crispSide / std::max(image->width, image->height) : 1;
  return glm::ivec2(image->width, image->height) * std::max(zoom, 1);
}

// The triangles of a material share a chart, which covers as many repeats as any of them needs.
// One with vertex colours gets its own. Their coordinates become their chart's (s, t).
std::vector<std::size_t> MakeCharts(std::vector<Chart>& charts,
                                    std::vector<media::Model::Triangle>& triangles,
                                    const std::vector<Material>& materials,
                                    const std::vector<Paint>& paints) {
  using Tint = std::array<float, 4>;
  std::map<std::pair<std::size_t, Tint>, std::vector<std::size_t>> groups;
  std::vector<std::size_t> chartOf(triangles.size());
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const Material& material = materials[paints[i].material];
    const glm::vec2 density = Density(material);
    std::array<glm::vec2, 3>& uv = triangles[i].uv;
    const auto& [a, b, c] = paints[i].tints;
    if (density.x == 0) uv = {};
    if (a == b && a == c && (density.x == 0 || a == glm::vec4(1))) {
      groups[{paints[i].material, {a.r, a.g, a.b, a.a}}].push_back(i);
      continue;
    }
    const glm::vec2 s = uv[1] - uv[0], t = uv[2] - uv[0];
    const glm::vec2 texels = glm::max(glm::vec2(length(s * density), length(t * density)), 4.0F);
    chartOf[i] = charts.size();
    charts.push_back({.material = &material,
                      .uv = {s, t, uv[0]},
                      .tint = {b - a, c - a, a},
                      .texels = texels,
                      .margin = std::min(texels.x, texels.y) > 16 ? 4 : 1});
    uv = {glm::vec2(0), {1, 0}, {0, 1}};
  }
  for (const auto& [key, members] : groups) {
    const Material& material = materials[key.first];
    glm::vec2 low(std::numeric_limits<float>::max()), high = -low;
    for (const std::size_t i : members) {
      std::array<glm::vec2, 3>& uv = triangles[i].uv;
      for (int axis = 0; axis < 2; ++axis) {
        const float period = material.wrap[axis] == Wrap::Mirror ? 2 : 1;
        const float repeats = std::floor((uv[0] + uv[1] + uv[2])[axis] / 3 / period);
        for (glm::vec2& corner : uv)
          corner[axis] -= material.wrap[axis] == Wrap::Clamp ? 0 : repeats * period;
      }
      low = min(min(low, uv[0]), min(uv[1], uv[2]));
      high = max(max(high, uv[0]), max(uv[1], uv[2]));
    }
    // On whole texels, so that the picture is copied exactly.
    const glm::vec2 density = glm::max(Density(material), 1.0F);
    low = floor(low * density) / density;
    const glm::vec2 texels = glm::max(ceil((high - low) * density), 1.0F), span = texels / density;
    for (const std::size_t i : members) {
      chartOf[i] = charts.size();
      for (glm::vec2& corner : triangles[i].uv) corner = (corner - low) / span;
    }
    charts.push_back({.material = &material,
                      .uv = {{span.x, 0}, {0, span.y}, low},
                      .tint = {glm::vec4(0), glm::vec4(0), glm::make_vec4(key.second.data())},
                      .texels = texels,
                      .margin = Density(material).x > 0 ? 8 : 1});
  }
  return chartOf;
}

// In rows, the tallest first; and ever smaller until they fit. Gives the atlas's size.
glm::ivec2 Pack(std::vector<Chart>& charts) {
  std::vector<Chart*> sorted;
  sorted.reserve(charts.size());
  for (Chart& chart : charts) sorted.push_back(&chart);
  std::ranges::stable_sort(sorted, {}, [](const Chart* chart) { return -chart->texels.y; });
  for (float scale = 1;; scale *= 0.8F) {
    glm::ivec2 pen(0), size(0);
    for (Chart* chart : sorted) {
      chart->size = ceil(glm::min(chart->texels, largestChart) * scale);
      const glm::ivec2 room = chart->size + 2 * chart->margin;
      if (pen.x + room.x > largestAtlas) pen = {0, size.y};
      chart->corner = pen + chart->margin;
      size = max(size, pen + room);
      pen.x += room.x;
    }
    if (size.y <= largestAtlas) return size;
  }
}

// `seen` notes whether a texel was clear, and whether one was solid.
void PaintChart(const Chart& chart, media::LoadedBody& body, std::array<bool, 2>& seen) {
  const Material& material = *chart.material;
  for (int y = -chart.margin; y < chart.size.y + chart.margin; ++y) {
    for (int x = -chart.margin; x < chart.size.x + chart.margin; ++x) {
      const glm::vec3 at((glm::vec2(x, y) + 0.5F) / glm::vec2(chart.size), 1);
      const auto sample = [&](const SharedImage& image) {
        return Sample(image, chart.uv * at, material.wrap);
      };
      glm::vec4 colour = sample(material.image) * material.colour * (chart.tint * at);
      const bool solid = material.cutoff <= 0 || colour.a >= material.cutoff;
      if (material.emitted != glm::vec3(0))
        colour = max(colour, sample(material.emission) * glm::vec4(material.emitted, 0));
      colour.a = material.glow ? sample(material.glow).r : 0;
      const int first = 4 * ((chart.corner.y + y) * body.skin.width + chart.corner.x + x);
      for (int i = 0; i < 4; ++i)
        body.skin.rgba[first + i] =
            static_cast<std::uint8_t>(std::clamp(colour[i] * 255 + 0.5F, 0.0F, 255.0F));
      if (!solid) body.cutOut.rgba[first + 3] = 0;
      seen[solid ? 1 : 0] = true;
    }
  }
}

}  // namespace

bool ShowsThrough(const media::Image& image) {
  std::array<bool, 2> seen{};
  for (std::size_t i = 3; i < image.rgba.size(); i += 4) seen[image.rgba[i] / 128] = true;
  return seen[0] && seen[1];
}

void PaintSkin(media::LoadedBody& body, const std::vector<Material>& materials,
               const std::vector<Paint>& paints) {
  std::vector<Chart> charts;
  std::vector<media::Model::Triangle>& triangles = body.model.triangles;
  const std::vector<std::size_t> chartOf = MakeCharts(charts, triangles, materials, paints);
  const glm::ivec2 size = Pack(charts);
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const Chart& chart = charts[chartOf[i]];
    for (glm::vec2& uv : triangles[i].uv)
      uv = (glm::vec2(chart.corner) + uv * glm::vec2(chart.size)) / glm::vec2(size);
  }
  body.skin = {size.x, size.y, std::vector<std::uint8_t>(4 * size.x * size.y)};
  if (std::ranges::any_of(materials, [](const Material& m) { return m.cutoff > 0; }))
    body.cutOut = {size.x, size.y, std::vector<std::uint8_t>(4 * size.x * size.y, 255)};
  std::array<bool, 2> seen{};
  for (const Chart& chart : charts) PaintChart(chart, body, seen);
  if (!seen[0] || !seen[1]) body.cutOut = {};
}

}  // namespace formats
