#include "campaign/hunters/director.h"

#include "campaign/pickup.h"
#include "campaign/signals.h"
#include "game/avatar.h"
#include "game/terrain.h"

namespace campaign {

namespace {

constexpr double rerouteSeconds = 0.75;
constexpr double nearestPickup = 14, farthestPickup = 28;  // metres from the avatar

std::shared_ptr<const Paths> MapPaths(const World& world, const Obstacles& obstacles) {
  const double arena = world.level->arena;
  const Vec2 half = glm::min(world.ground->size / 2.0, arena > 0 ? arena : farthest);
  const Terrain terrain(world);
  return std::make_shared<Paths>(half, [&](Vec2 centre, double width) {
    return terrain.BlockIt(centre, centre, 0) == centre &&
           obstacles.Passable(centre, std::min(width / 2, 1.5));
  });
}

}  // namespace

Director::Director(const World& world, const Obstacles& obstacles)
    : paths_(MapPaths(world, obstacles)),
      goal_(paths_->CellAt(world.level->avatar.position)),
      avatarPlace_(world.level->avatar.position) {}

const Paths::Flow& Director::GetFlow() const {
  if (!flow_) flow_ = std::make_shared<Paths::Flow>(paths_->FlowTo(goal_));
  return *flow_;
}

void Director::ControlIt(World& world, double /*dt*/) { avatarPlace_ = Avatar::Of(world).position; }

void Director::AnimateIt(World& world, double dt) {
  sinceShot += dt;
  sinceKill_ += dt;
  sinceGoal_ += dt;
  if (sinceKill_ > chainSeconds) chain = 0;

  int pickups = 0;
  for (const Event& event : world.events) {
    if (event.kind == Event::Kind::Fire && event.id == world.player) sinceShot = 0;
    if (event.kind == Event::Kind::Kill) sinceKill_ = 0, ++chain;
    if (event.kind == Event::Kind::Wave) {
      // An endless hunt's last stage repeats.
      const std::vector<WaveExtras>& extras = Scenario::Of(world).waveExtras;
      pickups = extras[std::min(static_cast<std::size_t>(event.amount), extras.size()) - 1].pickups;
    }
  }
  const auto hunts = [](const auto& object) {
    return object->side == Side::Enemy && object->solid;
  };
  hunters = static_cast<int>(std::ranges::count_if(world.objects, hunts));

  if (sinceGoal_ > rerouteSeconds && paths_->CellAt(avatarPlace_) != goal_) {
    goal_ = paths_->CellAt(avatarPlace_);
    sinceGoal_ = 0;
    flow_.reset();
  }
  PutOutHealth(world, pickups);
}

void Director::PutOutHealth(World& world, int count) const {
  Random random = world.RandomFor(id);
  for (int n = 0; n < count; ++n) {
    const Vec2 way = Heading(random.Between(0, 360));
    const Vec2 place = avatarPlace_ + way * random.Between(nearestPickup, farthestPickup);
    world.Join(Pickup(world.ground->Under(Reachable(Terrain(world).BlockIt(place, place, 0)))));
  }
}

void Director::Fields(const FieldVisitor& visit) const {
  visit("hunters", hunters);
  visit("since_shot", sinceShot);
  visit("chain", chain);
  visit("since_kill", sinceKill_);
  visit("goal", goal_);
}

}  // namespace campaign
