#include "io/level_checks.h"

#include <algorithm>

#include "io/file_limits.h"
#include "io/text.h"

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

void CheckNames(Level& level, std::span<const Node> sources) {
  const auto check = [&](std::string& name, const std::string& what, const auto& defined) {
    if (defined.contains(Lower(name))) return void(name = Lower(name));
    std::vector<std::string> known;
    known.reserve(defined.size());
    for (const auto& entry : defined) known.push_back(entry.first);
    const std::string cause =
        "no " + what + " is named " + Quoted(name) + "; " + Suggestion(name, known) +
        (level.ai == Ai::Classic ? " (ai = \"hunter\" brings the campaign's)" : "");
    for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
      if (const Node* place = FindText(*source, what, name)) place->Fail(cause);
    }
    FailInFile(sources, cause);
  };
  for (EnemyStart& enemy : level.enemies) check(enemy.kind, "kind", level.kinds);
  for (Wave& wave : level.waves) {
    for (Group& group : wave.groups) check(group.kind, "kind", level.kinds);
  }
  for (BulletStart& bullet : level.bullets) check(bullet.weapon, "weapon", level.weapons);
  for (std::string& weapon : level.avatar.weapons) check(weapon, "weapon", level.weapons);
  for (auto& [name, kind] : level.kinds) check(kind.weapon, "weapon", level.weapons);
  for (auto& [name, weapon] : level.weapons) {
    check(weapon.effect, "effect", level.effects);
    if (!weapon.wound.empty()) check(weapon.wound, "effect", level.effects);
  }
}

void CheckCounts(const Level& level, std::span<const Node> sources) {
  const auto check = [&](std::size_t count, const std::string& what, std::size_t most) {
    if (count <= most) return;
    FailInFile(sources, "has " + std::to_string(count) + " " + what + ", and the limit is " +
                            std::to_string(most));
  };
  std::size_t objects = level.enemies.size() + level.bullets.size() + level.props.size(),
              bursts = 0;
  for (const Wave& wave : level.waves) {
    for (const Group& group : wave.groups) objects += group.count;
  }
  for (const auto& [name, effect] : level.effects) bursts += effect.bursts.size();
  check(objects, "enemies, bullets and props", mostLevelObjects);
  check(level.waves.size(), "waves", mostWaves);
  check(level.kinds.size(), "kinds", mostDefinitions);
  check(std::max(level.weapons.size(), level.avatar.weapons.size()), "weapons", mostDefinitions);
  check(level.effects.size(), "effects", mostDefinitions);
  check(bursts, "bursts", mostDefinitions);
  check(level.scatters.size(), "scatter rules", mostDefinitions);
  if (level.avatar.weapons.empty()) FailInFile(sources, "\"avatar.weapons\" must name a weapon");
  for (const auto& [name, kind] : level.kinds) {
    if (!kind.appearance.model.text.empty()) continue;
    FailInFile(sources, Quoted("kind." + name + ".model") + " must name a file");
  }
}

}  // namespace

void CheckLevel(Level& level, std::span<const Node> sources) {
  CheckCounts(level, sources);
  CheckNames(level, sources);
}
