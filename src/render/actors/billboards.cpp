#include "render/actors/billboards.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <tuple>

namespace render {

namespace {

// The atlas has a row for each Sprite, and four shapes in each row. Glare is the second glow, and a
// ray the second spark.
constexpr int atlasColumns = 4;
constexpr std::uint8_t glareColumn = 1;

constexpr double sparkSeconds = 0.035;  // of flight that a spark's streak shows
constexpr float pointDepth = 14;        // metres: nothing nearer is drawn as a point,
constexpr float pointPixels = 5;        // nor anything so large that its shape would show;
constexpr float glowPointPixels = 14;   // but a glow is round in any case
constexpr float largePixels = 30, smallestShrink = 0.75F;
constexpr float thinnestStreak = 1.2F;  // pixels: a thinner one would flicker

// How many times over large billboards may cover the screen before they are thinned out.
float OverdrawBudget(Quality quality) {
  return quality == Quality::Low ? 0.9F : quality == Quality::Medium ? 6.0F : 16.0F;
}

}  // namespace

BillBoards::BillBoards(Shaders& shaders, const media::Library& library)
    : pointProgram_(shaders.Load("billboard_point.vert", "billboard_point.frag")),
      quadProgram_(shaders.Load("billboard.vert", "billboard.frag")),
      atlas_(library.GetImage({"sprites/particles.png"})),
      mesh_({{3}, {1}, {4}, {4, GL_UNSIGNED_BYTE}}) {
  atlas_.Mipmap();
  atlas_.Set(GL_TEXTURE_MAX_LEVEL, 4);  // coarser levels would blur the tiles together
}

void BillBoards::Add(const BillBoard& billBoard) {
  if (billBoard.size <= 0 || billBoard.colour.a <= 0) return;
  const bool varied = billBoard.sprite != Sprite::Glow && billBoard.sprite != Sprite::Spark;
  const auto column =
      static_cast<std::uint8_t>(varied ? billBoard.variant & (atlasColumns - 1) : 0);
  const Vec3 stretch =
      billBoard.velocity * (billBoard.sprite == Sprite::Spark ? sparkSeconds / 2 : 0);
  // Any order will do that is the same in every frame, and gives up smoke before fire.
  const int rank = (billBoard.variant * 5 & 15) + (billBoard.sprite == Sprite::Smoke ? 6 : 1);
  items_.push_back({{billBoard.position,
                     static_cast<float>(billBoard.size),
                     billBoard.colour,
                     {column, static_cast<std::uint8_t>(billBoard.sprite)}},
                    stretch,
                    rank});
}

void BillBoards::AddGlare(Vec3 centre, double size, Vec4 colour) {
  items_.push_back({{centre, static_cast<float>(size), colour, {glareColumn}}, glm::vec3(0)});
}

void BillBoards::AddRay(Vec3 centre, Vec3 reach, double size, Vec4 colour) {
  constexpr auto row = static_cast<std::uint8_t>(Sprite::Spark);
  items_.push_back({{centre, static_cast<float>(size), colour, {glareColumn, row}}, reach});
}

void BillBoards::AddStreak(Vec3 tail, Vec3 head, double size, Vec4 colour) {
  Add({Sprite::Spark, (tail + head) / 2.0, size, colour, (head - tail) / sparkSeconds});
}

std::vector<BillBoards::Visible> BillBoards::CullAndSort(const View& view) const {
  const glm::vec3 eye = view.camera.eye, forward = Unit(view.camera.lookAt - view.camera.eye);
  const auto focalLength = static_cast<float>(view.FocalLength());
  std::vector<Visible> visible;
  visible.reserve(items_.size());
  for (std::uint32_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    if (!view.Sees(item.position, item.size + glm::length(item.stretch))) continue;
    const float depth =
        std::max(glm::dot(item.position - eye, forward), static_cast<float>(View::nearPlane));
    visible.push_back({depth, item.size * focalLength / depth, i});
  }

  // A counting sort on the leading bits of the depth, which as a positive float sorts like an
  // integer.
  constexpr int droppedBits = 14, buckets = 1 << 13;
  const auto bucket = [](const Visible& one) {
    const int coarse = (std::bit_cast<int>(one.depth) - std::bit_cast<int>(0.125F)) >> droppedBits;
    return std::clamp(buckets - 1 - coarse, 0, buckets - 1);
  };
  std::vector<int> starts(buckets + 1, 0);
  for (const Visible& one : visible) ++starts[bucket(one) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Visible> sorted(visible.size());
  for (const Visible& one : visible) sorted[starts[bucket(one)]++] = one;
  return sorted;
}

// An explosion at arm's length would overdraw every pixel dozens of times. What engulfs the eye
// fades; the rest shrink a little, and then fade by rank until they fit the budget.
void BillBoards::ThinOut(const std::vector<Visible>& sorted, const Frame& frame) {
  const auto screen = static_cast<float>(frame.view.viewport.width * frame.view.viewport.height);
  std::vector<std::tuple<int, std::uint32_t, float>> large;  // rank, item, and screens covered
  float covered = 0;
  for (const Visible& visible : sorted) {
    Item& item = items_[visible.item];
    if (visible.pixels < largePixels || item.stretch != glm::vec3(0)) continue;
    item.colour.a *= glm::smoothstep(0.4F, 1.3F, visible.depth / item.size);
    if (item.colour.a <= 0) continue;
    const float screens = std::min(4 * visible.pixels * visible.pixels / screen, 1.5F);
    large.emplace_back(item.rank, visible.item, screens);
    covered += screens;
  }
  const float budget = OverdrawBudget(frame.preset.quality);
  if (covered <= budget) return;
  const float shrink = std::max(std::sqrt(budget / covered), smallestShrink);
  std::ranges::sort(large);
  float used = 0;
  for (const auto& [rank, index, screens] : large) {
    items_[index].size *= shrink;
    items_[index].colour.a *= std::clamp((budget - used) / (screens * shrink * shrink), 0.0F, 1.0F);
    used += screens * shrink * shrink;
  }
}

void BillBoards::AddQuad(Item item, const Visible& visible, const View& view,
                         const BillBoard::Axes& axes) {
  const glm::vec3 eye = view.camera.eye;
  glm::vec3 right = axes.right, up = axes.up;
  if (item.stretch != glm::vec3(0)) {
    // A streak lies in the plane that faces the eye, and has round ends even when seen end on.
    const Vec3 sight = item.position - eye;
    up = Unit(glm::cross(Vec3(item.stretch), sight) + axes.up * 1e-9);
    right = Unit(glm::cross(sight, Vec3(up)));
    item.size *= std::max(thinnestStreak / visible.pixels, 1.0F);
  } else if (item.tile[0] != glareColumn || item.tile[1] != 0) {
    // It slides toward the eye, which keeps its size on the screen but cuts less sharply into the
    // ground.
    const float slide = std::max(1 - 0.7F * item.size / visible.depth, 0.5F);
    item.position = glm::mix(eye, item.position, slide);
    item.size *= slide;
  }
  if (item.colour.a <= 0) return;

  for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
    Vertex& vertex = corners_.emplace_back(item);
    vertex.position += (right * corner.x + up * corner.y) * item.size + item.stretch * corner.x;
    vertex.tile[2] = corner.x > 0 ? 255 : 0;
    vertex.tile[3] = corner.y > 0 ? 0 : 255;
  }
}

void BillBoards::Draw(const Frame& frame) {
  const View& view = frame.view;
  const std::vector<Visible> sorted = CullAndSort(view);
  ThinOut(sorted, frame);

  // Each call has one invisible primitive at least, so the first explosion finds its shaders ready.
  points_.assign(1, {view.camera.eye});
  corners_.assign(3, {view.camera.eye});
  const std::optional<Camera>& faced = frame.debug.billboardsFace;
  const BillBoard::Axes axes = BillBoard::Facing(faced.value_or(view.camera));
  for (const Visible& visible : sorted) {
    const Item& item = items_[visible.item];
    const bool tiny = visible.depth > pointDepth &&
                      visible.pixels < (item.tile[1] == 0 ? glowPointPixels : pointPixels);
    if (tiny && item.stretch == glm::vec3(0) && !faced) {
      points_.push_back(item);
    } else {
      AddQuad(item, visible, view, axes);
    }
  }
  items_.clear();

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // premultiplied, so that light and smoke can mix
  glDepthMask(GL_FALSE);
  glDisable(GL_CULL_FACE);
  glEnable(GL_PROGRAM_POINT_SIZE);
  pointProgram_.Use();
  mesh_.SetVertices(points_, GL_STREAM_DRAW);
  mesh_.Draw(frame.stats, GL_POINTS);
  quadProgram_.Use().Set("atlas", atlas_, 0);
  mesh_.SetVertices(corners_, GL_STREAM_DRAW);
  mesh_.Draw(frame.stats);
  glDisable(GL_PROGRAM_POINT_SIZE);
  glEnable(GL_CULL_FACE);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace render
