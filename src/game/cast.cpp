#include "game/cast.h"

#include "game/sky.h"
#include "game/terrain.h"
#include "game/waves.h"

World Cast::MakeWorld(const std::shared_ptr<const Level>& level) const {
  World world{.level = level, .ground = level->ground, .rules = level->rules, .seed = level->seed};
  JoinScenery(world);
  Avatar& avatar = world.Join(Avatar(world));
  world.player = avatar.id;
  for (const std::string& weapon : level->avatar.weapons) JoinWeapon(world, avatar, weapon);
  world.Settle();

  for (const EnemyStart& enemy : level->enemies) JoinEnemy(world, enemy.kind, enemy.position);
  for (const BulletStart& bullet : level->bullets) {
    JoinBullet(world, Bullet(world, bullet.weapon, bullet.position, bullet.velocity));
  }
  if (!level->waves.empty()) world.Join(Waves(world, *this));
  world.Settle();
  world.events.clear();
  return world;
}

void Cast::JoinScenery(World& world) const {
  world.Join(Terrain(world));
  world.Join(Sky());
}

Body& Cast::JoinEnemy(World& world, const std::string& kind, Vec2 place) const {
  Enemy& enemy = world.Join(Enemy(world, kind, place), kind);
  JoinWeapon(world, enemy, enemy.kind->weapon);
  return enemy;
}

void Cast::JoinWeapon(World& world, Body& holder, const std::string& weapon) const {
  holder.weapons.push_back(world.Join(Weapon(world, holder, weapon)).id);
}

Vec2 Cast::ArrivalPlace(const World& world, double bearing, double distance) const {
  // If that place is off the map, come from another side rather than from too near.
  const Vec2 avatar = Avatar::Of(world).position;
  const Terrain terrain(world);
  for (const double turn : {0, 30, -30, 60, -60, 90, -90, 135, -135, 180}) {
    const Vec2 place = avatar + Heading(bearing + turn) * distance;
    if (terrain.BlockIt(avatar, place, 0) == place) return place;
  }
  return terrain.BlockIt(avatar, avatar + Heading(bearing) * distance, 0);
}
