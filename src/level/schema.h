// The schema of level files: every key, with its range. See io/keys.h for the vocabulary.
#pragma once
#include "campaign/tunables.h"
#include "formats/documents/key_reader.h"
#include "formats/models/clips.h"
#include "level/definition.h"

// The readers and writers find these overloads in their own namespace.
namespace formats {

void Keys(auto& key, media::Appearance::Clips& clips) {
  for (int i = 0; i < media::actionCount; ++i) key(actionNames[i], clips[i]);
}

void Keys(auto& key, media::Appearance& appearance) {
  key("model", appearance.model);
  key("skin", appearance.skin);
  key("clips", appearance.clips);
  key("turn", appearance.turn, -360, 360);
}

void Keys(auto& key, level::KindTable& kind) {
  Keys(key, kind.appearance);
  key("table", kind.table);
  key("height", kind.height, 0.2, 30);
  key("radius", kind.radius, 0.05, 10);
  key("health", kind.health, 1, 1e6);
  key("speed", kind.speed, 0, 100);
  key("stride", kind.stride, 0.1, 100);
  key("death_time", kind.deathTime, 0.1, 60);
  key("weapon", kind.weapon);
  key("score", kind.score, 0, 10000);
  key("sprint", kind.sprint, 0, 100);
  key("range", kind.range, 0.5, 1000);
  key("wind_up", kind.windUp, 0.05, 60);
  key("recovery", kind.recovery, 0, 60);
  key("nerve", kind.nerve, 0, 600);
  key("flank", kind.flank, 0, 80);
  key("creep", kind.creep, 0, 100);
  key("strike", kind.strike, 0, 1e6);
  key("ram", kind.ram, 0, 1e6);
  key("burn", kind.burn, 0, 1e6);
  key("pack", kind.pack, 1, 20);
  key("most", kind.most, 1, 1000);
}

void Keys(auto& key, level::WeaponTable& weapon) {
  key("model", weapon.model);
  key("speed", weapon.speed, 1, 10000);
  key("radius", weapon.radius, 0.001, 5);
  key("damage", weapon.damage, 0, 1e6);
  key("reload", weapon.reload, 0.01, 60);
  key("lifetime", weapon.lifetime, 0.01, 10);
  key("spread", weapon.spread, 0, 45);
  key("splash", weapon.splash, 0, 100);
  key("lob", weapon.lob);
  key("pellets", weapon.pellets, 1, 50);
  key("fan", weapon.fan, 0, 45);
  key("pause", weapon.pause, 0, 60);
  key("effect", weapon.effect);
  key("wound", weapon.wound);
  key("colour", weapon.colour);
  key("trail", weapon.trail, 0, 1);
  key("visible", weapon.visible);
}

void Keys(auto& key, Burst& burst) {
  key("sprite", burst.sprite, io::Choices{"glow", "smoke", "fire", "spark", "debris"});
  key("count", burst.count, 0, 2000);
  key("position", burst.position, -100, 100);
  key("position_spread", burst.positionSpread, 0, 100);
  key("velocity", burst.velocity, -1000, 1000);
  key("velocity_spread", burst.velocitySpread, 0, 1000);
  key("acceleration", burst.acceleration, -1000, 1000);
  key("acceleration_spread", burst.accelerationSpread, 0, 1000);
  key("drag", burst.drag, 0, 100);
  key("lifetime", burst.lifetime, 0.01, 30);
  key("lifetime_spread", burst.lifetimeSpread, 0, 30);
  key("size", burst.size, 0, 100);
  key("size_change", burst.sizeChange, -100, 100);
  key("size_change_spread", burst.sizeChangeSpread, 0, 100);
  key("weight_change", burst.weightChange, -0.99, 100);
  key("colour", burst.colour, 0, 4);
  key("colour_spread", burst.colourSpread, 0, 4);
  key("colour_change", burst.colourChange, -4, 4);
}

void Keys(auto& key, level::EffectTable& effect) {
  key("scale", effect.scale, 0.01, 100);
  key("force", effect.force, -1000, 1000);
  key("light", effect.light, 0, 100);
  key("burst", effect.bursts);
}

void PropKindKey(auto& key, campaign::PropKind& kind) {
  key("kind", kind,
      io::Choices{"pine", "aspen", "rock", "hoodoo", "ribs", "shard", "stone", "ring"});
}

void Keys(auto& key, campaign::Prop& prop) {
  PropKindKey(key, prop.kind);
  key("position", prop.position, -campaign::farthest, campaign::farthest);
  key("size", prop.size, 0.05, 200);
  key("yaw", prop.yaw, -360, 360);
}

void Keys(auto& key, campaign::Scatter& scatter) {
  PropKindKey(key, scatter.kind);
  key("spacing", scatter.spacing, 1, 10000);
  key("clump", scatter.clump, 1, 10000);
  key("cover", scatter.cover, 0, 1);
  key("size", scatter.size, 0.05, 200);
  key("radius", scatter.radius, 0, campaign::farthest);
  key("altitude", scatter.altitude, 0, campaign::farthest);
  key("slope", scatter.slope, 0, 90);
}

void Keys(auto& key, level::Orbit& camera) {
  key("target", camera.target, -campaign::farthest, campaign::farthest);
  key("height", camera.height, -1000, 10000);
  key("yaw", camera.yaw, -360, 360);
  key("pitch", camera.pitch, -89, 89);
  key("distance", camera.distance, 0, 100000);
  key("field_of_view", camera.fieldOfView, 5, 120);
}

void Keys(auto& key, level::Scene& scene) {
  key("caption", scene.caption);
  key("camera", scene.camera);
  key("overlays", scene.overlays);
  key("code", scene.code);
  key("sliders", scene.sliders);
  key("ticks", scene.ticks, 0, 100000);
  key("fire", scene.fire);
  key("rerun", scene.rerun);
  key("classic", scene.classic);
  key("set", scene.set);
}

void Keys(auto& key, level::Land& land) {
  key("heightmap", land.heightmap);
  key("size", land.size, 1, 100000);
  key("height", land.height, 0, 20000);
  key("stretch", land.stretch);
  key("smooth", land.smooth);
  key("arena", land.arena, 0, campaign::farthest);
  key("water", land.water, 0, 20000);
  key("layout", land.hints.layout, layoutNames);
  key("columns", land.hints.columns, 0, 100000);
}

void Keys(auto& key, AvatarStart& avatar) {
  key("position", avatar.position, -campaign::farthest, campaign::farthest);
  key("yaw", avatar.yaw, -3600, 3600);
  key("pitch", avatar.pitch, -89, 89);
  key("health", avatar.health, 1, 1e9);
  key("speed", avatar.speed, 0, 100);
  key("weapons", avatar.weapons);
}

void Keys(auto& key, EnemyStart& enemy) {
  key("position", enemy.position, -campaign::farthest, campaign::farthest);
  key("kind", enemy.kind);
}

void Keys(auto& key, BulletStart& bullet) {
  key("position", bullet.position, -campaign::farthest, campaign::farthest);
  key("velocity", bullet.velocity, -campaign::farthest, campaign::farthest);
  key("weapon", bullet.weapon);
}

void Keys(auto& key, Group& group) {
  key("kind", group.kind);
  key("count", group.count, 1, 100000);
  key("bearing", group.bearing, -360, 360);
  key("spread", group.spread, 0, 180);
  key("distance", group.distance, 1, 100000);
  key("delay", group.delay, 0, 3600);
}

void Keys(auto& key, level::WaveTable& wave) {
  key("message", wave.message);
  key("rest", wave.rest, 0, 3600);
  key("pickups", wave.pickups, 0, 100);
  key("group", wave.groups);
}

void Keys(auto& key, level::PickupTable& pickup) {
  Keys(key, pickup.appearance);
  key("health", pickup.health, 0, 1e6);
}

void Keys(auto& key, campaign::StateRecipe& state) {
  key("does", state.does,
      io::Choices{"stand", "chase", "flee", "attack", "creep", "guard", "rear", "freeze", "charge",
                  "recoil", "spit"});
  key("damage_taken", state.damageTaken, 0, 100);
  key("seconds", state.seconds, 0.05, 600);
  key("distance", state.distance, 0, 1000);
  key("speed", state.speed, 0, 100);
}

void Keys(auto& key, campaign::RowRecipe& row) {
  key("from", row.from);
  key("when", row.when);
  key("to", row.to);
}

void Keys(auto& key, campaign::HuntRules& hunt) {
  key("mercy", hunt.mercy, 0, 60);
  key("heal", hunt.heal, 0, 1e6);
  key("bonus", hunt.bonus, 0, 100);
  key("longer_freeze", hunt.longerFreeze, 0, 60);
  key("cue_gap", hunt.cueGap, 0, 60);
  key("pack_reach", hunt.packReach, 0, 100);
  key("sink", hunt.sink, 0, 1e6);
  key("cold", hunt.cold, 0, 1e6);
  key("fury", hunt.fury, 0, 100);
  key("coach", hunt.coach);
  key("endless", hunt.endless);
  key("par", hunt.par, 0, 1e9);
  key("land", hunt.land);
  key("start_with", hunt.startWith);
}

void Keys(auto& key, campaign::Card& card) {
  key("title", card.title);
  key("text", card.text);
  for (const campaign::PerkKey& perk : campaign::perkKeys)
    key(perk.name, card.*perk.member, perk.low, perk.high);
}

void Keys(auto& key, level::StoneTable& stone) {
  key("position", stone.position, -campaign::farthest, campaign::farthest);
}

void Keys(auto& key, campaign::HuntStage& stage) {
  key("message", stage.message);
  key("until", stage.until,
      io::Choices{"kills", "blindsides", "watching", "charges", "stone", "ring", "wounds"});
  key("count", stage.count, 1, 1e6);
  key("timeout", stage.timeout, 0, 3600);
  key("lull", stage.lull, 0, 3600);
  key("pickups", stage.pickups, 0, 100);
  key("card", stage.card);
  key("alive", stage.alive, 1, 200);
  key("kinds", stage.kinds);
  key("bearing", stage.bearing, -360, 360);
  key("spread", stage.spread, 0, 180);
  key("distance", stage.distance, 1, 100000);
}

// The table [rules] holds the thresholds of the state tables.
void Keys(auto& key, Rules& rules) {
  for (const campaign::Tunable& tunable : campaign::tunables) {
    if (tunable.use == campaign::Tunable::Use::Physics) continue;
    double value = tunable.Get(rules);
    key(tunable.name, value, tunable.low, tunable.high);
    tunable.Set(rules, value);
  }
}

void Keys(auto& key, level::Definition& level) {
  key("name", level.name);
  key("description", level.description);
  key("ending", level.ending);
  key("seed", level.seed, 0, 4294967295.0);
  key("tick_rate", level.rules.tickRate, 10, 1000);
  key("gravity", level.rules.gravity, 0, 1000);
  key("push_speed", level.rules.pushSpeed, 0, level::uncappedPush);
  key("ai", level.ai, level::aiNames);
  key("difficulty", level.difficulty, io::Choices{"easy", "normal", "hard"});
  bool swept = level.rules.swept != 0;
  key("collision", swept, io::Choices{"discrete", "swept"});
  level.rules.swept = swept ? 1 : 0;
  key("rules", level.rules);
  key("terrain", level.terrain);
  key("look", level.look);
  key("scene", level.scene);
  key("avatar", level.avatar);
  key("enemy", level.enemies);
  key("bullet", level.bullets);
  key("wave", level.waves);
  key("prop", level.props);
  key("scatter", level.scatters);
  key("pickup", level.pickup);
  key("kind", level.kinds);
  key("weapon", level.weapons);
  key("effect", level.effects);
  key("hunt", level.hunt);
  key("stage", level.stages);
  key("stone", level.stones);
  key("card", level.cards);
  key("state", level.states);
  key("table", level.tables);
}

}  // namespace formats
