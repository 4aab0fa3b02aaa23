// All that a game needs in order to start. The defaults are those of the classic game.
#pragma once
#include <map>

#include "engine/particle_system.h"

struct EnemyKind {
  double height = 3.3, radius = 0.55;  // of its capsule
  double health = 1, speed = 6.5, deathTime = 1.6;
  double stride = 3.75;  // metres covered in one cycle of the run clip
  std::string weapon = "bolt";
  int score = 100;
};

struct WeaponKind {
  double speed = 120, radius = 0.1, damage = 10;  // of its bullets
  double reload = 0.3, lifetime = 10;             // seconds between shots, and of flight at most
  double spread = 0;                              // degrees
  std::string effect = "classic";
};

// The recipe of an explosion.
struct Effect {
  double scale = 1.5;     // metres
  Vec3 force{0, 0, 0.2};  // wind and lift, which light particles feel most
  std::vector<Burst> bursts = {Burst{}};
};

struct AvatarStart {
  Vec2 position{0};
  double yaw = 0, pitch = 0, health = 100, speed = 5.5;
  std::vector<std::string> weapons = {"rifle"};
};

struct EnemyStart {
  Vec2 position{0};
  std::string kind = "stalker";
};

struct BulletStart {
  Vec3 position{0}, velocity{0};
  std::string weapon = "rifle";
};

// Enemies who arrive together, placed around the avatar as it then stands.
struct Group {
  std::string kind = "stalker";
  int count = 1;
  double bearing = 0, spread = 20;  // anticlockwise from where the avatar looks
  double distance = 35, delay = 0;  // metres, and seconds after its wave begins
};

struct Wave {
  std::vector<Group> groups;
  double rest = 4;  // seconds of calm before it
};

struct Level {
  std::int64_t seed = 1;
  Rules rules;
  std::shared_ptr<const HeightField> ground =
      std::make_shared<HeightField>(std::make_shared<HeightMap>(), Vec2(512), 0);  // a plain
  double arena = 0;  // nobody walks farther than this from the origin; 0 allows the whole map
  AvatarStart avatar;
  std::vector<EnemyStart> enemies;
  std::vector<BulletStart> bullets;
  std::vector<Wave> waves;
  std::map<std::string, EnemyKind> kinds = {{"stalker", {}}};
  std::map<std::string, WeaponKind> weapons = {
      {"rifle", {}}, {"bolt", {.speed = 30, .radius = 0.2, .reload = 1.2, .spread = 2}}};
  std::map<std::string, Effect> effects = {{"classic", {}}};
};
