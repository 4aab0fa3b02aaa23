#include "level/definition.h"

#include "campaign/journey/landmark.h"
#include "campaign/make_world.h"

namespace level {

HeightField Land::Ground() const {
  int lowest = 0, highest = (1 << samples->bitDepth) - 1;
  if (stretch) {
    lowest = std::ranges::min(samples->samples);
    highest = std::ranges::max(samples->samples);
  }
  const double scale = highest > lowest ? height / (highest - lowest) : 0;
  return {samples, size, scale, 0 - lowest * scale};
}

std::map<std::string, WeaponTable> BuiltInWeapons() {
  const Level classic;
  return {{"rifle", {classic.weapons.at("rifle"), {}, {.model = {"models/rifle.md2"}}}},
          {"bolt", {classic.weapons.at("bolt"), {}, {.colour = 0xff6a28}}}};
}

std::vector<media::Appearance*> Definition::Appearances() {
  std::vector<media::Appearance*> all;
  all.reserve(kinds.size() + 1);
  for (auto& [kindName, kind] : kinds) all.push_back(&kind.appearance);
  all.push_back(&pickup.appearance);
  return all;
}

std::shared_ptr<campaign::Scenario> Definition::ToScenario() const {
  const bool campaign = ai == Ai::Hunter;
  auto scenario = std::make_shared<campaign::Scenario>();
  static_cast<Level&>(*scenario) = {.seed = seed,
                                    .rules = rules,
                                    .ground = std::make_shared<HeightField>(terrain.Ground()),
                                    .arena = terrain.arena,
                                    .avatar = avatar,
                                    .enemies = enemies,
                                    .bullets = bullets,
                                    .waves = {waves.begin(), waves.end()},
                                    .kinds = {kinds.begin(), kinds.end()},
                                    .weapons = {weapons.begin(), weapons.end()},
                                    .effects = {effects.begin(), effects.end()}};
  scenario->difficulty = difficulty;
  scenario->slopesStop = campaign;
  scenario->water = terrain.water;
  scenario->pickupHealth = pickup.health;
  scenario->props = props;
  scenario->scatters = scatters;
  scenario->payloads = {weapons.begin(), weapons.end()};
  scenario->waveExtras = {waves.begin(), waves.end()};
  scenario->hunt = hunt;
  if (waves.empty()) scenario->stages = stages;
  for (const campaign::HuntStage& stage : scenario->stages)
    scenario->waveExtras.push_back({stage.message, stage.pickups});
  bool ownTables = !scenario->stages.empty();
  scenario->directed = campaign || ownTables;
  for (const auto& [kindName, kind] : kinds) {
    const std::string table = TableOf(kind);
    (scenario->temperaments[kindName] = kind).table = table;
    scenario->directed |= table != "classic";
    ownTables |= tables.contains(table);
  }
  if (ownTables) scenario->behaviours = std::make_shared<campaign::Behaviours>(states, tables);
  if (!campaign) {
    for (auto& [weapon, payload] : scenario->payloads) payload.splash = 0;
    for (campaign::WaveExtras& extras : scenario->waveExtras) extras.pickups = 0;
  }
  scenario->cards = cards;
  for (const StoneTable& stone : stones) {
    scenario->stones.push_back(stone.position);
    scenario->props.push_back(
        {campaign::PropKind::Stone, stone.position, campaign::Landmark::stoneSize});
  }
  for (campaign::Scenario* last = scenario.get(); const auto& land : onward) {
    const std::shared_ptr<campaign::Scenario> next = land->ToScenario();
    next->land = last->land + 1;
    std::exchange(last, next.get())->next = next;
  }
  return scenario;
}

media::Art Definition::ToArt() const {
  media::Art art{.look = look, .weapons = {weapons.begin(), weapons.end()}};
  for (const auto& [kindName, kind] : kinds) art.kinds[kindName] = kind.appearance;
  for (const auto& [effectName, effect] : effects) art.flashes[effectName] = effect.light;
  if (ai == Ai::Hunter) art.pickup = pickup.appearance;
  return art;
}

World Definition::NewWorld() const { return campaign::MakeWorld(ToScenario()); }

}  // namespace level
