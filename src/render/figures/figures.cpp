#include "render/figures/figures.h"

#include <algorithm>
#include <cmath>

#include "campaign/scenario.h"

namespace render {

namespace {

// A figure this many pixels across, or fewer, drops to the next level of detail.
constexpr std::array<double, FigureModel::levels - 1> levelPixels = {100, 52, 26};
constexpr double shadowPixels = 36;     // smaller figures have no flat shadow
constexpr double lowestShadowSun = 24;  // degrees: longer shadows would stray from the ground
constexpr double hordeSize = 160, leastLodBias = 0.8, mostLodBias = 2.4;
constexpr double steepestStance = 0.7;

Vec3 KeysOf(const media::LoadedBody& body, Pose pose) {
  const Keyframes keys = PickKeyframes(body.ClipFor(pose.action), pose);
  return {keys.from, keys.to, keys.blend};
}

// Its width in pixels, weighted by the quality; 0 if it is out of sight.
double ScreenSize(const FigureModel& model, const FigureInstance& figure, const Frame& frame,
                  double margin) {
  const double height = figure.place.w;
  const Vec3 middle = Vec3(figure.place) + upward * (height / 2);
  if (!frame.culling.Sees(middle, height * (model.reach + margin))) return 0;
  const double range = glm::distance(middle, frame.view.camera.eye) + View::nearPlane;
  return model.size * height * frame.view.FocalLength() / range * 2 * frame.preset.lodScale;
}

// One that dies frozen stays ice as it falls.
Vec2 AuraOf(const StyledFigure& figure) {
  const auto of = [](Action action) {
    return Vec2(action == Action::Freeze ? 1 : 0, action == Action::Rear     ? 1
                                                  : action == Action::Charge ? 0.4
                                                                             : 0);
  };
  const Vec2 before = of(figure.lastPose.action);
  if (figure.pose.action == Action::Death) return {before.x, 0};
  return glm::mix(before, of(figure.pose.action), figure.fade);
}

int LevelFor(double pixels) {
  if (pixels == 0) return FigureModel::levels;
  return static_cast<int>(
      std::ranges::count_if(levelPixels, [&](double p) { return pixels <= p; }));
}

// Afraid, its eyes have no halo. Calm, a small one; hunting, a larger one with a level streak;
// about to strike, the largest, with a cross. So the state shows in shape and size, not only in
// colour.
void AddHalos(const FigureModel& model, const FigureInstance& figure, const View& view,
              BillBoards& billBoards) {
  const double menace = figure.light.z, height = figure.place.w;
  const double range = glm::distance(Vec3(figure.place), view.camera.eye);
  const double pixel = range / view.FocalLength();
  const Vec2 heading = figure.stance, gradient(figure.stance.z, figure.stance.w);
  for (const Halo& halo : model.halos) {
    const auto morph = [&](Vec4 keys) {
      return glm::mix(halo.balls[static_cast<int>(keys.x)], halo.balls[static_cast<int>(keys.y)],
                      keys.z);
    };
    const Vec4 ball = glm::mix(morph(figure.lastKeys), morph(figure.keys), figure.keys.w) * height;
    const Vec2 aside = heading * ball.x + Vec2(-heading.y, heading.x) * ball.y;
    Vec3 centre = Vec3(figure.place) + Vec3(aside, ball.z + glm::dot(aside, gradient));
    centre += Unit(view.camera.eye - centre) * (ball.w + pixel);

    const double size = std::max(ball.w * (2.4 + 0.4 * menace), pixel * (1.8 + 1.2 * menace));
    const Vec3 deeper = halo.colour * halo.colour;  // it must show on a pale mask
    billBoards.AddGlare(centre, size, {deeper, 0.5 + 0.1 * menace});
    const BillBoard::Axes axes = BillBoard::Facing(view.camera);
    const double ray = size * (1.1 + 0.2 * menace), width = size / 10;
    const Vec4 colour(deeper,
                      0.25 + 0.5 * glm::smoothstep(4.0, 20.0, range));  // close by, the face tells
    if (menace >= 1) billBoards.AddRay(centre, axes.right * ray, width, colour);
    if (menace >= 2) billBoards.AddRay(centre, axes.up * ray, width, colour);
  }
}

}  // namespace

Figures::Figures(Shaders& shaders, const media::Look& look, std::vector<FigureShape> shapes,
                 const HeightField& ground, const media::Library& library, const Preset& preset)
    : ground_(ground),
      library_(library),
      anisotropy_(preset.anisotropy),
      shaders_(shaders),
      distant_(shaders.Load("figure.vert", "figure.frag", "#define DISTANT")),
      solid_(LoadPrograms("")) {
  const Vec3 sun = Direction(look.sunBearing, std::max(look.sunHeight, lowestShadowSun));
  shadowRun_ = -Vec2(sun) / sun.z;
  for (FigureShape& shape : shapes) Upload(std::move(shape));
}

Figures::Programs Figures::LoadPrograms(const std::string& defines) {
  return {.skinned = &shaders_.Load("figure.vert", "figure.frag", defines),
          .caster = &shaders_.Load("figure_shadow.vert", "figure_shadow.frag", defines),
          .flattened = &shaders_.Load("figure_shadow.vert", "figure_shadow.frag",
                                      defines + "#define FLATTENED")};
}

FigureModel& Figures::ModelFor(const media::Appearance& appearance) {
  for (FigureModel& model : models_) {
    if (model.appearance == appearance) return model;
  }
  return Upload({appearance, library_});
}

FigureModel& Figures::Upload(FigureShape shape) {
  FigureModel& model = models_.emplace_back(std::move(shape), anisotropy_);
  if (model.cutOut) cutOut_ = LoadPrograms("#define CUT_OUT\n");
  return model;
}

void Figures::Add(const StyledFigure& figure, double sunlight, const Frame& frame,
                  BillBoards& billBoards) {
  FigureModel& model = ModelFor(*figure.appearance);
  const auto rise = [&](Vec2 offset) {
    return ground_.Under(Vec2(figure.feet) + offset).z - ground_.Under(figure.feet).z;
  };
  const double span = figure.height / 4;
  const Vec2 gradient = glm::clamp(
      Vec2(rise({span, 0}) - rise({-span, 0}), rise({0, span}) - rise({0, -span})) / (2 * span),
      -steepestStance, steepestStance);
  const Vec2 shadow = shadowRun_ * figure.height;
  const double bend = (rise(shadow) - glm::dot(gradient, shadow)) / glm::dot(shadow, shadow);

  // A body with no death clip topples. At the last, every body sinks out of sight.
  const double dying = figure.pose.action == Action::Death ? std::min(figure.pose.phase, 1.0) : 0;
  const double toppled = model.body.hasDeathClip ? 0 : 1.5 * glm::smoothstep(0.0, 0.4, dying);
  const Vec3 feet =
      figure.feet - upward * (0.55 * figure.height * glm::smoothstep(0.8, 1.05, dying));
  const FigureInstance& instance = model.instances.emplace_back(
      FigureInstance{Vec4(feet, figure.height), Vec4(Heading(figure.yaw), gradient),
                     Vec4(KeysOf(model.body, figure.pose), figure.fade),
                     Vec4(KeysOf(model.body, figure.lastPose), toppled),
                     Vec4(sunlight, figure.flash, figure.menace, bend), AuraOf(figure)});
  if (figure.menace >= 0 && !model.halos.empty() && ScreenSize(model, instance, frame, 0) > 0) {
    AddHalos(model, instance, frame.view, billBoards);
  }
}

void Figures::Clear() {
  for (FigureModel& model : models_) model.instances.clear();
  firstFrame_ = false;
}

template <class Choose>
void Figures::DrawLevels(const Frame& frame, const Program* Programs::*first, const Program& others,
                         Choose choose) {
  for (FigureModel& model : models_) {
    std::array<std::vector<FigureInstance>, FigureModel::levels + 1> batches;
    for (const FigureInstance& figure : model.instances) {
      const int level = choose(model, figure);
      batches[level < model.skinnedLevels ? 0 : level].push_back(figure);
    }
    for (int level = 0; level < FigureModel::levels; ++level) {
      // Drivers finish a shader at its first use: a figure of no size gets that over with.
      if (firstFrame_) batches[level].push_back({});
      if (batches[level].empty()) continue;
      const bool cut = level == 0 && model.cutOut;
      const Program& program = level == 0 ? *((cut ? cutOut_ : solid_).*first) : others;
      program.Use()
          .Set("keyframes", model.keyframes, 0)
          .Set("skin", model.skin, 1)
          .Set("vertexCount", static_cast<int>(model.body.model.frames[0].size()));
      if (cut) program.Set("cutOut", *model.cutOut, 2);
      model.meshes[level].SetInstances(batches[level]);
      Stats uncounted;
      model.meshes[level].Draw(batches[level].front().place.w > 0 ? frame.stats : uncounted);
    }
  }
}

// A handful can afford more detail each than a horde.
double Figures::LodBias() const {
  double count = 1;
  for (const FigureModel& model : models_) count += static_cast<double>(model.instances.size());
  return std::clamp(std::sqrt(hordeSize / count), leastLodBias, mostLodBias);
}

void Figures::Draw(const Frame& frame) {
  const double lodBias = LodBias();
  DrawLevels(frame, &Programs::skinned, distant_,
             [&](const FigureModel& model, const FigureInstance& figure) {
               const double pixels = ScreenSize(model, figure, frame, 0);
               return frame.debug.wholeFigures && pixels > 0 ? 0 : LevelFor(lodBias * pixels);
             });
}

void Figures::DrawCasters(const Frame& frame) {
  DrawLevels(frame, &Programs::caster, *solid_.caster,
             [](const FigureModel&, const FigureInstance&) { return 0; });
}

// GL_MIN takes the darker of the ground and the shade's colour, so shadows never pile up.
void Figures::DrawFlatShadows(const Frame& frame) {
  glEnable(GL_BLEND);
  glBlendEquation(GL_MIN);
  glDepthMask(GL_FALSE);
  const double lodBias = std::min(0.5 * LodBias(), 0.7);
  for (const Program* program : {solid_.flattened, cutOut_.flattened}) {
    if (program == nullptr) continue;
    program->Use()
        .Set("shadowRun", shadowRun_)
        .Set("faintest", shadowPixels / 2 / frame.preset.lodScale);
  }
  DrawLevels(frame, &Programs::flattened, *solid_.flattened,
             [&](const FigureModel& model, const FigureInstance& figure) {
               const double pixels = ScreenSize(model, figure, frame, glm::length(shadowRun_));
               return LevelFor(pixels / model.size > shadowPixels ? pixels * lodBias : 0);
             });
  glDepthMask(GL_TRUE);
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_BLEND);
}

}  // namespace render
