#include "campaign/make_world.h"

#include "campaign/hunt/beast.h"
#include "campaign/hunt/hunt.h"
#include "campaign/hunt/stages.h"
#include "campaign/hunters/director.h"
#include "campaign/hunters/hunter.h"
#include "campaign/projectile.h"
#include "game/cast.h"

namespace campaign {

namespace {

class CampaignCast : public Cast {
  // An undirected level gains nothing unless a prop stands where somebody could walk into it.
  void JoinScenery(World& world) const override {
    Cast::JoinScenery(world);
    Obstacles obstacles(world);
    if (Scenario::Of(world).directed) {
      world.Join(Director(world, world.Join(std::move(obstacles))));
    } else if (obstacles.InTheWay()) {
      world.Join(std::move(obstacles));
    }
    if (Scenario::Of(world).behaviours) world.Join(Hunt());
    if (!Scenario::Of(world).stages.empty()) world.Join(Stages());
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

World MakeWorld(const std::shared_ptr<const Scenario>& scenario) {
  return GetCast().MakeWorld(scenario);
}

}  // namespace campaign
