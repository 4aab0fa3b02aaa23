#include "render/renderer.h"

#include <iostream>

#include "campaign/creature.h"
#include "campaign/pickup.h"
#include "campaign/scatter.h"
#include "game/explosion.h"
#include "io/failure.h"
#include "render/actors/actors.h"
#include "render/actors/boundary.h"
#include "render/auto_resolution.h"
#include "render/gl/gpu_timer.h"
#include "render/gl/offscreen_target.h"
#include "render/gl/raster_threads.h"
#include "render/land/backdrop_pass.h"
#include "render/land/grass_pass.h"
#include "render/land/horizon.h"
#include "render/land/prop_pass.h"
#include "render/land/terrain_pass.h"
#include "render/shadow_map.h"
#include "render/sky/sky_pass.h"

namespace render {

namespace {

std::string PresetDefines(const Preset& preset) {
  return std::string(preset.shadowMap ? "#define SHADOW_MAP\n" : "") +
         (preset.reflections ? "#define REFLECTIONS\n" : "") + "#define GROUND_BIAS " +
         std::to_string(preset.GroundBias());
}

// Some browsers give their own name, and the driver's only through WEBGL_debug_renderer_info.
const char* RendererName() {
  constexpr GLenum unmasked = 0x9246;
  const auto ask = [](GLenum which) { return reinterpret_cast<const char*>(glGetString(which)); };
  const char* name = ask(GL_RENDERER);
  return name != nullptr && name == std::string_view("WebKit WebGL") ? ask(unmasked) : name;
}

void ClearViewport(Viewport viewport, glm::vec3 colour) {
  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
  glScissor(viewport.x, viewport.y, viewport.width, viewport.height);
  glEnable(GL_SCISSOR_TEST);
  glClearColor(colour.r, colour.g, colour.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

// The view from under the water. Its near plane is the surface, so that nothing below it shows.
View ReflectedView(Camera camera, Viewport viewport, double water) {
  camera.eye.z = 2 * water - camera.eye.z;
  camera.lookAt.z = 2 * water - camera.lookAt.z;
  camera.up.z = -camera.up.z;
  View view(camera, viewport);
  const Vec4 surface = 0.25 * Vec4(0, 0, 1, -water);
  for (int column = 0; column < 4; ++column) {
    view.viewProjection[column].z = surface[column] - view.viewProjection[column].w;
  }
  return view;
}

}  // namespace

struct Renderer::Passes {
  Passes(std::shared_ptr<const campaign::Scenario> scenario, media::Art levelArt,
         std::span<const campaign::Prop> placed, std::shared_ptr<const media::Library> source,
         Quality quality)
      : level(std::move(scenario)),
        art(std::move(levelArt)),
        library(std::move(source)),
        figureShapes(ReadShapes(art, *library)),
        preset(ChoosePreset(quality, RendererName())),
        adaptive(quality == Quality::Auto),
        shaders(*library, art.look, PresetDefines(preset)),
        shading(*level, art.look, placed),
        uniforms(shading.lowland),
        sky(shaders, art.look, preset, *library),
        props(shaders, shading, placed, *library),
        lightMap(shaders, shading, placed, props, preset),
        terrain(shaders, shading, lightMap, preset, *library),
        backdrop(shaders, shading, preset),
        grass(shaders, shading, lightMap),
        actors(shaders, *level, art, *library, figureShapes.get(), preset,
               [this](Vec3 point) { return lightMap.Sunlight(point); }),
        fringeProgram(shaders.Load("fringe.vert", "fringe.frag")),
        offscreen(preset.samples) {
    props.Shade(lightMap);
    if (preset.shadowMap) shadowMap.emplace();
  }

  void DrawScene(Frame& frame);
  void DrawShadowMap(Frame& frame);
  void DrawReflection(const Frame& frame);

  std::shared_ptr<const campaign::Scenario> level;
  media::Art art;
  std::shared_ptr<const media::Library> library;
  std::future<std::vector<FigureShape>> figureShapes;
  Preset preset;
  bool adaptive;
  Shaders shaders;
  TerrainShading shading;
  FrameUniforms uniforms;  // before every pass that draws while it loads
  SkyPass sky;
  PropPass props;
  LightMap lightMap;
  TerrainPass terrain;
  BackdropPass backdrop;
  GrassPass grass;
  Actors actors;
  const Program& fringeProgram;
  std::optional<ShadowMap> shadowMap;
  Horizon horizon{shading};
  OffscreenTarget offscreen, reflection{1};
  AutoResolution resolution{webGl             ? AutoResolution::Timings::Intervals
                            : preset.software ? AutoResolution::Timings::AllWork
                                              : AutoResolution::Timings::MayHoldWaits};
  GpuTimer timer;
  std::chrono::steady_clock::time_point lastFrame;
  std::vector<int> rasterThreads = FindRasterThreads();

  // What the objects have asked for since the last frame.
  bool terrainWanted = false, skyWanted = false;
  std::vector<Light> lights;
};

// The sky goes down to the skyline and the rest nearest first, so that few pixels are shaded
// twice.
void Renderer::Passes::DrawScene(Frame& frame) {
  const bool scenery = terrainWanted && frame.debug.scenery;
  const Vec3 eye = frame.culling.camera.eye;
  if (scenery && frame.debug.occlusionCulling && eye.z > shading.Height(eye)) {
    horizon.SetEye(eye);
    frame.horizon = &horizon;
  }
  const bool indoors = !skyWanted || frame.debug.domeRadius > 0;
  ClearViewport(frame.view.viewport,
                indoors ? 0.3 * shading.look.fog.rgb : shading.look.horizon.rgb);
  const RasterThreadPinning pinning(rasterThreads);
  uniforms.Upload(frame.view, frame.seconds);
  if (skyWanted) sky.Draw(frame);
  preset.Flush();

  const auto pieces = terrainWanted ? terrain.Select(frame) : std::vector<TerrainPass::Piece>();
  const bool water = scenery && std::ranges::any_of(pieces, &TerrainPass::Piece::wet);
  if (shadowMap) DrawShadowMap(frame);
  if (water && preset.reflections) DrawReflection(frame);
  uniforms.Upload(frame.view, frame.seconds, std::exchange(lights, {}));
  actors.DrawHeldWeapon(frame);
  actors.DrawBodies(frame);
  terrain.DrawGround(frame, pieces, TerrainPass::Reach::Close);
  preset.Flush();
  if (scenery) grass.Draw(frame);
  if (scenery) props.Draw(frame);
  terrain.DrawGround(frame, pieces, TerrainPass::Reach::Distant);
  preset.Flush();
  if (scenery) backdrop.Draw(frame);
  if (water) terrain.DrawWater(frame, pieces, preset.reflections ? &reflection.Colours() : nullptr);
  if (scenery) AddBoundary(*level, eye, actors.billBoards);
  actors.DrawBlended(frame);
}

void Renderer::Passes::DrawShadowMap(Frame& frame) {
  const SavedFramebuffer scene;
  uniforms.Upload(shadowMap->Begin(frame.view, shading.towardSun), frame.seconds);
  actors.DrawCasters(frame);
  frame.shadowMap = &*shadowMap;
}

// Ripples blur the reflection, so half the resolution and half the detail will do.
void Renderer::Passes::DrawReflection(const Frame& frame) {
  const SavedFramebuffer scene;
  const glm::ivec2 size = glm::ivec2(frame.view.viewport.width, frame.view.viewport.height) / 2 + 1;
  const View view = ReflectedView(frame.view.camera, reflection.Begin(size), shading.water);
  Preset plainer = preset;
  plainer.lodScale /= 2;
  plainer.detailRange = 0;
  const Frame reflected{view,        view,          plainer,        frame.debug,
                        frame.stats, frame.seconds, frame.shadowMap};
  uniforms.Upload(view, frame.seconds, lights);
  ClearViewport(view.viewport, shading.look.horizon.rgb);
  sky.Draw(reflected);
  actors.DrawBodies(reflected);
  props.Draw(reflected);
  terrain.DrawGround(reflected, terrain.Select(reflected), TerrainPass::Reach::Distant);
  backdrop.Draw(reflected);
}

Renderer::Renderer(std::shared_ptr<const campaign::Scenario> level, media::Art art,
                   std::shared_ptr<const media::Library> library, Quality quality)
    : notice([](const std::string& line) { std::cerr << "blindside: " << line << '\n'; }) {
  const SavedFramebuffer screen;
  for (const GLenum state : {GL_BLEND, GL_SCISSOR_TEST, GL_CULL_FACE}) glDisable(state);
  const std::vector<campaign::Prop> props = campaign::PlaceProps(*level);
  passes_ = std::make_unique<Passes>(std::move(level), std::move(art), props, std::move(library),
                                     quality);
}

Renderer::~Renderer() = default;

int Renderer::Land() const { return passes_->level->land; }

void Renderer::ChangeLand(const World& world, media::Art art) {
  Renderer other(std::static_pointer_cast<const campaign::Scenario>(world.level), std::move(art),
                 passes_->library, passes_->adaptive ? Quality::Auto : ChosenQuality());
  other.passes_->resolution = passes_->resolution;
  passes_.swap(other.passes_);
}

void Renderer::DrawTerrain() { passes_->terrainWanted = true; }

void Renderer::DrawSky() { passes_->skyWanted = true; }

// An object that is neither an enemy nor a pickup is drawn as the kind that every level has.
void Renderer::DrawFigure(const Figure& figure) {
  constexpr double fadeSeconds = 0.15;  // from one clip to the next, and of the flash of a wound
  const media::Art& art = passes_->art;
  StyledFigure styled{figure, &art.kinds.at("stalker")};
  if (const auto* enemy = dynamic_cast<const Enemy*>(figure.object)) {
    const auto kind = art.kinds.find(enemy->name);
    if (kind != art.kinds.end()) styled.appearance = &kind->second;
    styled.menace = enemy->state->menace;
    styled.flash = std::max(1 - enemy->sinceHurt / fadeSeconds, 0.0);
  } else if (art.pickup && dynamic_cast<const campaign::Pickup*>(figure.object) != nullptr) {
    styled.appearance = &*art.pickup;
    passes_->actors.beacons.push_back(figure.feet + upward * figure.height);
  }
  if (const auto* creature = dynamic_cast<const campaign::Creature*>(figure.object)) {
    styled.lastPose = creature->lastPose;
    styled.fade = std::min(creature->SecondsInPose() / fadeSeconds, 1.0);
  }
  DrawStyledFigure(styled);
}

void Renderer::DrawStyledFigure(const StyledFigure& figure) {
  passes_->actors.figures.push_back(figure);
}

void Renderer::DrawBullet(std::string_view weapon, const Sphere& ball, double age) {
  static const media::WeaponArt plain;  // for a weapon that the level does not have
  const auto found = passes_->art.weapons.find(weapon);
  const media::WeaponArt& art = found == passes_->art.weapons.end() ? plain : found->second;
  if (art.visible)
    passes_->actors.shots.push_back({&art, ball.centre, ball.velocity, ball.radius, age});
}

void Renderer::DrawHeldWeapon(std::string_view weapon, double secondsSinceShot) {
  const auto found = passes_->art.weapons.find(weapon);
  if (found == passes_->art.weapons.end()) return;
  const auto& [name, art] = *found;
  passes_->actors.held = {&art, passes_->level->weapons.at(name).reload, secondsSinceShot};
}

void Renderer::DrawBillBoard(const BillBoard& billBoard) {
  passes_->actors.billBoards.Add(billBoard);
}

void Renderer::DrawLine(Vec3 from, Vec3 to, Vec3 colour) {
  passes_->actors.shapes.AddLine(from, to, colour);
}

void Renderer::DrawSphere(Vec3 centre, double radius, Vec3 colour) {
  passes_->actors.shapes.AddSphere(centre, radius, colour);
}

void Renderer::DrawModel(std::string_view name, const Mat4& toWorld) {
  try {
    passes_->actors.shapes.AddModel(name, toWorld);
  } catch (const io::Failure& failure) {
    notice(std::string(failure.what()) + "; DrawModel leaves it out");
  }
}

void Renderer::DrawFlash(const Explosion& explosion) {
  constexpr double seconds = 0.5;
  const auto reach = passes_->art.flashes.find(explosion.effect);
  if (reach == passes_->art.flashes.end() || reach->second == 0 || explosion.age >= seconds) return;
  passes_->lights.push_back({explosion.position, reach->second, 1 - explosion.age / seconds});
}

void Renderer::DrawWorld(const World& world) {
  world.Draw(*this);
  for (const Explosion* explosion : world.All<Explosion>()) DrawFlash(*explosion);
}

void Renderer::Render(Viewport viewport, double seconds) {
  Passes& passes = *passes_;
  stats_ = {};
  if (viewport.width < 1 || viewport.height < 1) viewport.width = viewport.height = 1;
  view_ = View(camera, viewport);
  const glm::ivec2 full(viewport.width, viewport.height);
  const glm::ivec2 size = glm::max(glm::ivec2(Vec2(full) * Resolution() + 0.5), 1);
  const bool direct =
      size == full && passes.preset.samples == 1 && !debug.depthBuffer && HasDepthBuffer();
  {
    const SavedFramebuffer screen;
    const View view(camera, direct ? viewport : passes.offscreen.Begin(size));
    const Preset preset = passes.preset.At(Scenery());
    Frame frame{view, debug.cullFrom.value_or(view), preset, debug, stats_, seconds};
    // The span ends before the window is touched, where a driver may wait for the screen.
    std::optional<GpuTimer::Span> timed;
    if (passes.adaptive && !preset.software && !webGl) timed.emplace(passes.timer);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    passes.actors.Prepare(frame, bob, passes.lights);
    passes.DrawScene(frame);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    std::exchange(fringes, {}).Draw(passes.fringeProgram, view.viewport);
  }
  if (debug.depthBuffer) {
    passes.offscreen.ShowDepths(viewport, passes.shaders);
  } else if (!direct) {
    passes.offscreen.ShowColours(viewport, passes.shaders);
    passes.preset.Flush();  // or every tile that the HUD touches is stretched the slow way
  }
  passes.terrainWanted = passes.skyWanted = false;
  passes.terrain.EvictChunks();
}

void Renderer::AdaptResolution(std::chrono::steady_clock::time_point frameStart) {
  Passes& passes = *passes_;
  if (!passes.adaptive) return;
  const double before = Resolution();
  if (webGl) {  // which has no timers, and whose glFinish does not wait
    const std::chrono::duration<double> interval =
        frameStart - std::exchange(passes.lastFrame, frameStart);
    passes.resolution.Note(interval.count());
  } else if (passes.preset.software) {
    glFinish();
    const std::chrono::duration<double> work = std::chrono::steady_clock::now() - frameStart;
    passes.resolution.Note(work.count());
  } else if (const std::optional<double> seconds = passes.timer.Take()) {
    passes.resolution.Note(*seconds);
  }
  if (Resolution() != before) passes.timer.Discard();  // the frames in flight have the old size
  if (Resolution() < before) passes.offscreen.Release();
}

double Renderer::Resolution() const { return passes_->resolution.Scale(); }

double Renderer::Scenery() const { return passes_->resolution.Scenery(); }

Quality Renderer::ChosenQuality() const { return passes_->preset.quality; }

std::string Renderer::ReloadShaders() { return passes_->shaders.Reload(); }

}  // namespace render
