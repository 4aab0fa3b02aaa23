#include "app/stage.h"

#include <chrono>
#include <iostream>

#include "app/recount.h"
#include "campaign/journey/journey.h"
#include "formats/asset_library.h"
#include "game/avatar.h"
#include "lecture/scenes.h"

namespace app {

Stage::Stage(std::unique_ptr<Match> match, std::filesystem::path assets, render::Quality quality)
    : controls(match->LastCommand()),
      match_(std::move(match)),
      assets_(std::move(assets)),
      art_(match_->GetLand().ToArt()),
      quality_(quality) {}

void Stage::SetQuality(render::Quality quality) {
  if (std::exchange(quality_, quality) != quality) LoadRenderer();
}

render::Renderer& Stage::GetRenderer() {
  if (!renderer_) LoadRenderer();
  return *renderer_;
}

void Stage::LoadRenderer() {
  renderer_ = std::make_unique<render::Renderer>(
      std::static_pointer_cast<const campaign::Scenario>(GetWorld().level),
      art_ = match_->GetLand().ToArt(), formats::OpenAssets(assets_), quality_);
}

render::Renderer* Stage::LendRenderer() {
  return lecture::DrawsClassic(match_->GetLevel().scene) ? nullptr : &GetRenderer();
}

void Stage::Tick() {
  const auto start = std::chrono::steady_clock::now();
  TallyCounter counter(tally);
  match_->Tick(controls.Take(), &counter);
  std::cout.flush();  // someone may be following the trace
  statistics.AddTick(
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  hud.Notice(GetWorld());
  sway_.Notice(GetWorld());
}

void Stage::Advance(double seconds, const std::function<void(const World&)>& ticked) {
  for (int due = loop_.Advance(seconds, GetWorld().rules.tickRate);
       due > 0 && !match_->Over() && !AwaitsChoice(); --due) {
    Tick();
    ticked(GetWorld());
  }
  lag_ = loop_.lag;
}

bool Stage::AwaitsChoice() const {
  const campaign::Journey* journey = campaign::Journey::Of(GetWorld());
  return journey != nullptr && !journey->offer.empty() && match_->PersonPlays() &&
         controls.choice == 0 && GetWorld().outcome == Outcome::Running;
}

// The setting is the angle across a 16:9 picture. Wider ones keep its height, and see more.
static double VerticalFieldOfView(double across) {
  return 2 * Bearing({16 * Cos(across / 2), 9 * Sin(across / 2)});
}

bool Stage::NeedsLand() { return GetRenderer().Land() != campaign::Scenario::Of(GetWorld()).land; }

void Stage::DrawScene(glm::ivec2 size, const profile::Settings& settings, bool underHud) {
  const World& world = GetWorld();
  if (NeedsLand()) renderer_->ChangeLand(world, art_ = match_->GetLand().ToArt());
  Command look = controls.Newest();
  if (!match_->PersonPlays()) {
    // The bot and a replay look only once a tick, so their view is blended as positions are.
    const Command& last = match_->LastCommand();
    const std::vector<Command>& commands = match_->GetRecording().commands;
    const bool recent = world.tick > 1 && world.tick == std::ssize(commands);
    const Command& before = recent ? commands[world.tick - 2] : last;
    const double back = lag_ * world.rules.tickRate;
    look.Aim(last.Yaw() + back * WrapAngle(before.Yaw() - last.Yaw()),
             glm::mix(last.Pitch(), before.Pitch(), back));
  }
  renderer_->lag = lag_;
  renderer_->bob = settings.bob;
  renderer_->camera.fieldOfView = VerticalFieldOfView(settings.fieldOfView);
  Avatar::Of(world).SetCameraTransform(world, *renderer_, look);
  sway_.Apply(*renderer_, settings);
  renderer_->DrawWorld(world);
  const render::Viewport viewport{0, 0, size.x, size.y};
  if (underHud) renderer_->fringes = hud.Fringes(world, {renderer_->camera, viewport});
  renderer_->Render(viewport, world.tick / world.rules.tickRate - lag_);
}

void Stage::Resume(World world, replay::Recording recording) {
  match_->Resume(std::move(world), std::move(recording));
  art_ = match_->GetLand().ToArt();
  controls = ui::Controls(match_->LastCommand());
  hud = {};
  tally = Recount(match_->GetRecording());
  sway_ = {};
  lag_ = 0;
}

void Stage::Restart() {
  const std::shared_ptr<const level::Definition> level = match_->GetRecording().level;
  Resume(level->NewWorld(), {.level = level});
}

}  // namespace app
