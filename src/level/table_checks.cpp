// What a level's own state tables must satisfy.
#include "campaign/tunables.h"
#include "io/text.h"
#include "level/level_checks.h"

namespace level {

namespace {

using formats::Node;

// The value under this key, or else the table itself, which is the nearest place to blame.
const Node& Child(const Node& table, std::string_view key) {
  return table.Find(key) != nullptr ? *table.Find(key) : table;
}

// A lone value stands for a list of one.
const Node& Item(const Node& list, std::size_t index) {
  return list.type == Node::Type::List && index < list.items.size() ? list.items[index] : list;
}

// Where `[section.name]` was last written.
const Node& PlaceOf(std::span<const Node> sources, std::string_view section,
                    const std::string& name) {
  for (auto tree = sources.rbegin(); tree != sources.rend(); ++tree) {
    const Node* all = tree->Find(section);
    if (all != nullptr && all->Find(name) != nullptr) return *all->Find(name);
  }
  return sources.back();
}

void CheckState(std::string& name, const Node& row, const std::string& key,
                const Definition& level) {
  const std::string special = key == "from" ? "any" : "dying";
  if (name.empty()) row.Fail("each row of a table needs a " + io::Quoted(key) + " state");
  const std::string typed = std::exchange(name, io::Lower(name));
  if (name == special || level.states.contains(name)) return;
  std::vector<std::string> known = {special};
  for (const auto& state : level.states) known.push_back(state.first);
  Child(row, key).Fail("no state is named " + io::Quoted(typed) + "; " +
                       io::Suggestion(typed, known));
}

void CheckCondition(const std::string& text, const Node& place) {
  const campaign::ConditionWords words(text);
  if (words.Parse()) return;
  if (!campaign::FindSense(words.sense)) {
    const std::string name = words.sense.substr(words.sense.starts_with("not ") ? 4 : 0);
    place.Fail("no sense is named " + io::Quoted(name) + "; " +
               io::Suggestion(name, campaign::SenseNames()));
  }
  if (words.comparison != "<" && words.comparison != ">") {
    place.Fail(io::Quoted(text) + ": a sense is compared with < or >, as \"dist < 2\"");
  }
  const auto rules = io::NamesOf(campaign::tunables, &campaign::Tunable::name);
  const std::optional<std::string> meant = io::NearMiss(words.limit, rules);
  const std::string advice =
      meant ? "did you mean " + io::Quoted(*meant) + "?"
            : R"(write each condition as text of its own, as ["dist < 2", "angle > 90"])";
  place.Fail(io::Quoted(text) + ": " + io::Quoted(words.limit) +
             " is neither a number, as 1.5, nor a rule; " + advice);
}

}  // namespace

void CheckTables(Definition& level, std::span<const Node> sources) {
  for (const char* name : {"any", "dying"}) {
    const std::string cause =
        io::Quoted(name) + " has a fixed meaning; give the state another name";
    if (level.states.contains(name)) PlaceOf(sources, "state", name).Fail(cause);
  }
  for (auto& [name, rows] : level.tables) {
    const Node& place = PlaceOf(sources, "table", name);
    if (name == "classic" || name == "hunter")
      place.Fail("the table " + io::Quoted(name) + " is built in; give yours another name");
    if (rows.empty()) place.Fail("the table " + io::Quoted(name) + " has no rows");
    for (std::size_t n = 0; n < rows.size(); ++n) {
      const Node& row = Item(place, n);
      CheckState(rows[n].from, row, "from", level);
      CheckState(rows[n].to, row, "to", level);
      for (std::size_t k = 0; k < rows[n].when.size(); ++k)
        CheckCondition(rows[n].when[k], Item(Child(row, "when"), k));
    }
    if (rows[0].from == "any")
      Item(place, 0).Fail("an enemy starts in the first row's \"from\", so that cannot be \"any\"");
  }
}

}  // namespace level
