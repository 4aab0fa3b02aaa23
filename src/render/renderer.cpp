#include "render/renderer.h"

#include "campaign/creature.h"
#include "campaign/pickup.h"
#include "campaign/scatter.h"
#include "game/explosion.h"
#include "render/actors/actors.h"
#include "render/gl/offscreen_target.h"
#include "render/gl/raster_threads.h"
#include "render/land/backdrop_pass.h"
#include "render/land/grass_pass.h"
#include "render/land/horizon.h"
#include "render/land/prop_pass.h"
#include "render/land/terrain_pass.h"
#include "render/live_shadows.h"
#include "render/resolution.h"
#include "render/sky/sky_pass.h"

namespace render {

namespace {

std::string PresetDefines(const Preset& preset) {
  return std::string(preset.liveShadows ? "#define LIVE_SHADOWS\n" : "") +
         (preset.reflections ? "#define REFLECTIONS\n" : "");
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
View Mirrored(Camera camera, Viewport viewport, double water) {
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
         std::span<const campaign::Prop> placed, const std::filesystem::path& assets,
         Quality quality)
      : level(std::move(scenario)),
        art(std::move(levelArt)),
        preset(ChoosePreset(quality, reinterpret_cast<const char*>(glGetString(GL_RENDERER)))),
        adaptive(quality == Quality::Auto),
        shaders(assets / ".." / "shaders", art.look, PresetDefines(preset)),
        sky(shaders, art.look, preset, assets),
        relief(*level, art.look, placed),
        uniforms(relief.lowland),
        props(shaders, relief, placed, assets),
        light(shaders, relief, placed, props, preset),
        terrain(shaders, relief, light, preset, assets),
        backdrop(shaders, relief, preset),
        grass(shaders, relief, light),
        actors(shaders, *level, art, assets, preset,
               [this](Vec3 point) { return light.Sunlight(point); }),
        standIn(preset.samples) {
    props.Shade(light);
    if (preset.liveShadows) liveShadows.emplace();
  }

  void DrawScene(Frame& frame);
  void DrawLiveShadows(Frame& frame);
  void DrawMirror(const Frame& frame);

  std::shared_ptr<const campaign::Scenario> level;
  media::Art art;
  Preset preset;
  bool adaptive;
  Shaders shaders;
  SkyPass sky;
  TerrainShading relief;
  FrameUniforms uniforms;
  PropPass props;
  LightMap light;
  TerrainPass terrain;
  BackdropPass backdrop;
  GrassPass grass;
  Actors actors;
  std::optional<LiveShadows> liveShadows;
  Horizon horizon{relief};
  OffscreenTarget standIn, mirror{1};
  AutoResolution resolution;
  std::vector<int> painters = FindRasterThreads();

  // What the objects have asked for since the last frame.
  bool terrainWanted = false, skyWanted = false;
  std::vector<Light> lights;
};

// The sky goes down to the skyline and the land nearest first, so that few pixels are painted
// twice.
void Renderer::Passes::DrawScene(Frame& frame) {
  const bool scenery = terrainWanted && frame.debug.scenery;
  const Vec3 eye = frame.culling.camera.eye;
  if (scenery && frame.debug.hillsHide && eye.z > relief.Height(eye)) {
    horizon.LookFrom(eye);
    frame.horizon = &horizon;
  }
  const bool indoors = !skyWanted || frame.debug.domeRadius > 0;
  ClearViewport(frame.view.viewport, indoors ? 0.3 * relief.look.fog.rgb : relief.look.horizon.rgb);
  std::optional<GuardBand> guardBand;
  if (preset.software && preset.quality == Quality::Low) guardBand.emplace(frame.view);
  const RasterThreadsAside aside(painters);
  uniforms.Upload(frame.view, frame.seconds);
  if (skyWanted) sky.Draw(frame);
  preset.Flush();

  const auto pieces = terrainWanted ? terrain.Select(frame) : std::vector<TerrainPass::Piece>();
  const bool water = scenery && std::ranges::any_of(pieces, &TerrainPass::Piece::wet);
  if (liveShadows) DrawLiveShadows(frame);
  if (water && preset.reflections) DrawMirror(frame);
  uniforms.Upload(frame.view, frame.seconds, std::exchange(lights, {}));
  actors.DrawHeldWeapon(frame);
  terrain.DrawGround(frame, pieces, TerrainPass::Reach::Close);
  preset.Flush();
  if (scenery) grass.Draw(frame);
  if (scenery) props.Draw(frame);
  terrain.DrawGround(frame, pieces, TerrainPass::Reach::Distant);
  preset.Flush();
  if (scenery) backdrop.Draw(frame);
  if (water) terrain.DrawWater(frame, pieces, preset.reflections ? &mirror.Colours() : nullptr);
  actors.DrawBodies(frame);
  actors.DrawBlended(frame);
}

void Renderer::Passes::DrawLiveShadows(Frame& frame) {
  const KeptFramebuffer scene;
  uniforms.Upload(liveShadows->Begin(frame.view, relief.towardSun), frame.seconds);
  actors.DrawCasters(frame);
  frame.liveShadows = &*liveShadows;
}

// Ripples blur the reflection, so half the resolution and half the detail will do.
void Renderer::Passes::DrawMirror(const Frame& frame) {
  const KeptFramebuffer scene;
  const glm::ivec2 size = glm::ivec2(frame.view.viewport.width, frame.view.viewport.height) / 2 + 1;
  const View view = Mirrored(frame.view.camera, mirror.Begin(size), relief.water);
  Preset plainer = preset;
  plainer.propDetail /= 2;
  plainer.detailRange = 0;
  const Frame reflected{view,        view,          plainer,          frame.debug,
                        frame.stats, frame.seconds, frame.liveShadows};
  uniforms.Upload(view, frame.seconds, lights);
  ClearViewport(view.viewport, relief.look.horizon.rgb);
  sky.Draw(reflected);
  actors.DrawBodies(reflected);
  props.Draw(reflected);
  terrain.DrawGround(reflected, terrain.Select(reflected), TerrainPass::Reach::Distant);
  backdrop.Draw(reflected);
}

Renderer::Renderer(std::shared_ptr<const campaign::Scenario> level, media::Art art,
                   const std::filesystem::path& assets, Quality quality) {
  const KeptFramebuffer screen;
  for (const GLenum state : {GL_BLEND, GL_SCISSOR_TEST, GL_CULL_FACE}) glDisable(state);
  const std::vector<campaign::Prop> props = campaign::PlaceProps(*level);
  passes_ = std::make_unique<Passes>(std::move(level), std::move(art), props, assets, quality);
}

Renderer::~Renderer() = default;

void Renderer::DrawTerrain() { passes_->terrainWanted = true; }

void Renderer::DrawSky() { passes_->skyWanted = true; }

// An object that is neither an enemy nor a pickup is drawn as the kind that every level has.
void Renderer::DrawFigure(const Figure& figure) {
  constexpr double fadeSeconds = 0.15;  // from one clip to the next, and of the flash of a wound
  const media::Art& art = passes_->art;
  StyledFigure styled{figure, &art.kinds.at("stalker")};
  if (const auto* enemy = dynamic_cast<const Enemy*>(figure.object)) {
    styled.appearance = &art.kinds.find(enemy->name)->second;
    styled.menace = enemy->state->menace;
    styled.flash = std::max(1 - enemy->sinceHurt / fadeSeconds, 0.0);
  } else if (art.pickup && dynamic_cast<const campaign::Pickup*>(figure.object) != nullptr) {
    styled.appearance = &*art.pickup;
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
  const media::WeaponArt& art = passes_->art.weapons.find(weapon)->second;
  if (art.visible)
    passes_->actors.shots.push_back({&art, ball.centre, ball.velocity, ball.radius, age});
}

void Renderer::DrawHeldWeapon(std::string_view weapon, double secondsSinceShot) {
  const auto& [name, art] = *passes_->art.weapons.find(weapon);
  passes_->actors.held = {&art, passes_->level->weapons.at(name).reload, secondsSinceShot};
}

void Renderer::DrawBillBoard(const BillBoard& billBoard) {
  passes_->actors.billBoards.Add(billBoard);
}

void Renderer::DrawLine(Vec3, Vec3, Vec3) {}
void Renderer::DrawSphere(Vec3, double, Vec3) {}
void Renderer::DrawModel(std::string_view, const Mat4&) {}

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
    const KeptFramebuffer screen;
    const View view(camera, direct ? viewport : passes.standIn.Begin(size));
    const Preset preset = passes.preset.At(Resolution());
    Frame frame{view, debug.cullFrom.value_or(view), preset, debug, stats_, seconds};
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    passes.actors.Prepare(frame, bob, passes.lights);
    passes.DrawScene(frame);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
  }
  if (debug.depthBuffer) {
    passes.standIn.ShowDepths(viewport, passes.shaders);
  } else if (!direct) {
    passes.standIn.ShowColours(viewport, passes.shaders);
    passes.preset.Flush();  // or every tile that the HUD touches is stretched the slow way
  }
  passes.terrainWanted = passes.skyWanted = false;
  passes.terrain.Forget();
}

void Renderer::AdaptResolution(double frameSeconds) {
  const double before = Resolution();
  if (passes_->adaptive) passes_->resolution.Note(frameSeconds);
  if (Resolution() < before) passes_->standIn.Forget();
}

double Renderer::Resolution() const { return passes_->resolution.Scale(); }

Quality Renderer::ChosenQuality() const { return passes_->preset.quality; }

std::string Renderer::ReloadShaders() { return passes_->shaders.Reload(); }

}  // namespace render
