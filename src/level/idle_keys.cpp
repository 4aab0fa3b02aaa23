// Keys that are valid, and yet do nothing in their level. Each gets a notice.
#include <set>

#include "campaign/tunables.h"
#include "io/text.h"
#include "level/level_checks.h"

namespace level {

namespace {

using formats::Node;

// The tables of a list under this key. A lone table stands for a list of one.
std::span<const Node> Rows(const Node& table, std::string_view key) {
  const Node* value = table.Find(key);
  return value != nullptr && value->type == Node::Type::Table ? std::span(value, 1)
                                                              : table.ItemsOf(key);
}

}  // namespace

void NoticeIdleKeys(const Definition& level, const Node& tree, const io::Feedback& feedback) {
  std::set<std::string> told;  // a key that ten thousand waves repeat is named once
  const auto notice = [&](const Node& table, const std::string& prefix, std::string_view key,
                          const std::string& why) {
    const std::string name = io::Quoted(prefix + std::string(key));
    const Node* value = table.Find(key);
    if (value != nullptr && told.insert(name).second)
      feedback.notice(value->Message(name + ' ' + why));
  };

  for (const Node& rule : Rows(tree, "scatter")) {
    for (const std::string_view key : {"size", "radius", "altitude"}) {
      const std::span<const Node> range = rule.ItemsOf(key);
      if (range.empty() || range[0].number <= range[1].number) continue;
      notice(rule, "scatter.", key,
             std::string("is [least, most], but its first number is the greater") +
                 (key == "size" ? "" : ", so this rule places nothing"));
    }
  }

  const std::string needsAi = "counts only under ai = \"hunter\"";
  if (level.ai != Ai::Hunter) {
    notice(tree, "", "pickup", needsAi);
    for (const Node& wave : Rows(tree, "wave")) notice(wave, "wave.", "pickups", needsAi);
  }

  if (!level.waves.empty()) notice(tree, "", "stage", "counts only in a level with no waves");

  const auto someKind = [&](auto wanted) {
    return std::ranges::any_of(level.kinds, [&](const auto& kind) { return wanted(kind.second); });
  };
  for (const Node& weapon : tree.ItemsOf("weapon")) {
    const std::string prefix = "weapon." + weapon.key + '.';
    if (level.ai != Ai::Hunter) notice(weapon, prefix, "splash", needsAi);
    const auto lobs = [&](const KindTable& kind) {
      return level.TableOf(kind) == "hunter" && kind.weapon == weapon.key;
    };
    if (!someKind(lobs))
      notice(weapon, prefix, "lob", "counts only in the hands of a kind with the hunter table");
  }
  for (const Node& kind : tree.ItemsOf("kind")) {
    const std::string prefix = "kind." + kind.key + '.',
                      table = level.TableOf(level.kinds.at(kind.key));
    for (const char* key : {"creep", "strike", "ram", "burn"}) {
      if (level.tables.contains(table)) continue;
      notice(kind, prefix, key,
             "counts only under a table of the level's own, such as those of the hunt");
    }
    if (table != "classic") continue;
    for (const char* key : {"sprint", "range", "wind_up", "recovery", "nerve", "flank"})
      notice(kind, prefix, key, "counts only under the hunter table, which ai = \"hunter\" brings");
  }
  for (const Node& rules : Rows(tree, "rules")) {
    for (const campaign::Tunable& tunable : campaign::tunables) {
      const bool hunters = tunable.use == campaign::Tunable::Use::Hunter;
      const std::string own = hunters ? "hunter" : "classic",
                        other = hunters ? "classic" : "hunter";
      if (someKind([&](const KindTable& kind) { return level.TableOf(kind) != other; })) continue;
      notice(rules, "rules.", tunable.name,
             "belongs to the " + own + " table, which no kind here follows");
    }
  }
}

}  // namespace level
