// A level as its files give it, with every value resolved. Each table of the file holds the shares
// of the core, the campaign and the renderer side by side; ToScenario and ToArt deal them out.
#pragma once
#include <filesystem>

#include "campaign/hunt/behaviour.h"
#include "campaign/scenario.h"
#include "formats/elevation/layout.h"
#include "level/scene.h"
#include "media/art.h"

namespace level {

// The defaults of a level: its kinds' table, and whether it has slopes, pickups and blasts.
enum class Ai { Classic, Hunter };
inline const io::Choices aiNames{"classic", "hunter"};

// No push is ever this fast, so it stands for no cap at all.
inline constexpr double uncappedPush = 1e9;

struct Land {
  io::FilePath heightmap;
  Vec2 size{512, 512};
  double height = 60;
  bool stretch = false;
  bool smooth = false;
  double arena = 0;  // nobody walks farther than this from the origin; 0 allows the whole map
  double water = 0;  // the z of a lake's surface; 0 for none
  formats::MapHints hints;

  // What the reader found in `heightmap`, smoothed if asked. A plain by default.
  std::shared_ptr<const HeightMap> samples = std::make_shared<HeightMap>();

  HeightField Ground() const;
};

struct KindTable : EnemyKind, campaign::Temperament {
  media::Appearance appearance{.model = {"models/stalker.md2"}};
};

struct WeaponTable : WeaponKind, campaign::Payload, media::WeaponArt {};

struct EffectTable : Effect {
  double light = 6;  // metres that its flash reaches
};

struct WaveTable : Wave, campaign::WaveExtras {};

struct PickupTable {
  media::Appearance appearance{.model = {"models/health.md2"}};
  double health = 30;
};

struct StoneTable {
  Vec2 position{0};
};

std::map<std::string, WeaponTable> BuiltInWeapons();

struct Definition {
  std::string name, description, ending;
  std::int64_t seed = 1;
  Ai ai = Ai::Classic;
  campaign::Difficulty difficulty = campaign::Difficulty::Normal;
  Rules rules;
  Land terrain;
  media::Look look;
  Scene scene;
  AvatarStart avatar;
  std::vector<EnemyStart> enemies;
  std::vector<BulletStart> bullets;
  std::vector<WaveTable> waves;
  std::vector<campaign::Prop> props;
  std::vector<campaign::Scatter> scatters;
  PickupTable pickup;
  campaign::HuntRules hunt;
  std::vector<campaign::HuntStage> stages;
  std::vector<StoneTable> stones;
  campaign::Deck cards;
  std::vector<std::shared_ptr<const Definition>> onward;  // the later lands of a journey

  // The reader checks that every name used above is defined here.
  std::map<std::string, KindTable> kinds = {{"stalker", {}}};
  std::map<std::string, WeaponTable> weapons = BuiltInWeapons();
  std::map<std::string, EffectTable> effects = {{"classic", {}}};
  campaign::StateRecipes states = campaign::ShippedStates();
  campaign::TableRecipes tables;

  std::vector<std::filesystem::path> inputs;  // every file that it was read from, or names

  // A kind that names no table follows that of the level's `ai`.
  std::string TableOf(const KindTable& kind) const {
    return !kind.table.empty() ? kind.table : ai == Ai::Hunter ? "hunter" : "classic";
  }

  // The land in which a world of this level now is.
  const Definition& LandOf(const World& world) const {
    const int land = campaign::Scenario::Of(world).land;
    return land == 0 ? *this : *onward[land - 1];
  }

  std::vector<media::Appearance*> Appearances();  // of its kinds, and then of its pickup

  std::shared_ptr<campaign::Scenario> ToScenario() const;
  media::Art ToArt() const;
  World NewWorld() const;
};

}  // namespace level
