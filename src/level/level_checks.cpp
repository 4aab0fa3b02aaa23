#include "level/level_checks.h"

#include <algorithm>
#include <set>

#include "io/file_limits.h"
#include "io/text.h"

namespace level {

using formats::Node;

namespace {

// Where `key` is given this text, or a list that holds it.
const Node* FindText(const Node& node, std::string_view key, const std::string& text) {
  for (const Node& item : node.items) {
    const bool keyed = (node.type == Node::Type::List ? node.key : item.key).starts_with(key);
    if (keyed && item.type == Node::Type::Text && item.text == text) return &item;
    if (const Node* found = FindText(item, key, text)) return found;
  }
  return nullptr;
}

[[noreturn]] void FailInFile(std::span<const Node> sources, const std::string& cause) {
  Node{.file = sources.back().file}.Fail(cause);
}

using Uses = std::set<std::pair<std::string, std::string>>;  // as {"kind", "runner"}

Uses CheckNames(Definition& level, std::span<const Node> sources) {
  Uses uses;
  const auto check = [&](std::string& name, const std::string& what, const auto& defined) {
    uses.emplace(what, io::Lower(name));
    if (defined.contains(io::Lower(name))) return void(name = io::Lower(name));
    const std::string cause =
        "no " + what + " is named " + io::Quoted(name) + "; " +
        io::Suggestion(name, io::KeysOf(defined)) +
        (level.ai == Ai::Classic && what != "table" ? " (ai = \"hunter\" brings the campaign's)"
                                                    : "");
    for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
      if (const Node* place = FindText(*source, what, name)) place->Fail(cause);
    }
    FailInFile(sources, cause);
  };
  for (EnemyStart& enemy : level.enemies) check(enemy.kind, "kind", level.kinds);
  for (WaveTable& wave : level.waves) {
    for (Group& group : wave.groups) check(group.kind, "kind", level.kinds);
  }
  for (BulletStart& bullet : level.bullets) check(bullet.weapon, "weapon", level.weapons);
  for (std::string& weapon : level.avatar.weapons) check(weapon, "weapon", level.weapons);
  campaign::TableRecipes tables = level.tables;
  for (const char* builtIn : {"classic", "hunter"}) tables[builtIn];
  for (campaign::HuntStage& stage : level.stages) {
    if (stage.kinds.empty()) FailInFile(sources, "\"stage.kinds\" must name a kind");
    for (std::string& kind : stage.kinds) check(kind, "kind", level.kinds);
  }
  for (std::string& card : level.hunt.startWith) check(card, "card", level.cards);
  for (auto& [name, kind] : level.kinds) {
    check(kind.weapon, "weapon", level.weapons);
    if (!kind.table.empty()) check(kind.table, "table", tables);
  }
  for (auto& [name, weapon] : level.weapons) {
    check(weapon.effect, "effect", level.effects);
    if (!weapon.wound.empty()) check(weapon.wound, "effect", level.effects);
  }
  return uses;
}

// [kind.runer] makes a new kind, and leaves the runner as it was. That is no error, since a
// student's own class may be all that uses a definition.
void NoticeMisspellings(const std::string& what, const auto& builtIn, std::span<const Node> sources,
                        const Uses& uses, const io::Feedback& feedback) {
  std::vector<std::string> inherited = io::KeysOf(builtIn);
  for (const Node& tree : sources.first(sources.size() - 1)) {
    for (const Node& definition : tree.ItemsOf(what)) inherited.push_back(definition.key);
  }
  for (const Node& own : sources.back().ItemsOf(what)) {
    const std::optional<std::string> meant = io::NearMiss(own.key, inherited);
    if (!meant || *meant == own.key || uses.contains({what, own.key})) continue;
    feedback.notice(own.Message("the level never uses the new " + what + " " + io::Quoted(own.key) +
                                "; did you mean " + io::Quoted(*meant) + "?"));
  }
}

void CheckCounts(const Definition& level, std::span<const Node> sources) {
  const auto check = [&](std::size_t count, const std::string& what,
                         std::size_t most = io::mostDefinitions) {
    if (count <= most) return;
    FailInFile(sources, "has " + std::to_string(count) + " " + what + ", and the limit is " +
                            std::to_string(most));
  };
  std::size_t objects = level.enemies.size() + level.bullets.size() + level.props.size(),
              bursts = 0;
  for (const WaveTable& wave : level.waves) {
    objects += wave.pickups;
    for (const Group& group : wave.groups) objects += group.count;
  }
  for (const campaign::HuntStage& stage : level.stages) objects += stage.pickups;
  for (const auto& [name, effect] : level.effects) bursts += effect.bursts.size();
  check(objects, "enemies, bullets, pickups and props", io::mostLevelObjects);
  check(level.waves.size() + level.stages.size(), "waves and stages", io::mostWaves);
  check(std::max(level.cards.size(), level.hunt.startWith.size()), "cards");
  check(level.stones.size(), "stones");
  check(level.states.size(), "states");
  check(level.tables.size(), "tables");
  for (const auto& [name, rows] : level.tables) check(rows.size(), "rows in one table");
  check(level.kinds.size(), "kinds");
  check(std::max(level.weapons.size(), level.avatar.weapons.size()), "weapons");
  check(level.effects.size(), "effects");
  check(bursts, "bursts");
  check(level.scatters.size(), "scatter rules");
  if (level.avatar.weapons.empty()) FailInFile(sources, "\"avatar.weapons\" must name a weapon");
  for (const auto& [name, kind] : level.kinds) {
    if (!kind.appearance.model.text.empty()) continue;
    FailInFile(sources, io::Quoted("kind." + name + ".model") + " must name a file");
  }
}

void CheckGoals(const Definition& level, std::span<const Node> sources) {
  using Goal = campaign::HuntStage::Goal;
  const auto stages = [&](Goal goal) {
    return std::ranges::count(level.stages, goal, &campaign::HuntStage::until);
  };
  if (stages(Goal::Stone) > std::ssize(level.stones))
    FailInFile(sources, "has more stages with until = \"stone\" than it has [[stone]]s");
  if (stages(Goal::Ring) > 0 &&
      std::ranges::count(level.props, campaign::PropKind::Ring, &campaign::Prop::kind) == 0)
    FailInFile(sources, "a stage with until = \"ring\" needs a prop of the kind \"ring\"");
  for (const campaign::HuntStage& stage : level.stages) {
    if (stage.until == Goal::Wounds && stage.count > 100)
      FailInFile(sources, "with until = \"wounds\", \"stage.count\" is a percentage: 100 at most");
  }
}

}  // namespace

void AddLand(Definition& journey, Definition land, const Node& place) {
  if (journey.onward.size() + 1 >= io::mostLands)
    place.Fail("a journey may have " + io::NumberText(io::mostLands) + " lands at most");
  const Definition& last = journey.onward.empty() ? journey : *journey.onward.back();
  if (last.stages.empty() || !last.waves.empty())
    place.Fail("only a level of stages can lead onward");
  if (land.avatar.weapons != journey.avatar.weapons)
    place.Fail("the avatar keeps its weapons, so each land must give it the same ones");
  if (land.hunt.land.empty()) land.hunt.land = land.name;
  if (journey.hunt.land.empty()) journey.hunt.land = journey.name;
  journey.inputs.insert(journey.inputs.end(), land.inputs.begin(), land.inputs.end());
  journey.onward.push_back(std::make_shared<Definition>(std::move(land)));
}

void CheckLevel(Definition& level, std::span<const Node> sources, const io::Feedback& feedback) {
  CheckCounts(level, sources);
  CheckGoals(level, sources);
  CheckTables(level, sources);
  const Uses uses = CheckNames(level, sources);
  const Definition builtIn;
  NoticeMisspellings("kind", builtIn.kinds, sources, uses, feedback);
  NoticeMisspellings("weapon", builtIn.weapons, sources, uses, feedback);
  NoticeMisspellings("effect", builtIn.effects, sources, uses, feedback);
}

}  // namespace level
