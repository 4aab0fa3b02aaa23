#include "render/land/prop_pass.h"

#include <algorithm>
#include <map>

#include "base/random.h"

namespace render {

namespace {

constexpr std::array<std::string_view, 8> propNames = {"pine", "aspen", "rock",  "hoodoo",
                                                       "ribs", "shard", "stone", "ring"};

// The distance, in a prop's own sizes, at which each level of detail ends and at which it is gone.
constexpr std::array<float, 4> lodEnds = {3, 6.5F, 14, 30};
constexpr float propEnd = 120;
constexpr float transition = 0.22F;  // the share of a level's range over which the next grows in it
constexpr float leanest = 0.45F;     // the girth at which one level hides within another

constexpr double smallestPropCell = 40, mostPropCells = 64;  // along a side
constexpr float canopy = 11;  // metres up to which a dense forest shades its own trees

}  // namespace

PropPass::PropPass(Shaders& shaders, const TerrainShading& shading,
                   std::span<const campaign::Prop> props, const media::Library& library)
    : shading_(shading),
      program_(shaders.Load("prop.vert", "colour.frag")),
      casterProgram_(shaders.Load("prop.vert", "colour.frag", "#define CASTER")) {
  for (const std::string_view name : propNames)
    kinds_.push_back(LoadKind(library, shading.look.props, name));

  const Vec2 cellSize = glm::max(2.0 * shading.zone / mostPropCells, smallestPropCell);
  std::map<std::pair<int, int>, Cell> cells;
  Random random;
  for (const campaign::Prop& prop : props) {
    // It stands on the lowest ground under its foot, so that no side hangs in the air.
    const Kind& kind = kinds_[static_cast<int>(prop.kind)];
    const double radius = Radius(prop),
                 slope = kind.leafy ? 0 : 1 - shading.Normal(prop.position, radius / 2).z;
    const Vec3 foot(prop.position, shading.Height(prop.position) - 0.7 * slope * radius);
    const auto luck = static_cast<float>(random.Between(-1, 1));
    const Instance instance{foot, static_cast<float>(prop.size), Heading(prop.yaw), 0,
                            1 + 0.1F * luck};

    const glm::ivec2 key(glm::floor(prop.position / cellSize));
    Cell& cell = cells[{key.x, key.y}];
    cell.props.push_back({instance, static_cast<int>(prop.kind), 1 + 0.45F * luck});
    cell.low = glm::min(cell.low, foot - radius);
    cell.high = glm::max(cell.high, foot + Vec3(radius, radius, prop.size * kind.height));
  }
  for (auto& entry : cells) cells_.push_back(std::move(entry.second));
}

PropPass::Kind PropPass::LoadKind(const media::Library& library, media::PropSet set,
                                  std::string_view name) {
  Kind kind{.leafy = name == "pine" || name == "aspen"};
  for (media::PropMesh& shape : library.GetProp(set, name)) {
    if (kind.lods.size() > lodEnds.size()) break;
    Lod lod{std::move(shape), true};
    for (const media::PropMesh::Vertex& vertex : lod.shape.vertices) {
      lod.card = lod.card && vertex.position.y == 0;
      kind.radius = std::max(kind.radius, glm::length(glm::vec2(vertex.position)));
      kind.height = std::max(kind.height, vertex.position.z);
    }
    lod.mesh.SetVertices(lod.shape.vertices);
    lod.mesh.SetIndices(lod.shape.indices);
    kind.lods.push_back(std::move(lod));
  }
  return kind;
}

double PropPass::Radius(const campaign::Prop& prop) const {
  return prop.size * kinds_[static_cast<int>(prop.kind)].radius;
}

void PropPass::DrawCasters(const glm::dmat4& toSun, double texel) {
  constexpr double distancePerTexel = 260;  // from there, a pixel is about as wide as the texel
  const Vec2 zone = shading_.zone;
  for (const Cell& cell : cells_) {
    const Vec2 centre = (cell.low + cell.high) / 2.0;
    const Vec2 outside = glm::abs(centre) - zone;
    if (std::max(outside.x, outside.y) > glm::distance(cell.low, cell.high) / 2) continue;
    const double coarseness = glm::length(centre / zone) < 0.7 ? 0.6 : 1.6;
    for (const Placed& prop : cell.props) {
      Enqueue(prop, static_cast<float>(coarseness * distancePerTexel * texel),
              Unit(Vec2(shading_.towardSun)));
    }
  }
  Stats uncounted;
  casterProgram_.Use().Set("toSun", toSun);
  DrawQueued(uncounted);
  glDisable(GL_CULL_FACE);
}

void PropPass::Shade(const LightMap& lightMap) {
  const Vec2 sunward = Unit(Vec2(shading_.towardSun));
  for (Cell& cell : cells_) {
    for (Placed& prop : cell.props) {
      Instance& instance = prop.instance;
      const Vec2 place = Vec3(instance.foot);
      const Vec2 front = place + sunward * (1.2 * instance.size * kinds_[prop.kind].radius + 1);
      const TerrainShading::Sample ahead = shading_.At(front);
      const bool mapped = glm::all(glm::lessThan(glm::abs(front), shading_.zone));
      const float dappled = mapped && lightMap.At(front).r < 0.5F ? 2.0F : -1.0F;
      const float trees = canopy * std::min(ahead.woods, 1.0F) - 2;
      instance.shadowTop = std::max(ahead.shadowTop, instance.foot.z + std::max(dappled, trees));
    }
  }
}

void PropPass::Draw(const Frame& frame) {
  const Vec3 eye = frame.culling.camera.eye;
  std::vector<std::pair<double, const Cell*>> seen;
  for (const Cell& cell : cells_) {
    if (!frame.Sees(cell.low, cell.high)) continue;
    seen.emplace_back(glm::distance(eye, (cell.low + cell.high) / 2.0), &cell);
  }
  std::ranges::sort(seen);

  const auto share = static_cast<float>(frame.preset.propShare);
  const auto coarseness = static_cast<float>(1 / (frame.preset.lodScale * share));
  for (const auto& [range, cell] : seen) {
    const bool straddles = range < 4 * glm::distance(cell->low, cell->high);
    for (const Placed& prop : cell->props) {
      const Instance& instance = prop.instance;
      const Kind& kind = kinds_[prop.kind];
      const Vec3 foot = instance.foot,
                 reach = Vec3(kind.radius, kind.radius, kind.height) * double{instance.size};
      const Vec3 low = foot - Vec3(Vec2(reach), reach.z / 2);
      if ((straddles || !kind.leafy) && !frame.Sees(low, foot + reach)) continue;
      const glm::vec3 toEye = eye - foot;
      // Only the forest thins with the scenery: a rock that stops bullets must stay in sight.
      Enqueue(prop, glm::length(toEye) * coarseness,
              glm::vec2(toEye) / (glm::length(glm::vec2(toEye)) + 1e-6F),
              kind.leafy ? 1 : 1 / share);
      ++frame.stats.props;
    }
  }
  program_.Use();
  DrawQueued(frame.stats);
}

void PropPass::Enqueue(const Placed& prop, float distance, glm::vec2 toViewer, float lasting) {
  Kind& kind = kinds_[prop.kind];
  const float relativeDistance =
      distance / (prop.instance.size * std::max(kind.height, 2.4F * kind.radius));
  const float left = (1 - relativeDistance / (propEnd * prop.endurance * lasting)) / transition;
  if (left <= 0) return;
  const auto add = [&](std::size_t level, float girth) {
    Lod& lod = kind.lods[level];
    Instance instance = prop.instance;
    instance.size *= std::min(left, 1.0F);
    instance.heading = girth * (lod.card ? glm::vec2(-toViewer.y, toViewer.x) : instance.heading);
    lod.queued.push_back(instance);
  };

  const std::size_t last = kind.lods.size() - 1;
  std::size_t level = 0;
  while (level < last && relativeDistance >= lodEnds[level]) ++level;
  // From 2 to 1 the next level grows within this one; from 1 to 0 this one shrinks within the next.
  const float toGo = level < last ? 2 * (1 - relativeDistance / lodEnds[level]) / transition : 2;
  add(level, glm::mix(leanest, 1.0F, std::min(toGo, 1.0F)));
  if (toGo < 2) add(level + 1, glm::mix(leanest, 0.99F, std::min(2 - toGo, 1.0F)));
}

void PropPass::DrawQueued(Stats& stats) {
  cardVertices_.clear();
  for (std::size_t level = 0; level <= lodEnds.size(); ++level) {
    for (Kind& kind : kinds_) {
      if (level >= kind.lods.size() || kind.lods[level].queued.empty()) continue;
      Lod& lod = kind.lods[level];
      if (lod.card) {
        for (const Instance& instance : lod.queued) {
          for (const unsigned index : lod.shape.indices) {
            cardVertices_.push_back({lod.shape.vertices[index], instance});
          }
        }
      } else {
        (kind.leafy ? glDisable : glEnable)(GL_CULL_FACE);
        lod.mesh.SetInstances(lod.queued);
        lod.mesh.Draw(stats);
      }
      lod.queued.clear();
    }
  }
  glEnable(GL_CULL_FACE);
  cards_.SetVertices(cardVertices_, GL_STREAM_DRAW);
  cards_.Draw(stats);
}

}  // namespace render
