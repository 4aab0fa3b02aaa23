#include "lecture/explain.h"

#include <set>

#include "io/text.h"

namespace lecture {

constexpr int mostDecimals = 6;

std::string Fixed(Vec3 vector, int decimals) {
  return Fixed(vector.x, decimals) + ", " + Fixed(vector.y, decimals) + ", " +
         Fixed(vector.z, decimals);
}

std::string NameOf(const GameObject& object) {
  return std::string(object.GetType()) + ' ' + std::to_string(object.id);
}

std::string Explain(const Condition& condition, std::optional<double> value, const Rules& rules) {
  std::string name(condition.sense.name);
  if (!condition.threshold) return name;
  const double limit = condition.threshold(rules);
  const std::string unit = name == "angle" ? "°" : "";
  const std::string test =
      std::string{' ', condition.comparison, ' '} + io::NumberText(limit) + unit;
  if (!value) return name + test;

  // Rounding must not turn 3.98 < 4 into 4.0 < 4.
  int decimals = unit.empty() ? 1 : 0;
  while (decimals < mostDecimals && *value != limit &&
         Fixed(*value, decimals) == Fixed(limit, decimals)) {
    ++decimals;
  }
  return name + ' ' + Fixed(*value, decimals) + unit + test;
}

static std::string ExplainTransition(const Event& event, const World& world) {
  const Enemy* enemy = world.Find<Enemy>(event.id);
  if (enemy == nullptr) return std::string(event.to);
  std::string reasons;
  for (const Condition& condition : enemy->Table()[event.row].when) {
    // A sense that the new state has reset, such as a timer, no longer has the value that counted.
    std::optional<double> value;
    if (condition.Holds(*enemy, world.rules)) value = condition.sense.read(*enemy);
    reasons += (reasons.empty() ? "" : " and ") + Explain(condition, value, world.rules);
  }
  return reasons + ": " + std::string(event.to);
}

std::string Explain(const Event& event, const World& world) {
  const std::string who = std::string(event.type) + ' ' + std::to_string(event.id);
  switch (event.kind) {
    case Event::Kind::State: return who + " · " + ExplainTransition(event, world);
    case Event::Kind::Hit:
      return who + " hits " + std::string(event.target) + ' ' + std::to_string(event.other);
    case Event::Kind::Join: return who + " joins";
    case Event::Kind::Leave: return who + " leaves";
    default: return {};
  }
}

static std::string FieldText(const Field& field, int decimals) {
  if (const auto* truth = std::get_if<bool>(&field)) return *truth ? "true" : "false";
  if (const auto* whole = std::get_if<std::int64_t>(&field)) return std::to_string(*whole);
  if (const auto* number = std::get_if<double>(&field)) return Fixed(*number, decimals);
  if (const auto* vector = std::get_if<Vec3>(&field)) return Fixed(*vector, decimals);
  return std::string(std::get<std::string_view>(field));
}

// With those that every object has, which a class leaves out if they are no part of its hash.
static void AllFields(const GameObject& object, const FieldVisitor& visit) {
  std::set<std::string, std::less<>> listed;
  const auto once = [&](std::string_view name, const Field& field) {
    if (listed.emplace(name).second) visit(name, field);
  };
  object.Fields(once);
  object.GameObject::Fields(once);
}

std::vector<FieldChange> CompareFields(const GameObject* before, const GameObject& after) {
  std::vector<Field> old;
  if (before != nullptr)
    AllFields(*before, [&](auto, const Field& field) { old.push_back(field); });

  std::vector<FieldChange> fields;
  AllFields(after, [&](std::string_view name, const Field& field) {
    const Field& was = fields.size() < old.size() ? old[fields.size()] : field;
    int decimals = 2;
    while (was != field && decimals < mostDecimals &&
           FieldText(was, decimals) == FieldText(field, decimals)) {
      ++decimals;
    }
    // A change that is too small to print would only puzzle.
    const bool changed = FieldText(was, decimals) != FieldText(field, decimals);
    fields.push_back({std::string(name), changed ? FieldText(was, decimals) : "",
                      FieldText(field, changed ? decimals : 2)});
  });
  return fields;
}

}  // namespace lecture
