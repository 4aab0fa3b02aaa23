#include "lecture/panels/inspector.h"

#include "lecture/explain.h"

namespace lecture {

void ListObjects(Panel& panel, const Moment& moment, Id& selected, bool reveal) {
  const World& world = moment.after;
  std::vector<std::pair<const GameObject*, std::string_view>> rows;
  for (const auto& object : world.objects) {
    const bool joined = moment.before.Find(object->id) == nullptr;
    const bool other = object->id == moment.step.other;
    rows.emplace_back(&*object, !object->alive ? "leaving"
                                : joined       ? "joined"
                                : other        ? "other"
                                               : "");
  }
  for (const auto& object : world.joining) rows.emplace_back(&*object, "joining");
  for (const auto& object : moment.before.objects) {
    if (world.Find(object->id) == nullptr) rows.emplace_back(&*object, "left");
  }
  // What is owned stands under its owner.
  std::ranges::stable_sort(rows, {}, [](const auto& row) {
    return row.first->owner == nobody ? row.first->id : row.first->owner;
  });

  for (const auto& [object, note] : rows) {
    const std::string indent = object->owner == nobody ? "    " : "         ";
    const bool chosen = object->id == selected;
    if (panel.Choice(indent + NameOf(*object), note, chosen)) selected = object->id;
    const Vec2 left = panel.LastRow().At(0, 0.5);
    const Ink ink = chosen ? Ink::night : Ink::bone;
    if (object->id == moment.step.object) {
      panel.board.Shape({left + Vec2(0, -8), left + Vec2(14, 0), left + Vec2(0, 8)}, ink);
    }
    if (object->owner != nobody) {
      panel.board.Line(std::array{left + Vec2(27, -10), left + Vec2(27, 1), left + Vec2(41, 1)},
                       ink, 1.5);
    }
    if (reveal && chosen) panel.ScrollToLastRow();
  }
}

void ListFields(Panel& panel, const Moment& moment, Id selected) {
  const GameObject *before = moment.before.Find(selected), *after = moment.after.Find(selected);
  for (const auto& joining : moment.after.joining) {
    if (joining->id == selected) after = &*joining;
  }
  if (after == nullptr) after = before;
  if (after == nullptr) return panel.Text("Click an object, in the list or in the picture.");

  std::vector<FieldChange> fields = CompareFields(before, *after);
  const auto same = std::stable_partition(
      fields.begin(), fields.end(), [](const FieldChange& field) { return !field.before.empty(); });
  // A new state or a flipped flag is rarer news than a number that has moved on.
  std::stable_partition(fields.begin(), same, [](const FieldChange& field) {
    return field.after.find_first_of("0123456789") == std::string::npos;
  });
  const std::string by = moment.step.station == Station::Idle ? "this tick" : "this call";
  panel.Heading(NameOf(*after) + ": " + by +
                (same == fields.begin() ? " changed nothing" : " changed"));
  for (const FieldChange& field : fields) {
    constexpr std::size_t longestOnOneLine = 22;
    if (field.before.empty()) {
      if (&field == &*same && same != fields.begin()) panel.Heading("and left alone");
      panel.Value(field.name, field.after, Ink::ash);
    } else if (field.before.size() + field.after.size() <= longestOnOneLine) {
      panel.Value(field.name, field.before + " → " + field.after, Ink::ice);
    } else {
      panel.Value(field.name, field.before, Ink::ice);
      panel.Value("", "→ " + field.after, Ink::ice);
    }
  }
}

Knob KnobOf(const campaign::Tunable& tunable, const Rules& rules) {
  const std::string name(tunable.name);
  if (tunable.member == &Rules::swept)
    return Knob::Switch(name, "Swept, not discrete", rules.swept != 0);
  // The track bends so that the usual value lies about a third of the way along it.
  const double usual = (tunable.Get(Rules()) - tunable.low) / (tunable.high - tunable.low);
  return {.name = name,
          .value = tunable.Get(rules),
          .low = tunable.low,
          .high = tunable.high,
          .step = 0,
          .curve = std::max(std::log(usual) / std::log(1.0 / 3), 1.0)};
}

void EditRule(Panel& panel, Transport& transport, const campaign::Tunable& tunable) {
  Knob knob = KnobOf(tunable, transport.timeline.NextRules());
  if (panel.Edit(knob)) transport.Change(tunable, knob.value);
}

}  // namespace lecture
