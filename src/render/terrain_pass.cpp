#include "render/terrain_pass.h"

#include <algorithm>
#include <cmath>

#include "io/files.h"
#include "io/image_file.h"
#include "render/live_shadows.h"

namespace {

constexpr int chunkQuads = 16, quarterQuads = chunkQuads / 2, chunkSide = chunkQuads + 1;
constexpr int quarterIndices = quarterQuads * quarterQuads * 6;
constexpr double finestQuad = 0.4, coarsestFirstQuad = 0.9;  // metres, at least
constexpr long chunkMemory = 1200;                           // frames

struct GroundVertex {
  glm::vec3 own, onParent, atLast;
};

glm::ivec2 Corner(int quarter) { return {quarter % 2, quarter / 2}; }

// Quarter by quarter. Every diagonal runs north-east, so four quads can lie flat on a parent's one.
std::vector<GLuint> ChunkIndices() {
  std::vector<GLuint> indices;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int quad = 0; quad < quarterQuads * quarterQuads; ++quad) {
      const glm::ivec2 at =
          Corner(quarter) * quarterQuads + glm::ivec2(quad % quarterQuads, quad / quarterQuads);
      for (const int offset : {0, 1, chunkSide + 1, 0, chunkSide + 1, chunkSide}) {
        indices.push_back(at.y * chunkSide + at.x + offset);
      }
    }
  }
  return indices;
}

std::string GroundDefines(const Relief& relief) {
  return relief.highland > relief.look.snowLine ? "#define SNOW\n" : "";
}

}  // namespace

TerrainPass::TerrainPass(Shaders& shaders, const Relief& relief, const LandLight& light,
                         const Preset& preset, const std::filesystem::path& assets)
    : relief_(relief),
      light_(light),
      shaders_(shaders),
      close_(shaders.Load("ground.vert", "ground.frag", GroundDefines(relief) + "#define DETAIL")),
      distant_(shaders.Load("ground.vert", "ground.frag", GroundDefines(relief))),
      water_(shaders.Load("water.vert", "water.frag")),
      detail_(ReadImage(Resolve(relief.look.detail, assets))),
      quad_(relief.Step(glm::clamp(relief.cell / 2.0, finestQuad, coarsestFirstQuad))),
      origin_(relief.Snap(-relief.zone, quad_)),
      chunkRange_(preset.chunkRange),
      indices_(ChunkIndices()) {
  const Vec2 chunks = (relief.zone - origin_) / (quad_ * double{chunkQuads});
  rootLevel_ = static_cast<int>(std::ceil(std::log2(std::max(chunks.x, chunks.y))));
  detail_.Repeat();
  detail_.Mipmap(preset.MipFilter(), preset.anisotropy);
}

// A chunk of this level is used out to this distance.
double TerrainPass::Range(int level) const {
  return std::ldexp(chunkRange_ * chunkQuads * std::max(quad_.x, quad_.y), level);
}

// Distances are measured as if the land were flat: from the eye's place and its height above the
// ground, to (x, y, 0). A vertex then needs no more than its own x and y to know how far to slide.
Vec3 TerrainPass::Focus(const Frame& frame) const {
  const Vec3 eye = frame.culling.camera.eye;
  return {Vec2(eye), std::abs(eye.z - relief_.Height(eye))};
}

TerrainPass::Chunk TerrainPass::Build(Address address) const {
  const Vec2 step = quad_ * std::ldexp(1.0, address.level);
  std::vector<GroundVertex> vertices;
  for (int j = 0; j < chunkSide; ++j) {
    for (int i = 0; i < chunkSide; ++i) {
      const Vec2 grid = Vec2(address.x, address.y) * double{chunkQuads} + Vec2(i, j);
      const Vec2 place = glm::min(origin_ + grid * step, relief_.zone);
      vertices.push_back({Vec3(place, relief_.Height(place))});
    }
  }
  // The parent has the even vertices. An odd one lies half way along one of the parent's edges.
  for (int index = 0; index < chunkSide * chunkSide; ++index) {
    const int i = index % chunkSide, j = index / chunkSide, toEven = i % 2 + j % 2 * chunkSide;
    GroundVertex& vertex = vertices[index];
    vertex.onParent = (vertices[index - toEven].own + vertices[index + toEven].own) / 2.0F;
    // In the middle of a coarser neighbour's edge it would leave pinholes, so it ends on a corner.
    const bool onBorder = i % quarterQuads == 0 || j % quarterQuads == 0;
    vertex.atLast = onBorder ? vertices[index - toEven].own : vertex.onParent;
  }

  Chunk chunk;
  chunk.mesh.SetVertices(vertices);
  chunk.mesh.SetIndices(indices_);
  for (int quarter = 0; quarter < 4; ++quarter) {
    glm::vec3 low(farthest), high(-farthest);
    for (const GLuint index :
         std::span(indices_).subspan(quarter * quarterIndices, quarterIndices)) {
      low = glm::min(low, vertices[index].own);
      high = glm::max(high, vertices[index].own);
    }
    chunk.low[quarter] = low;
    chunk.high[quarter] = high;
  }
  return chunk;
}

std::vector<TerrainPass::Piece> TerrainPass::Select(const Frame& frame) {
  std::vector<Piece> pieces;
  Visit(frame, {rootLevel_, 0, 0}, Focus(frame), pieces);
  std::ranges::stable_sort(pieces, {}, &Piece::distance);
  return pieces;
}

// Each quarter of a chunk is out of sight, or drawn, or near enough to be a finer chunk of its own.
void TerrainPass::Visit(const Frame& frame, Address address, Vec3 focus,
                        std::vector<Piece>& pieces) {
  auto found = chunks_.find(address);
  if (found == chunks_.end()) found = chunks_.emplace(address, Build(address)).first;
  Chunk& chunk = found->second;
  chunk.lastSeen = frames_;
  const Vec3 unsampled = upward * std::ldexp(2 * quad_.x, address.level);  // what finer chunks add
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec3 low = chunk.low[quarter], high = chunk.high[quarter];
    const bool empty = low.x == high.x || low.y == high.y;
    if (empty || !frame.culling.Sees(low - unsampled, high + unsampled)) continue;
    const Vec3 nearest(glm::clamp(Vec2(focus), Vec2(low), Vec2(high)), 0);
    const double distance = glm::distance(focus, nearest);
    if (address.level > 0 && distance < Range(address.level - 1)) {
      const glm::ivec2 child = 2 * glm::ivec2(address.x, address.y) + Corner(quarter);
      Visit(frame, {address.level - 1, child.x, child.y}, focus, pieces);
    } else {
      pieces.push_back({&chunk.mesh, address.level, quarter, distance,
                        low.z<relief_.water, high.z> relief_.water});
    }
  }
}

void TerrainPass::Draw(const Frame& frame, const Program& program,
                       std::span<const Piece> pieces) const {
  // A finer neighbour can reach one of its own diagonals past its range; sliding must start later.
  const double slideFrom = 0.5 + 0.72 / chunkRange_;
  program.Use().Set("focus", Focus(frame)).Set("zone", relief_.zone).Set("fields", light_.Map(), 0);
  int level = -1;
  for (const Piece& piece : pieces) {
    if (piece.level != level) {
      level = piece.level;
      program.Set("slide", Vec2(slideFrom, 0.999) * Range(level));
      program.Set("lodColour", Colour(lodColours[level % lodColours.size()]).rgb);
    }
    piece.mesh->Draw(frame.stats, piece.quarter * quarterIndices, quarterIndices);
  }
}

void TerrainPass::DrawGround(const Frame& frame, std::span<const Piece> pieces) const {
  const DebugView& debug = frame.debug;
  const double detailRange = debug.detailMap ? frame.preset.detailRange : 0;
  std::vector<Piece> closePieces, distantPieces;
  for (const Piece& piece : pieces) {
    if (!piece.dry && debug.scenery) continue;
    (piece.distance < detailRange ? closePieces : distantPieces).push_back(piece);
  }
  frame.stats.chunks += static_cast<int>(pieces.size());

  if (debug.colourByLod || !debug.colourMap || debug.wireframe) {
    const Program& lesson =
        shaders_.Load("ground.vert", "ground.frag", "#define DETAIL\n#define LESSON").Use();
    if (frame.liveShadows) frame.liveShadows->Lend(lesson);
    lesson.Set("detail", detail_, 1).Set("detailRange", std::max(detailRange, 0.01));
    lesson.Set("byLevel", debug.colourByLod).Set("colourMap", debug.colourMap).Set("wires", 0);
    Draw(frame, lesson, pieces);
    if (!debug.wireframe) return;
    lesson.Set("wires", 1);
    const Wireframe wireframe;
    Draw(frame, lesson, pieces);
    return;
  }
  close_.Use().Set("detail", detail_, 1).Set("detailRange", detailRange);
  if (frame.liveShadows) frame.liveShadows->Lend(close_);
  Draw(frame, close_, closePieces);
  Draw(frame, distant_, distantPieces);
}

void TerrainPass::DrawWater(const Frame& frame, std::span<const Piece> pieces,
                            const Texture* mirrored) const {
  std::vector<Piece> wet;
  std::ranges::copy_if(pieces, std::back_inserter(wet), &Piece::wet);
  if (wet.empty()) return;
  water_.Use().Set("water", relief_.water);
  if (mirrored) {
    const Vec2 drawn = glm::ivec2(frame.view.viewport.width, frame.view.viewport.height) / 2 + 1;
    water_.Set("mirrored", *mirrored, 1).Set("mirroredPart", drawn / Vec2(mirrored->Size()));
  }
  Draw(frame, water_, wet);
}

void TerrainPass::Forget() {
  ++frames_;
  std::erase_if(chunks_,
                [&](const auto& entry) { return frames_ - entry.second.lastSeen > chunkMemory; });
}
