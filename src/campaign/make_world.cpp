#include "campaign/make_world.h"

#include "campaign/director.h"
#include "campaign/grenade.h"
#include "campaign/hunter.h"
#include "game/cast.h"

namespace {

// The classic game, and no more unless a prop stands where somebody could walk into it.
class ClassicCast : public Cast {
  void JoinScenery(World& world) const override {
    Cast::JoinScenery(world);
    if (Obstacles obstacles(world); obstacles.InTheWay()) world.Join(std::move(obstacles));
  }
};

class HunterCast : public Cast {
  void JoinScenery(World& world) const override {
    Cast::JoinScenery(world);
    world.Join(Director(world, world.Join(Obstacles(world))));
  }

  Body& JoinEnemy(World& world, const std::string& kind, Vec2 place) const override {
    Hunter& hunter = world.Join(Hunter(world, kind, place), kind);
    JoinWeapon(world, hunter, hunter.kind->weapon);
    return hunter;
  }

  Vec2 ArrivalPlace(const World& world, double bearing, double distance) const override {
    return Director::Of(world).Reachable(Cast::ArrivalPlace(world, bearing, distance));
  }

  void JoinWeapon(World& world, Body& holder, const std::string& weapon) const override {
    if (world.level->weapons.at(weapon).splash == 0) return Cast::JoinWeapon(world, holder, weapon);
    holder.weapons.push_back(world.Join(Launcher(world, holder, weapon)).id);
  }

  void JoinBullet(World& world, const Bullet& bullet) const override {
    if (bullet.kind->splash == 0) return Cast::JoinBullet(world, bullet);
    world.Join(Grenade(bullet));
  }
};

}  // namespace

World MakeWorld(std::shared_ptr<const Level> level) {
  static const ClassicCast classic;
  static const HunterCast campaign;
  return level->ai == Ai::Hunter ? campaign.MakeWorld(std::move(level))
                                 : classic.MakeWorld(std::move(level));
}
