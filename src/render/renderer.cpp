#include "render/renderer.h"

#include "render/actors.h"
#include "render/frame.h"
#include "render/shaders.h"

struct Renderer::Passes {
  Passes(std::shared_ptr<const Level> shown, const HeightField& ground,
         std::span<const Prop> /*props*/, const std::filesystem::path& assets, Quality quality)
      : level(std::move(shown)),
        preset(ChoosePreset(quality, reinterpret_cast<const char*>(glGetString(GL_RENDERER)))),
        shaders(assets / ".." / "shaders", level->look),
        uniforms(level->terrain.water),
        actors(shaders, *level, ground, assets, preset, [](Vec3) { return 1.0; }) {}

  std::shared_ptr<const Level> level;
  Preset preset;
  Shaders shaders;
  FrameUniforms uniforms;
  Actors actors;

  // What the objects have asked for since the last frame.
  bool terrainWanted = false, skyWanted = false;
  std::vector<Light> lights;
};

Renderer::Renderer(std::shared_ptr<const Level> level, const HeightField& ground,
                   std::span<const Prop> props, const std::filesystem::path& assets,
                   Quality quality)
    : passes_(std::make_unique<Passes>(std::move(level), ground, props, assets, quality)) {}

Renderer::~Renderer() = default;

void Renderer::DrawTerrain() { passes_->terrainWanted = true; }

void Renderer::DrawSky() { passes_->skyWanted = true; }

void Renderer::DrawFigure(const Figure& figure) { passes_->actors.figures.push_back(figure); }

void Renderer::DrawBullet(const WeaponKind& kind, Vec3 position, Vec3 velocity, double age) {
  passes_->actors.shots.push_back({&kind, position, velocity, age});
}

void Renderer::DrawHeldWeapon(const WeaponKind& kind, double secondsSinceShot) {
  passes_->actors.held = {&kind, secondsSinceShot};
}

void Renderer::DrawBillBoard(const BillBoard& billBoard) {
  passes_->actors.billBoards.Add(billBoard);
}

void Renderer::DrawLight(Vec3 position, double reach, double brightness) {
  passes_->lights.push_back({position, reach, brightness});
}

void Renderer::Render(Viewport viewport, double seconds) {
  Passes& passes = *passes_;
  view_ = View(camera, viewport);
  stats_ = {};
  const Frame frame{view_, view_, passes.preset, debug, stats_, seconds};
  passes.actors.Prepare(frame, bob, passes.lights);
  passes.uniforms.Upload(view_, seconds, std::exchange(passes.lights, {}));

  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
  glScissor(viewport.x, viewport.y, viewport.width, viewport.height);
  glEnable(GL_SCISSOR_TEST);
  const glm::vec3 fog = passes.level->look.fog.rgb;
  glClearColor(fog.r, fog.g, fog.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);

  // Solid things, nearest first.
  passes.actors.DrawSolid(frame);

  // What blends, over the finished land and sky.
  passes.actors.DrawBlended(frame);

  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  passes.terrainWanted = passes.skyWanted = false;
}

void Renderer::AdaptResolution(double /*frameSeconds*/) {}

double Renderer::Resolution() const { return 1; }

Quality Renderer::ChosenQuality() const { return passes_->preset.quality; }

std::string Renderer::ReloadShaders() { return passes_->shaders.Reload(); }
