#include "render/land/terrain_pass.h"

#include <algorithm>
#include <cmath>

#include "formats/images/image_file.h"
#include "io/files.h"
#include "render/live_shadows.h"

namespace render {

namespace {

constexpr double finestQuad = 0.4, coarsestFirstQuad = 0.9;  // metres, at least
constexpr double detailEnd = 0.9;  // the share of its range by which ground_paint.glsl has faded it
constexpr long chunkMemory = 1200;  // frames

// Without a graphics card, a triangle costs as much as fifty pixels, and a fetch doubles a pixel's
// cost. So leave out vertices, except at the player's feet, where the light changes quickly; and
// leave out fetches where rows of quads are so thin on the screen that a texture would be a blur.
TerrainChunk::Run FrugalRun(const TerrainChunk::Quarter& quarter, double distance,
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

std::string GroundDefines(const TerrainShading& relief) {
  return relief.highland > relief.look.snowLine ? "#define SNOW\n" : "";
}

}  // namespace

TerrainPass::TerrainPass(Shaders& shaders, const TerrainShading& relief, const LightMap& light,
                         const Preset& preset, const std::filesystem::path& assets)
    : relief_(relief),
      light_(light),
      shaders_(shaders),
      ground_{&shaders.Load("ground_plain.vert", "ground_plain.frag", "#define DETAIL"),
              &shaders.Load("ground.vert", "ground.frag", GroundDefines(relief) + "#define DETAIL"),
              &shaders.Load("ground_plain.vert", "colour.frag"),
              &shaders.Load("ground.vert", "ground.frag", GroundDefines(relief))},
      water_(shaders.Load("water.vert", "water.frag")),
      detail_(formats::ReadImage(io::Resolve(relief.look.detail, assets))),
      quad_(relief.Step(glm::clamp(relief.cell / 2.0, finestQuad, coarsestFirstQuad))),
      origin_(relief.Snap(-relief.zone, quad_)),
      frugal_(preset.quality == Quality::Low) {
  const Vec2 chunks = (relief.zone - origin_) / (quad_ * double{TerrainChunk::quads});
  rootLevel_ = static_cast<int>(std::ceil(std::log2(std::max(chunks.x, chunks.y))));
  detail_.Repeat();
  detail_.Mipmap(preset.MipFilter(), preset.anisotropy);
  const RenderTarget target(&grains_, nullptr);
  target.Bind();
  shaders.Load("screen.vert", "grain.frag").Use().Set("detail", detail_, 0);
  DrawScreen();
  detail_.Bias(preset.GroundBias());
}

// A chunk of this level is used out to this distance.
double TerrainPass::Range(const Frame& frame, int level) const {
  return std::ldexp(frame.preset.chunkRange * TerrainChunk::quads * std::max(quad_.x, quad_.y),
                    level);
}

// Distances are measured as if the land were flat: from the eye's place and its height above the
// ground, to (x, y, 0). A vertex then needs no more than its own x and y to know how far to slide.
Vec3 TerrainPass::Focus(const Frame& frame) const {
  const Vec3 eye = frame.culling.camera.eye;
  return {Vec2(eye), std::abs(eye.z - relief_.Height(eye))};
}

TerrainChunk& TerrainPass::ChunkAt(Address address) {
  const Vec2 first = Vec2(address.x, address.y) * double{TerrainChunk::quads};
  const Vec2 step = quad_ * std::ldexp(1.0, address.level);
  const LightMap* light = frugal_ ? &light_ : nullptr;
  TerrainChunk& chunk =
      chunks_.try_emplace(address, relief_, light, origin_, first, step, address.level == 0)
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
    const Vec3 low = quarter.low, high(Vec2(quarter.high), std::max(quarter.high.z, relief_.water));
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
          {&chunk.mesh, frugal_ ? FrugalRun(quarter, distance, frame.view) : quarter.whole,
           address.level, distance, (low.z < relief_.water), (high.z > relief_.water)});
    }
  }
}

void TerrainPass::Draw(const Frame& frame, const Program& program,
                       std::span<const Piece> pieces) const {
  // A finer neighbour can reach one of its own diagonals past its range; sliding must start later.
  const double slideFrom = 0.5 + 0.72 / frame.preset.chunkRange;
  program.Use().Set("focus", Focus(frame)).Set("zone", relief_.zone).Set("fields", light_.Map(), 0);
  int level = -1;
  for (const Piece& piece : pieces) {
    if (piece.level != level) {
      level = piece.level;
      program.Set("slide", Vec2(slideFrom, 0.999) * Range(frame, level));
      const double texel = 2 * relief_.zone.x / light_.Map().Size().x;
      const double suited = std::max(std::log2(quad_.x / texel) + level - 1, 0.0);
      program.Set("fieldsLevel", suited - frame.preset.GroundBias());
      program.Set("lodColour", media::Colour(lodColours[level % lodColours.size()]).rgb);
    }
    piece.mesh->Draw(frame.stats, piece.run.first, piece.run.count);
  }
}

void TerrainPass::DrawGround(const Frame& frame, std::span<const Piece> pieces, Reach reach) const {
  const DebugView& debug = frame.debug;
  const double detailRange = debug.detailMap ? frame.preset.detailRange : 0;
  const bool close = reach == Reach::Close;
  const auto border =
      std::ranges::lower_bound(pieces, detailEnd * detailRange, {}, &Piece::distance);
  pieces = close ? std::span(pieces.begin(), border) : std::span(border, pieces.end());
  frame.stats.chunks += static_cast<int>(pieces.size());
  if (debug.colourByLod || !debug.colourMap || debug.wireframe) {
    return DrawLesson(frame, pieces, detailRange);
  }
  for (const bool plain : {true, false}) {
    const Program* program = ground_[(close ? 0 : 2) + (plain ? 0 : 1)];
    std::vector<Piece> parts;
    for (Piece part : pieces) {
      if (!part.dry && debug.scenery) continue;
      TerrainChunk::Run& run = part.run;
      if (!plain) run.first += run.plain;
      run.count = plain ? run.plain : run.count - run.plain;
      parts.push_back(part);
    }
    program->Use()
        .Set("detail", detail_, 1)
        .Set("grains", grains_, 2)
        .Set("detailRange", detailRange);
    if (frame.liveShadows) frame.liveShadows->Bind(*program);
    Draw(frame, *program, parts);
  }
}

void TerrainPass::DrawLesson(const Frame& frame, std::span<const Piece> pieces,
                             double detailRange) const {
  const DebugView& debug = frame.debug;
  const Program& lesson =
      shaders_.Load("ground.vert", "ground.frag", "#define DETAIL\n#define LESSON").Use();
  if (frame.liveShadows) frame.liveShadows->Bind(lesson);
  lesson.Set("detail", detail_, 1).Set("detailRange", std::max(detailRange, 0.01));
  lesson.Set("byLevel", debug.colourByLod).Set("colourMap", debug.colourMap).Set("wires", 0);
  Draw(frame, lesson, pieces);
  if (!debug.wireframe) return;
  lesson.Set("wires", 1);
  const Wireframe wireframe;
  Draw(frame, lesson, pieces);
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

}  // namespace render
