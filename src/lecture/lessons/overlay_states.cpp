// An enemy's state table, drawn twice: its thresholds on the ground, and its rows as a diagram.
#include <set>

#include "game/avatar.h"
#include "io/text.h"
#include "lecture/explain.h"
#include "lecture/lessons/overlay.h"

namespace lecture {

namespace {

// The values that a table compares one sense with.
std::set<double> ThresholdsOf(std::string_view sense, StateTable table, const Rules& rules) {
  std::set<double> limits;
  for (const Row& row : table) {
    for (const Condition& condition : row.when) {
      if (condition.sense.name == sense && condition.threshold)
        limits.insert(condition.threshold(rules));
    }
  }
  return limits;
}

// The states stand in a ring. Each arrow bears the number of its row.
void DrawStateDiagram(Board& board, Area area, StateTable table, const State& current) {
  std::vector<const State*> states;
  for (const Row& row : table) {
    for (const State* state : {&row.from, &row.to}) {
      if (std::ranges::count(states, state) == 0) states.push_back(state);
    }
  }
  const auto plateOf = [&](const State& state) {
    const double share = static_cast<double>(std::ranges::find(states, &state) - states.begin()) /
                         static_cast<double>(states.size());
    const Vec2 size = board.TagSize(&state == &anyLiving ? "any" : state.name);
    const Vec2 centre =
        area.At(0.5, 0.5) + Heading(360 * share - 150) * (area.size / 2.0 - Vec2(36, 14));
    return Area{centre - size / 2.0, size};
  };
  // Where a line from a plate's centre leaves it.
  const auto rim = [](Area plate, Vec2 way) {
    const Vec2 reach = (plate.size / 2.0 + 3.0) / max(abs(way), 1e-9);
    return plate.At(0.5, 0.5) + way * std::min(reach.x, reach.y);
  };

  std::vector<std::pair<Vec2, std::string>> numbers;
  for (int number = 1; const Row& row : table) {
    const Area from = plateOf(row.from), to = plateOf(row.to);
    const Vec2 way = Unit(to.At(0.5, 0.5) - from.At(0.5, 0.5)), aside = Vec2(-way.y, way.x) * 7.0;
    const Vec2 tail = rim(from, way) + aside, head = rim(to, -way) + aside;
    const bool open = &current != &dying && (&row.from == &current || &row.from == &anyLiving);
    board.Arrow(tail, head, open ? Ink::ember : Ink::ash, open ? 3 : 1.5);
    Vec2 place = mix(tail, head, 0.36) + aside * 0.6;
    while (std::ranges::count(numbers, place, &std::pair<Vec2, std::string>::first) > 0)
      place += way * 20.0;
    numbers.emplace_back(place, std::to_string(number++));
  }
  for (const auto& [place, number] : numbers) {
    board.Disc(place, 8.5, Ink::night);
    board.Text(place, number, {.align = Align::Centre, .room = 19});
  }
  for (const State* state : states) {
    const bool here = state == &current;
    board.Tag(plateOf(*state), state == &anyLiving ? "any" : state->name,
              here ? Ink::night : Ink::bone, here ? Ink::ember : lineInk);
  }
}

class StateLesson : public Overlay {
 public:
  void Arrange(Subject& /*subject*/, Shot& main) override {
    // From above, the wedges say more than the frustum, and trees would hide the enemies.
    constexpr double steep = -60;
    if (main.outside && Elevation(main.camera.lookAt - main.camera.eye) < steep) {
      main.frustum = main.debug.scenery = false;
    }
  }

  void Draw(const Subject& subject, Sketch& sketch) override {
    const Enemy* chosen = subject.ChosenEnemy();
    if (chosen == nullptr || !subject.shots.front().outside) return;
    for (const Enemy* enemy : subject.world.All<Enemy>()) {
      const Ink ink = enemy == chosen ? Ink::ember : Ink::bone;
      sketch.Label(enemy->position,
                   std::to_string(enemy->id) + ' ' + std::string(enemy->state->name), ink);
    }
    DrawThresholds(subject, chosen->Table(), sketch);
    for (const auto& object : subject.world.objects) {
      if (object->side == Side::Enemy && object->solid) sketch.Dot(object->position, Ink::blood, 6);
    }
    sketch.Ring(chosen->position, Ink::ember, 10);
  }

  void Fill(const Subject& subject, Panel& panel) override {
    const Enemy* enemy = subject.ChosenEnemy();
    if (enemy == nullptr) return panel.Text("There is no enemy to show.");
    const StateTable table = enemy->Table();
    constexpr double heightForEachRow = 10, leastHeight = 92;
    DrawStateDiagram(panel.board,
                     panel.Row(leastHeight + heightForEachRow * static_cast<double>(table.size())),
                     table, *enemy->state);

    const auto& marks = subject.timeline.Marks();
    const auto last = std::find_if(marks.rbegin(), marks.rend(), [&](const Timeline::Mark& mark) {
      return mark.kind == Event::Kind::State && mark.id == enemy->id &&
             mark.tick <= subject.world.tick;
    });
    panel.Heading(NameOf(*enemy) + " is in " + std::string(enemy->state->name));
    if (last != marks.rend() && last->text.ends_with(enemy->state->name)) {
      panel.Text("because " + last->text.substr(last->text.find("· ") + std::size("·")), Ink::ice);
    }
    if (enemy->state == &dying) return;
    panel.Heading("Its ways out");
    for (int number = 0; const Row& row : table) {
      ++number;
      if (&row.from != enemy->state && &row.from != &anyLiving) continue;
      std::string text = std::to_string(number) + "  ";
      for (const Condition& condition : row.when) {
        text += (&condition == row.when.data() ? "" : " and ") +
                Explain(condition, std::nullopt, subject.timeline.NextRules());
      }
      panel.Choice(row.when.empty() ? text + "at once" : text, row.to.name, false);
    }
    // The angle follows a turn that no tick has taken yet, as the wedges do.
    const Camera& eye = subject.eye.camera;
    const double angle =
        WrapAngle(Bearing(enemy->position - eye.eye) - Bearing(eye.lookAt - eye.eye));
    panel.Value("now",
                "dist " + Fixed(enemy->dist, 2) + "  angle " + Fixed(std::abs(angle), 0) + "°");
    ListSenses(*enemy, panel);
  }

 private:
  // The other senses that its ways out ask about, as they are now.
  static void ListSenses(const Enemy& enemy, Panel& panel) {
    std::set<std::string_view> listed = {"dist", "angle"};
    for (const Row& row : enemy.Table()) {
      if (&row.from != enemy.state) continue;
      for (const Condition& condition : row.when) {
        if (!listed.insert(condition.sense.name).second) continue;
        const double value = condition.sense.read(enemy);
        panel.Value(condition.sense.name,
                    condition.threshold ? Fixed(value, 2) : (value > 0 ? "yes" : "no"));
      }
    }
  }

  static void DrawThresholds(const Subject& subject, StateTable table, Sketch& sketch) {
    const Rules rules = subject.timeline.NextRules();
    const Vec3 avatar = Avatar::Of(subject.world).position;
    const double yaw = Bearing(subject.eye.camera.lookAt - subject.eye.camera.eye);
    const auto at = [&](double bearing, double dist) {
      return avatar + Vec3(Heading(bearing) * dist * Enemy::metresPerAiUnit, 0);
    };
    const std::set<double> rings = ThresholdsOf("dist", table, rules);
    std::set<double> wedges = ThresholdsOf("angle", table, rules);
    if (wedges.empty()) wedges = {campaign::gazeAngle(rules)};
    const double reach = rings.empty() ? rules.safeDist : *rings.rbegin();

    for (const double dist : rings) {
      std::vector<Vec3> ring;
      for (int bearing = 0; bearing <= 360; bearing += 5) ring.push_back(at(bearing, dist));
      sketch.Line(ring, Ink::bone, 2);
      sketch.Label(at(yaw - 125, dist), "dist " + io::NumberText(dist), Ink::bone, {1, 0.5});
    }
    for (const double angle : wedges) {
      constexpr double slices = 8;
      for (int n = 0; n < slices; ++n) {
        const auto edge = [&](int k) {
          return sketch.Project(at(yaw + angle * (2 * k / slices - 1), reach));
        };
        const auto tip = sketch.Project(avatar), one = edge(n), other = edge(n + 1);
        if (tip && one && other) sketch.board.Shape({*tip, *one, *other}, Ink::ice.Faded(0.16));
      }
      for (const double side : {-angle, angle})
        sketch.Line(avatar, at(yaw + side, reach), Ink::ice, 2);
      sketch.Label(at(yaw - angle, reach * 0.85), io::NumberText(angle) + "°", Ink::ice, {1, 0});
    }
    sketch.Arrow(avatar, at(yaw, reach / 3), Ink::ice);
  }
};

}  // namespace

const OverlayKind stateOverlay{.name = "fsm", .make = MakeOverlay<StateLesson>};

}  // namespace lecture
