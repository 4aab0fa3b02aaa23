// A level with every value resolved: all that a game needs in order to start.
#pragma once
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "data/effect.h"
#include "data/image.h"
#include "data/kinds.h"
#include "data/look.h"
#include "data/prop.h"
#include "data/rules.h"
#include "data/scene.h"

enum class Ai { Classic, Hunter };
enum class Difficulty { Easy, Normal, Hard };

struct Land {
  FilePath heightmap;
  Vec2 size{512, 512};
  double height = 60;
  bool stretch = false;
  bool smooth = false;
  double arena = 0;  // nobody walks farther than this from the origin; 0 allows the whole map
  double water = 0;  // the z of a lake's surface; 0 for none

  // What the reader found in `heightmap`, smoothed if asked. A plain by default.
  std::shared_ptr<const HeightMap> samples = std::make_shared<HeightMap>();

  void Keys(auto& key) {
    key("heightmap", heightmap);
    key("size", size, 1, 100000);
    key("height", height, 0, 20000);
    key("stretch", stretch);
    key("smooth", smooth);
    key("arena", arena, 0, farthest);
    key("water", water, 0, 20000);
  }
};

struct AvatarStart {
  Vec2 position{0};
  double yaw = 0, pitch = 0;
  double health = 100;
  double speed = 5.5;
  std::vector<std::string> weapons = {"rifle"};

  void Keys(auto& key) {
    key("position", position, -farthest, farthest);
    key("yaw", yaw, -3600, 3600);
    key("pitch", pitch, -89, 89);
    key("health", health, 1, 1e9);
    key("speed", speed, 0, 100);
    key("weapons", weapons);
  }
};

struct EnemyStart {
  Vec2 position{0};
  std::string kind = "stalker";

  void Keys(auto& key) {
    key("position", position, -farthest, farthest);
    key("kind", kind);
  }
};

struct BulletStart {
  Vec3 position{0}, velocity{0};
  std::string weapon = "rifle";

  void Keys(auto& key) {
    key("position", position, -farthest, farthest);
    key("velocity", velocity, -farthest, farthest);
    key("weapon", weapon);
  }
};

// Enemies who arrive together, placed around the avatar as it then stands.
struct Group {
  std::string kind = "stalker";
  int count = 1;
  double bearing = 0;  // anticlockwise from where the avatar looks
  double spread = 20;
  double distance = 35;
  double delay = 0;  // seconds after its wave begins

  void Keys(auto& key) {
    key("kind", kind);
    key("count", count, 1, 100000);
    key("bearing", bearing, -360, 360);
    key("spread", spread, 0, 180);
    key("distance", distance, 1, 100000);
    key("delay", delay, 0, 3600);
  }
};

struct Wave {
  std::string message;
  double rest = 4;  // seconds of calm before it
  int pickups = 0;  // health that appears with it, under the hunter table
  std::vector<Group> groups;

  void Keys(auto& key) {
    key("message", message);
    key("rest", rest, 0, 3600);
    key("pickups", pickups, 0, 100);
    key("group", groups);
  }
};

struct PickupKind {
  Appearance appearance{.model = {"models/health.md2"}};
  double health = 30;

  void Keys(auto& key) {
    appearance.Keys(key);
    key("health", health, 0, 1e6);
  }
};

// The thresholds of the state tables, as the table [rules].
struct ThresholdKeys {
  Rules& rules;

  void Keys(auto& key) {
    for (const Tunable& tunable : tunables) {
      if (tunable.use == Tunable::Use::Physics) continue;
      key(tunable.name, rules.*tunable.value, tunable.low, tunable.high);
    }
  }
};

struct Level {
  std::string name, description, ending;
  std::int64_t seed = 1;
  Ai ai = Ai::Classic;
  Difficulty difficulty = Difficulty::Normal;
  Rules rules;
  Land terrain;
  Look look;
  Scene scene;
  AvatarStart avatar;
  std::vector<EnemyStart> enemies;
  std::vector<BulletStart> bullets;
  std::vector<Wave> waves;
  std::vector<Prop> props;
  std::vector<Scatter> scatters;
  PickupKind pickup;

  // The reader checks that every name used above is defined here.
  std::map<std::string, EnemyKind> kinds = {{"stalker", {}}};
  std::map<std::string, WeaponKind> weapons = {
      {"rifle", {.model = {"models/rifle.md2"}}},
      {"bolt", {.speed = 30, .radius = 0.2, .reload = 1.2, .spread = 2, .colour = 0xff6a28}}};
  std::map<std::string, Effect> effects = {{"classic", {}}};

  void Keys(auto& key) {
    key("name", name);
    key("description", description);
    key("ending", ending);
    key("seed", seed, 0, 4294967295.0);
    key("tick_rate", rules.tickRate, 10, 1000);
    key("gravity", rules.gravity, 0, 1000);
    key("ai", ai, Choices{"classic", "hunter"});
    key("difficulty", difficulty, Choices{"easy", "normal", "hard"});
    bool swept = rules.swept != 0;
    key("collision", swept, Choices{"discrete", "swept"});
    rules.swept = swept ? 1 : 0;
    ThresholdKeys thresholds{rules};
    key("rules", thresholds);
    key("terrain", terrain);
    key("look", look);
    key("scene", scene);
    key("avatar", avatar);
    key("enemy", enemies);
    key("bullet", bullets);
    key("wave", waves);
    key("prop", props);
    key("scatter", scatters);
    key("pickup", pickup);
    key("kind", kinds);
    key("weapon", weapons);
    key("effect", effects);
  }
};
