#include "campaign/hunt/behaviour.h"

#include <locale>
#include <sstream>

#include "campaign/hunt/beast.h"
#include "campaign/tunables.h"

namespace campaign {

namespace {

struct SenseEntry {
  Sense yes, no;
};

template <auto member>
constexpr SenseEntry Entry(std::string_view name, std::string_view negated) {
  const auto opposite = [](const Enemy& e) { return ReadSense<Beast, member>(e) > 0 ? 0.0 : 1.0; };
  return {{name, ReadSense<Beast, member>}, {negated, opposite}};
}

constexpr std::array beastSenses = {
    Entry<&Beast::dist>("dist", "not dist"),
    Entry<&Beast::angle>("angle", "not angle"),
    Entry<&Beast::sight>("sight", "not sight"),
    Entry<&Beast::watched>("watched", "not watched"),
    Entry<&Beast::unwatched>("unwatched", "not unwatched"),
    Entry<&Beast::nerve>("nerve", "not nerve"),
    Entry<&Beast::inState>("time", "not time"),
    Entry<&Beast::done>("done", "not done"),
    Entry<&Beast::HealthShare>("health", "not health"),
    Entry<&Beast::hurt>("hurt", "not hurt"),
    Entry<&Beast::ready>("ready", "not ready"),
    Entry<&Beast::calm>("calm", "not calm"),
    Entry<&Beast::packRears>("pack_rears", "not pack_rears"),
    Entry<&Beast::packFreezes>("pack_freezes", "not pack_freezes"),
    Entry<&Beast::stunned>("stunned", "not stunned"),
    Entry<&Beast::lured>("lured", "not lured"),
};

State StateFor(std::string_view name, Move move) {
  switch (move) {
    case Move::Stand: return {name, Action::Stand, 0};
    case Move::Chase:
    case Move::Creep: return {name, Action::Run, 1};
    case Move::Flee: return {name, Action::Run, -1};
    case Move::Guard:
    case Move::Recoil: return {name, Action::Run, 0.5};
    case Move::Attack:
    case Move::Spit: return {name, Action::Attack, 2};
    case Move::Rear: return {name, Action::Rear, 2};
    case Move::Freeze: return {name, Action::Freeze, -1};
    case Move::Charge: return {name, Action::Charge, 1.5};
  }
  return {};
}

// In lower case, with single spaces between its words and none around them.
std::string Tidied(std::string_view text) {
  std::string tidy;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) tidy += (tidy.empty() ? "" : " ") + word;
  for (char& letter : tidy) letter = std::tolower(letter, std::locale::classic());
  return tidy;
}

}  // namespace

StateRecipes ShippedStates() {
  using enum Move;
  constexpr double guarded = 0.25;
  return {{"dont_care", {Stand}},
          {"chase", {Chase}},
          {"escape", {Flee}},
          {"attack", {Attack}},
          {"prowl", {.does = Creep, .distance = 0}},
          {"pain", {.does = Stand, .seconds = 0.35}},
          {"hunt", {.does = Creep, .damageTaken = guarded, .distance = 11}},
          {"guard", {.does = Guard, .damageTaken = guarded, .distance = 6}},
          {"rear", {.does = Rear, .damageTaken = guarded, .distance = 2.5, .speed = 14}},
          {"frozen", {.does = Freeze, .damageTaken = 4, .seconds = 2.4}},
          {"charge", {.does = Charge, .damageTaken = 2, .seconds = 0.4, .distance = 3.5}},
          {"recoil", {.does = Recoil, .damageTaken = guarded, .seconds = 1.5}},
          {"spit", {.does = Spit, .damageTaken = guarded}}};
}

std::optional<Sense> FindSense(std::string_view name) {
  for (const SenseEntry& entry : beastSenses) {
    if (entry.yes.name == name) return entry.yes;
    if (entry.no.name == name) return entry.no;
  }
  return std::nullopt;
}

std::vector<std::string> SenseNames() {
  std::vector<std::string> names;
  names.reserve(beastSenses.size());
  for (const SenseEntry& entry : beastSenses) names.emplace_back(entry.yes.name);
  return names;
}

ConditionWords::ConditionWords(std::string_view text) {
  const std::size_t from = std::min(text.find_first_of("<>=!"), text.size());
  const std::size_t to = std::min(text.find_first_not_of("<>=!", from), text.size());
  sense = Tidied(text.substr(0, from));
  comparison = text.substr(from, to - from);
  limit = Tidied(text.substr(to));
}

std::optional<Condition> ConditionWords::Parse() const {
  const std::optional<Sense> found = FindSense(sense);
  if (!found) return std::nullopt;
  if (comparison.empty()) return Condition{*found};
  if (comparison != "<" && comparison != ">") return std::nullopt;
  if (const Tunable* rule = FindTunable(limit))
    return Condition{*found, comparison[0], std::bind_front(&Tunable::Get, rule)};
  std::istringstream digits(limit);
  digits.imbue(std::locale::classic());
  double number = 0;
  if (!(digits >> number) || !digits.eof()) return std::nullopt;
  return Condition{*found, comparison[0], [number](const Rules& /*rules*/) { return number; }};
}

Behaviours::Behaviours(const StateRecipes& states, const TableRecipes& tables) {
  for (const auto& [name, recipe] : states) {
    auto& [key, made] = *states_.try_emplace(name).first;
    made = {StateFor(key, recipe.does), recipe};
  }
  const auto named = [&](const std::string& name) -> const State& {
    if (name == "any") return anyLiving;
    if (name == dying.name) return dying;
    return states_.at(name);
  };
  for (const auto& [name, recipes] : tables) {
    std::vector<Row>& rows = tables_[name];
    rows.push_back({anyLiving, {{healthIsGone}}, dying});
    for (const RowRecipe& recipe : recipes) {
      rows.push_back({named(recipe.from), {}, named(recipe.to)});
      for (const std::string& text : recipe.when)
        rows.back().when.push_back(ConditionWords(text).Parse().value());
    }
  }
}

const StateRecipe& Behaviours::RecipeOf(const State& state) {
  static const StateRecipe ofDying;
  return &state == &dying ? ofDying : static_cast<const MadeState&>(state).recipe;
}

}  // namespace campaign
