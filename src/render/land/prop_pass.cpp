#include "render/land/prop_pass.h"

#include <algorithm>
#include <map>

#include "base/random.h"

namespace render {

namespace {

constexpr std::array<std::string_view, 3> propFolders = {"valley", "dunes", "glacier"};
constexpr std::array<std::string_view, 8> propNames = {"pine", "aspen", "rock",  "hoodoo",
                                                       "ribs", "shard", "stone", "ring"};

// The distance, in a prop's own bulks, at which each level of detail ends and at which it is gone.
constexpr std::array<float, 4> detailEnds = {3, 6.5F, 14, 30};
constexpr float propEnd = 120;
constexpr float handOver = 0.22F;  // the share of a level's range over which the next grows in it
constexpr float leanest = 0.45F;   // the girth at which one level hides within another

constexpr double smallestPropCell = 40, mostPropCells = 64;  // along a side
constexpr float canopy = 11;  // metres up to which a dense forest shades its own trees

}  // namespace

PropPass::PropPass(Shaders& shaders, const TerrainShading& relief,
                   std::span<const campaign::Prop> props, const std::filesystem::path& assets)
    : relief_(relief),
      program_(shaders.Load("prop.vert", "colour.frag")),
      casterProgram_(shaders.Load("prop.vert", "colour.frag", "#define CASTER")) {
  const auto folder = assets / "props" / propFolders[static_cast<int>(relief.look.props)];
  for (const std::string_view name : propNames) kinds_.push_back(LoadKind(folder, name));

  const Vec2 cellSize = glm::max(2.0 * relief.zone / mostPropCells, smallestPropCell);
  std::map<std::pair<int, int>, Cell> cells;
  Random random;
  for (const campaign::Prop& prop : props) {
    // It stands on the lowest ground under its foot, so that no side hangs in the air.
    const Kind& kind = kinds_[static_cast<int>(prop.kind)];
    const double radius = Radius(prop),
                 slope = kind.leafy ? 0 : 1 - relief.Normal(prop.position, radius / 2).z;
    const Vec3 foot(prop.position, relief.Height(prop.position) - 0.7 * slope * radius);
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

PropPass::Kind PropPass::LoadKind(const std::filesystem::path& folder, std::string_view name) {
  Kind kind{.leafy = name == "pine" || name == "aspen"};
  for (std::size_t level = 0; level <= detailEnds.size(); ++level) {
    const auto file = folder / (std::string(name) + '_' + std::to_string(level) + ".ply");
    if (level > 0 && !std::filesystem::exists(file)) break;
    Detail detail{ReadPropMesh(file), true};
    for (const PropMesh::Vertex& vertex : detail.shape.vertices) {
      detail.card = detail.card && vertex.position.y == 0;
      kind.radius = std::max(kind.radius, glm::length(glm::vec2(vertex.position)));
      kind.height = std::max(kind.height, vertex.position.z);
    }
    detail.mesh.SetVertices(detail.shape.vertices);
    detail.mesh.SetIndices(detail.shape.indices);
    kind.details.push_back(std::move(detail));
  }
  return kind;
}

double PropPass::Radius(const campaign::Prop& prop) const {
  return prop.size * kinds_[static_cast<int>(prop.kind)].radius;
}

void PropPass::DrawCasters(const glm::dmat4& toSun, double texel) {
  constexpr double distancePerTexel = 260;  // from there, a pixel is about as wide as the texel
  const Vec2 zone = relief_.zone;
  for (const Cell& cell : cells_) {
    const Vec2 centre = (cell.low + cell.high) / 2.0;
    const Vec2 outside = glm::abs(centre) - zone;
    if (std::max(outside.x, outside.y) > glm::distance(cell.low, cell.high) / 2) continue;
    const double coarseness = glm::length(centre / zone) < 0.7 ? 0.6 : 1.6;
    for (const Placed& prop : cell.props) {
      Want(prop, static_cast<float>(coarseness * distancePerTexel * texel),
           Unit(Vec2(relief_.towardSun)));
    }
  }
  Stats uncounted;
  casterProgram_.Use().Set("toSun", toSun);
  Flush(uncounted);
  glDisable(GL_CULL_FACE);
}

void PropPass::Shade(const LightMap& light) {
  const Vec2 sunward = Unit(Vec2(relief_.towardSun));
  for (Cell& cell : cells_) {
    for (Placed& prop : cell.props) {
      Instance& instance = prop.instance;
      const Vec2 place = Vec3(instance.foot);
      const Vec2 front = place + sunward * (1.2 * instance.size * kinds_[prop.kind].radius + 1);
      const TerrainShading::Sample ahead = relief_.At(front);
      const bool mapped = glm::all(glm::lessThan(glm::abs(front), relief_.zone));
      const float dappled = mapped && light.Fields(front).r < 0.5F ? 2.0F : -1.0F;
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

  const auto coarseness = static_cast<float>(1 / frame.preset.propDetail);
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
      Want(prop, glm::length(toEye) * coarseness,
           glm::vec2(toEye) / (glm::length(glm::vec2(toEye)) + 1e-6F));
      ++frame.stats.props;
    }
  }
  program_.Use();
  Flush(frame.stats);
}

void PropPass::Want(const Placed& prop, float distance, glm::vec2 toViewer) {
  Kind& kind = kinds_[prop.kind];
  const float bulks = distance / (prop.instance.size * std::max(kind.height, 2.4F * kind.radius));
  const float left = (1 - bulks / (propEnd * prop.endurance)) / handOver;
  if (left <= 0) return;
  const auto add = [&](std::size_t level, float girth) {
    Detail& detail = kind.details[level];
    Instance instance = prop.instance;
    instance.size *= std::min(left, 1.0F);
    instance.heading =
        girth * (detail.card ? glm::vec2(-toViewer.y, toViewer.x) : instance.heading);
    detail.wanted.push_back(instance);
  };

  const std::size_t last = kind.details.size() - 1;
  std::size_t level = 0;
  while (level < last && bulks >= detailEnds[level]) ++level;
  // From 2 to 1 the next level grows within this one; from 1 to 0 this one shrinks within the next.
  const float toGo = level < last ? 2 * (1 - bulks / detailEnds[level]) / handOver : 2;
  add(level, glm::mix(leanest, 1.0F, std::min(toGo, 1.0F)));
  if (toGo < 2) add(level + 1, glm::mix(leanest, 0.99F, std::min(2 - toGo, 1.0F)));
}

void PropPass::Flush(Stats& stats) {
  cardVertices_.clear();
  for (std::size_t level = 0; level <= detailEnds.size(); ++level) {
    for (Kind& kind : kinds_) {
      if (level >= kind.details.size() || kind.details[level].wanted.empty()) continue;
      Detail& detail = kind.details[level];
      if (detail.card) {
        for (const Instance& instance : detail.wanted) {
          for (const unsigned index : detail.shape.indices) {
            cardVertices_.push_back({detail.shape.vertices[index], instance});
          }
        }
      } else {
        (kind.leafy ? glDisable : glEnable)(GL_CULL_FACE);
        detail.mesh.SetInstances(detail.wanted);
        detail.mesh.Draw(stats);
      }
      detail.wanted.clear();
    }
  }
  glEnable(GL_CULL_FACE);
  cards_.SetVertices(cardVertices_, GL_STREAM_DRAW);
  cards_.Draw(stats);
}

}  // namespace render
