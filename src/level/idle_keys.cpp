#include "level/idle_keys.h"

#include <set>

#include "campaign/tunables.h"
#include "io/text.h"

namespace level {

namespace {

using formats::Node;

// The values of a table under this key, or the items of that if it is a list of tables.
std::vector<const Node*> Under(const Node& table, std::string_view key) {
  std::vector<const Node*> found;
  for (const Node& item : table.items) {
    if (item.key != key) continue;
    const bool tables = !item.items.empty() && item.type == Node::Type::List &&
                        item.items[0].type == Node::Type::Table;
    if (!tables) return {&item};
    for (const Node& row : item.items) found.push_back(&row);
  }
  return found;
}

}  // namespace

void NoticeIdleKeys(const Definition& level, const Node& tree, const io::Feedback& feedback) {
  std::set<std::string> told;  // a key that ten thousand waves repeat is named once
  const auto notice = [&](const Node& table, const std::string& prefix, std::string_view key,
                          const std::string& why) {
    const std::string name = io::Quoted(prefix + std::string(key)), message = name + ' ' + why;
    for (const Node* value : Under(table, key)) {
      if (told.insert(name).second) feedback.notice(value->Message(message));
    }
  };

  for (const Node* rule : Under(tree, "scatter")) {
    for (const char* key : {"size", "radius", "altitude"}) {
      for (const Node* range : Under(*rule, key)) {
        if (range->items[0].number <= range->items[1].number) continue;
        notice(*rule, "scatter.", key,
               std::string("is [least, most], but its first number is the greater") +
                   (range->key == "size" ? "" : ", so this rule places nothing"));
      }
    }
  }

  const std::string needsAi = "counts only under ai = \"hunter\"";
  if (level.ai != Ai::Hunter) {
    notice(tree, "", "pickup", needsAi);
    for (const Node* wave : Under(tree, "wave")) notice(*wave, "wave.", "pickups", needsAi);
  }

  if (!level.waves.empty()) notice(tree, "", "stage", "counts only in a level with no waves");

  const auto someKind = [&](auto wanted) {
    return std::ranges::any_of(level.kinds, [&](const auto& kind) { return wanted(kind.second); });
  };
  for (const Node* weapons : Under(tree, "weapon")) {
    for (const Node& weapon : weapons->items) {
      const std::string prefix = "weapon." + weapon.key + '.';
      if (level.ai != Ai::Hunter) notice(weapon, prefix, "splash", needsAi);
      if (!someKind([&](const KindTable& kind) {
            return level.TableOf(kind) == "hunter" && kind.weapon == weapon.key;
          })) {
        notice(weapon, prefix, "lob", "counts only in the hands of a kind with the hunter table");
      }
    }
  }
  for (const Node* kinds : Under(tree, "kind")) {
    for (const Node& kind : kinds->items) {
      const std::string table = level.TableOf(level.kinds.at(kind.key));
      for (const char* key : {"creep", "strike", "ram", "burn"}) {
        if (level.tables.contains(table)) continue;
        notice(kind, "kind." + kind.key + '.', key,
               "counts only under a table of the level's own, such as those of the hunt");
      }
      if (table != "classic") continue;
      for (const char* key : {"sprint", "range", "wind_up", "recovery", "nerve", "flank"}) {
        notice(kind, "kind." + kind.key + '.', key,
               "counts only under the hunter table, which ai = \"hunter\" brings");
      }
    }
  }
  for (const Node* rules : Under(tree, "rules")) {
    for (const campaign::Tunable& tunable : campaign::tunables) {
      const bool hunters = tunable.use == campaign::Tunable::Use::Hunter;
      if (someKind([&](const KindTable& kind) {
            return level.TableOf(kind) != (hunters ? "classic" : "hunter");
          }))
        continue;
      notice(*rules, "rules.", tunable.name,
             std::string("belongs to the ") + (hunters ? "hunter" : "classic") +
                 " table, which no kind here follows");
    }
  }
}

}  // namespace level
