// Puts your creature into the game.
#pragma once
#include "game/cast.h"
#include "game/creature.h"

class CreatureCast : public Cast {
 public:
  Body& JoinEnemy(World& world, const std::string& kind, Vec2 place) const override {
    if (kind != "creature") return Cast::JoinEnemy(world, kind, place);
    Creature& creature = world.Join(Creature(world, kind, place), kind);
    JoinWeapon(world, creature, creature.kind->weapon);
    return creature;
  }
};

// The level, with your creature as the first group of each wave.
inline std::shared_ptr<Level> WithCreatures(std::shared_ptr<Level> level) {
  level->kinds["creature"] = Creature::Kind();
  for (Wave& wave : level->waves) wave.groups[0].kind = "creature";
  return level;
}
