#include "campaign/make_world.h"

#include "campaign/hunt/beast.h"
#include "campaign/hunt/hunt.h"
#include "campaign/hunt/stages.h"
#include "campaign/hunters/director.h"
#include "campaign/hunters/hunter.h"
#include "campaign/journey/journey.h"
#include "campaign/journey/landmark.h"
#include "campaign/projectile.h"
#include "game/terrain.h"
#include "game/waves.h"

namespace campaign {

namespace {

// On a user's map one may stand where nobody can walk. Then its light moves to where they can.
void JoinLandmarks(World& world, const Director& director) {
  const auto join = [&](Landmark::Kind kind, Vec2 place) {
    constexpr double nearEnough = 5;
    const Vec2 reachable = director.Reachable(Terrain(world).BlockIt(place, place, 0));
    world.Join(Landmark(
        kind, world.ground->Under(distance(place, reachable) < nearEnough ? place : reachable)));
  };
  const Scenario& scenario = Scenario::Of(world);
  for (const Vec2 place : scenario.stones) join(Landmark::Kind::Stone, place);
  const auto ring = std::ranges::find(scenario.props, PropKind::Ring, &Prop::kind);
  const bool sought =
      std::ranges::count(scenario.stages, HuntStage::Goal::Ring, &HuntStage::until) > 0;
  if (sought && ring != scenario.props.end()) join(Landmark::Kind::Ring, ring->position);
}

class CampaignCast : public Cast {
 public:
  // An undirected level gains nothing unless a prop stands where somebody could walk into it.
  void JoinScenery(World& world) const override {
    const Scenario& scenario = Scenario::Of(world);
    Cast::JoinScenery(world);
    Obstacles obstacles(world);
    if (scenario.directed) {
      JoinLandmarks(world, world.Join(Director(world, world.Join(std::move(obstacles)))));
    } else if (obstacles.InTheWay()) {
      world.Join(std::move(obstacles));
    }
    if (scenario.behaviours) world.Join(Hunt());
    if (!scenario.stages.empty()) world.Join(Stages());
    if (scenario.HasJourney() && scenario.land == 0) world.Join(Journey(world));
  }

  Body& JoinEnemy(World& world, const std::string& kind, Vec2 place) const override {
    const std::string& table = Scenario::Of(world).temperaments.at(kind).table;
    Enemy& enemy = table == "classic" ? world.Join(Creature(world, kind, place), kind)
                   : table == "hunter"
                       ? static_cast<Creature&>(world.Join(Hunter(world, kind, place), kind))
                       : world.Join(Beast(world, kind, place), kind);
    JoinWeapon(world, enemy, enemy.kind->weapon);
    return enemy;
  }

  Vec2 ArrivalPlace(const World& world, double bearing, double distance) const override {
    const Vec2 place = Cast::ArrivalPlace(world, bearing, distance);
    return Scenario::Of(world).directed ? Director::Of(world).Reachable(place) : place;
  }

  void JoinWeapon(World& world, Body& holder, const std::string& weapon) const override {
    holder.weapons.push_back(world.Join(Gun(world, holder, weapon)).id);
  }

  void JoinBullet(World& world, const Bullet& bullet) const override {
    world.Join(Projectile(world, bullet));
  }
};

}  // namespace

const Cast& GetCast() {
  static const CampaignCast cast;
  return cast;
}

void JoinLand(World& world) {
  CampaignCast().JoinScenery(world);
  if (!world.level->waves.empty()) world.Join(Waves(world, GetCast()));
}

World MakeWorld(const std::shared_ptr<const Scenario>& scenario) {
  return GetCast().MakeWorld(scenario);
}

}  // namespace campaign
