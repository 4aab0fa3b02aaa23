// Attempts at the whole of creature.h: a statue, which freezes while it is watched.
#include "game/avatar.h"
#include "game/enemy.h"

inline constexpr State watched{"watched", Action::Freeze, 0};

class Creature : public Enemy {
 public:
  using Enemy::Enemy;

  static EnemyKind Kind() {
    if (Mistake("too tough")) return {.health = 500};
    return {.health = Way("a tough one") ? 100.0 : 1.0, .speed = Mistake("too fast") ? 30.0 : 8.0};
  }

  StateTable Table() const override {
    if (Mistake("the stalker again")) return ClassicTable();
    static const std::vector<Row> rows = [] {
      const auto at = [](double limit) { return [=](const Rules&) { return limit; }; };
      const Sense dist{"dist", [](const Enemy& e) { return e.dist; }};
      const Sense angle{"angle", [](const Enemy& e) { return e.angle; }};
      const Sense time{"time", [](const Enemy& e) { return e.inState; }};
      const Sense dead{"dead", [](const Enemy& e) { return e.health <= 0 ? 1.0 : 0.0; }};
      std::vector<Row> rows;
      for (const State* state : {&dontCare, &chase, &attack, &watched}) {
        if (state == &watched && Mistake("immortal in its own state")) continue;
        rows.push_back({*state, {{dead}}, dying});
      }
      rows.push_back({dontCare, {}, chase});
      if (Mistake("blind to the avatar's eyes")) {
        rows.push_back({chase, {{time, '>', at(1)}}, watched});
        rows.push_back({watched, {{time, '>', at(1)}}, chase});
      } else {
        rows.push_back({chase, {{angle, '<', at(Mistake("never entered") ? -1 : 30)}}, watched});
        const double back = Mistake("flickers") ? -1 : 45;
        if (!Mistake("never left")) rows.push_back({watched, {{angle, '>', at(back)}}, chase});
      }
      if (!Mistake("harmless")) rows.push_back({chase, {{dist, '<', at(1)}}, attack});
      rows.push_back({attack, {{dist, '>', at(1.2)}}, chase});
      return rows;
    }();
    return rows;
  }

 protected:
  Vec2 Act(World& world, double dt) override {
    if (state != &watched) return Enemy::Act(world, dt);
    const double bearing = Bearing(position - Avatar::Of(world).position);
    if (Way("one that circles out of sight")) return Heading(bearing + 90) * 15.0;
    if (Way("one that dodges")) return Heading(world.RandomFor(id).Between(0, 360)) * 9.0;
    if (Mistake("rand()")) return Heading(std::rand() % 360) * 9.0;
    return Vec2(0);
  }
};
