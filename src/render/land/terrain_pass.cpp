#include "render/land/terrain_pass.h"

#include <algorithm>
#include <cmath>

#include "render/shadow_map.h"

namespace render {

constexpr double clearWaterRange = 20;  // metres within which a lake's bed shows through it

namespace {

constexpr double finestQuad = 0.4, coarsestFirstQuad = 0.9;  // metres, at least
constexpr double detailEnd =
    0.9;  // the share of its range by which ground_colour.glsl has faded it
constexpr long chunkMemory = 1200;  // frames

// Without a graphics card, a triangle costs as much as fifty pixels, and a fetch doubles a pixel's
// cost. So leave out vertices, except at the player's feet, where the light changes quickly; and
// leave out fetches where rows of quads are so thin on the screen that a texture would be a blur.
TerrainChunk::Run SimplifiedRun(const TerrainChunk::Quarter& quarter, double distance,
                                const View& view) {
  constexpr double atFeet = 4, thinRows = 10;  // metres, and pixels
  const Vec3 size = quarter.high - quarter.low;
  const Vec3 toEye = view.camera.eye - (quarter.low + quarter.high) / 2.0;
  const double extent = size.z + size.x * std::abs(Unit(toEye).z);
  const bool edgeOn = extent * view.FocalLength() < thinRows * glm::length(toEye);

  TerrainChunk::Run run = distance < atFeet ? quarter.whole : quarter.sparse;
  if (edgeOn) run.plain = run.count;
  return run;
}

std::string GroundDefines(const TerrainShading& shading) {
  return shading.highland > shading.look.snowLine ? "#define SNOW\n" : "";
}

}  // namespace

TerrainPass::TerrainPass(Shaders& shaders, const TerrainShading& shading, const LightMap& lightMap,
                         const Preset& preset, const media::Library& library)
    : shading_(shading),
      lightMap_(lightMap),
      shaders_(shaders),
      ground_{
          &shaders.Load("ground_plain.vert", "ground_plain.frag", "#define DETAIL"),
          &shaders.Load("ground.vert", "ground.frag", GroundDefines(shading) + "#define DETAIL"),
          &shaders.Load("ground_plain.vert", "colour.frag"),
          &shaders.Load("ground.vert", "ground.frag", GroundDefines(shading))},
      water_(shaders.Load("water.vert", "water.frag")),
      detailMap_(library.GetImage(shading.look.detail)),
      quad_(shading.Step(glm::clamp(shading.cell / 2.0, finestQuad, coarsestFirstQuad))),
      origin_(shading.Snap(-shading.zone, quad_)),
      simplified_(preset.quality == Quality::Low) {
  const Vec2 chunks = (shading.zone - origin_) / (quad_ * double{TerrainChunk::quads});
  rootLevel_ = static_cast<int>(std::ceil(std::log2(std::max(chunks.x, chunks.y))));
  detailMap_.Repeat();
  detailMap_.Mipmap(preset.MipFilter(), preset.anisotropy);
  const RenderTarget target(&packedDetail_, nullptr);
  target.Bind();
  shaders.Load("screen.vert", "pack_detail.frag")
      .Use()
      .Set("detailMap", detailMap_, 0)
      .DrawScreen();
  detailMap_.Bias(preset.GroundBias());
}

// A chunk of this level is used out to this distance.
double TerrainPass::Range(const Frame& frame, int level) const {
  return std::ldexp(frame.preset.chunkRange * TerrainChunk::quads * std::max(quad_.x, quad_.y),
                    level);
}

// Distances are measured as if the land were flat: from the eye's place and its height above the
// ground, to (x, y, 0). A vertex then needs no more than its own x and y to know how far to morph.
Vec3 TerrainPass::Focus(const Frame& frame) const {
  const Vec3 eye = frame.culling.camera.eye;
  return {Vec2(eye), std::abs(eye.z - shading_.Height(eye))};
}

TerrainChunk& TerrainPass::ChunkAt(Address address) {
  const Vec2 first = Vec2(address.x, address.y) * double{TerrainChunk::quads};
  const Vec2 step = quad_ * std::ldexp(1.0, address.level);
  const LightMap* lightMap = simplified_ ? &lightMap_ : nullptr;
  TerrainChunk& chunk =
      chunks_.try_emplace(address, shading_, lightMap, origin_, first, step, address.level == 0)
          .first->second;
  chunk.lastSeen = frames_;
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
  const TerrainChunk& chunk = ChunkAt(address);
  for (int n = 0; const TerrainChunk::Quarter& quarter : chunk.quarters) {
    const glm::ivec2 child = 2 * glm::ivec2(address.x, address.y) + TerrainChunk::Corner(n++);
    const Vec3 low = quarter.low,
               high(Vec2(quarter.high), std::max(quarter.high.z, shading_.water));
    const double distance =
        glm::distance(focus, Vec3(clamp(Vec2(focus), Vec2(low), Vec2(high)), 0));
    const bool split = address.level > 0 && distance < Range(frame, address.level - 1);
    const Vec3 unsampled = upward * (split ? std::ldexp(2 * quad_.x, address.level) : 0);
    if (low.x == high.x || low.y == high.y || !frame.Sees(low - unsampled, high + unsampled))
      continue;
    if (split) {
      Visit(frame, {address.level - 1, child.x, child.y}, focus, pieces);
    } else {
      pieces.push_back(
          {&chunk.mesh, simplified_ ? SimplifiedRun(quarter, distance, frame.view) : quarter.whole,
           address.level, distance, (low.z < shading_.water), (high.z > shading_.water)});
    }
  }
}

void TerrainPass::Draw(const Frame& frame, const Program& program, std::span<const Piece> pieces,
                       bool edges) const {
  // A finer neighbour can reach one of its own diagonals past its range; morphing must start later.
  const double morphFrom = 0.5 + 0.72 / frame.preset.chunkRange;
  program.Use()
      .Set("focus", Focus(frame))
      .Set("zone", shading_.zone)
      .Set("lightMap", lightMap_.Map(), 0);
  int level = -1;
  for (const Piece& piece : pieces) {
    if (piece.level != level) {
      level = piece.level;
      program.Set("morphRange", Vec2(morphFrom, 0.999) * Range(frame, level));
      const double texel = 2 * shading_.zone.x / lightMap_.Map().Size().x;
      const double suited = std::max(std::log2(quad_.x / texel) + level - 1, 0.0);
      program.Set("lightMapLevel", suited - (webGl ? 0 : frame.preset.GroundBias()));
      program.Set("lodColour", media::Colour(lodColours[level % lodColours.size()]).rgb);
    }
    edges ? piece.mesh->DrawEdges(piece.run.first, piece.run.count)
          : piece.mesh->Draw(frame.stats, piece.run.first, piece.run.count);
  }
}

void TerrainPass::DrawGround(const Frame& frame, std::span<const Piece> pieces, Reach reach) const {
  const DebugView& debug = frame.debug;
  const double wanted = debug.detailEverywhere ? View::farPlane : frame.preset.detailRange;
  const double detailRange = debug.detailMap ? wanted : 0;
  const bool close = reach == Reach::Close;
  const auto border =
      std::ranges::lower_bound(pieces, detailEnd * detailRange, {}, &Piece::distance);
  pieces = close ? std::span(pieces.begin(), border) : std::span(border, pieces.end());
  frame.stats.chunks += static_cast<int>(pieces.size());
  for (const Piece& piece : pieces) frame.stats.groundTriangles += piece.run.count / 3;
  if (debug.colourByLod || !debug.colourMap || debug.wireframe) {
    return DrawLesson(frame, pieces, detailRange);
  }
  for (const bool plain : {true, false}) {
    const Program* program = ground_[(close ? 0 : 2) + (plain ? 0 : 1)];
    std::vector<Piece> parts;
    for (Piece part : pieces) {
      if (!part.dry && debug.scenery && part.distance > clearWaterRange) continue;
      TerrainChunk::Run& run = part.run;
      if (!plain) run.first += run.plain;
      run.count = plain ? run.plain : run.count - run.plain;
      parts.push_back(part);
    }
    program->Use()
        .Set("detailMap", detailMap_, 1)
        .Set("packedDetail", packedDetail_, 2)
        .Set("detailRange", detailRange);
    if (frame.shadowMap) frame.shadowMap->Bind(*program);
    Draw(frame, *program, parts);
  }
}

void TerrainPass::DrawLesson(const Frame& frame, std::span<const Piece> pieces,
                             double detailRange) const {
  const DebugView& debug = frame.debug;
  const Program& lesson =
      shaders_.Load("ground.vert", "ground.frag", "#define DETAIL\n#define LESSON").Use();
  if (frame.shadowMap) frame.shadowMap->Bind(lesson);
  lesson.Set("detailMap", detailMap_, 1).Set("detailRange", std::max(detailRange, 0.01));
  lesson.Set("byLevel", debug.colourByLod).Set("colourMap", debug.colourMap).Set("wires", 0);
  Draw(frame, lesson, pieces);
  if (!debug.wireframe) return;
  lesson.Set("wires", 1);
  Draw(frame, lesson, pieces, /*edges=*/true);
}

void TerrainPass::DrawWater(const Frame& frame, std::span<const Piece> pieces,
                            const Texture* reflection) const {
  std::vector<Piece> wet;
  std::ranges::copy_if(pieces, std::back_inserter(wet), &Piece::wet);
  if (wet.empty()) return;
  water_.Use().Set("water", shading_.water).Set("clearRange", clearWaterRange);
  if (reflection) {
    const Vec2 drawn = glm::ivec2(frame.view.viewport.width, frame.view.viewport.height) / 2 + 1;
    water_.Set("reflectionMap", *reflection, 1)
        .Set("reflectionPart", drawn / Vec2(reflection->Size()));
  }
  const auto opaque = std::ranges::upper_bound(wet, clearWaterRange, {}, &Piece::distance);
  Draw(frame, water_, std::span(opaque, wet.end()));
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  Draw(frame, water_, std::span(wet.begin(), opaque));
  glDisable(GL_BLEND);
}

void TerrainPass::EvictChunks() {
  ++frames_;
  std::erase_if(chunks_,
                [&](const auto& entry) { return frames_ - entry.second.lastSeen > chunkMemory; });
}

}  // namespace render
