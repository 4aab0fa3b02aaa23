// What an enemy senses, how a row of a table is chosen, and what the classic table says.
#include "stage.h"
#include "vectors.h"

namespace {

// An enemy whose senses a test can call, and whose mind it can set.
struct Subject : Enemy {
  explicit Subject(const World& world) : Enemy(world, "stalker", {5, 5}) {}
  using Enemy::Perceive;
};

// The avatar stands at (100, -50, 0), and looks along `yaw`.
Subject Sensing(Vec3 place, double yaw) {
  const World world = ClassicWorld({.avatar = {.position = {100, -50}, .yaw = yaw, .pitch = 30}});
  Subject enemy(world);
  enemy.position = place;
  enemy.dist = enemy.angle = -1;
  enemy.Perceive(world, 1.0 / 60);
  return enemy;
}

void CheckDist(Vec3 place, double expected) {
  INFO("the avatar is at (100, -50, 0), and the enemy at " << Coordinates(place));
  CHECK(Sensing(place, 0).dist == Approx(expected).margin(1e-4));
}

void CheckAngle(Vec3 place, double yaw, double expected) {
  INFO("the avatar is at (100, -50, 0) with yaw " << yaw << ", and the enemy at "
                                                  << Coordinates(place));
  CHECK(Sensing(place, yaw).angle == Approx(expected).margin(0.05));
}

struct Situation {
  const State& state;
  double dist, angle;
  bool hit = false;
};

// The number of the row that fires, or -1.
int RowIn(StateTable table, Situation now, const Rules& rules = {}) {
  const World world = ClassicWorld({});
  Subject enemy(world);
  enemy.state = &now.state, enemy.dist = now.dist, enemy.angle = now.angle;
  if (now.hit) enemy.health = 0;
  const std::optional<int> row = FirstMatch(table, enemy, rules);
  if (row) REQUIRE(*row >= 0);
  if (row) REQUIRE(*row < std::ssize(table));
  return row.value_or(-1);
}

void CheckNext(Situation now, const State& expected, const Rules& rules = {}) {
  INFO("in " << now.state.name << ", with dist " << now.dist << " and angle " << now.angle
             << (now.hit ? ", hit by a bullet" : ""));
  const int row = RowIn(ClassicTable(), now, rules);
  const State& next = row < 0 ? now.state : ClassicTable()[row].to;
  CHECK(std::string(next.name) == std::string(expected.name));
}

// A table for testing FirstMatch, which has nothing to do with the classic one.
constexpr State asleep{"asleep", Action::Stand, 0}, awake{"awake", Action::Stand, 0};
constexpr State grazing{"grazing", Action::Stand, 0};

Condition Nearer(double limit) {
  return {{"dist", [](const Enemy& it) { return it.dist; }}, '<', [=](auto&) { return limit; }};
}

Condition Wider(double limit) {
  return {{"angle", [](const Enemy& it) { return it.angle; }}, '>', [=](auto&) { return limit; }};
}

}  // namespace

TEST_CASE("Distance is in units of 10 m, as on a map", "[ai][senses]") {
  CheckDist({130, -10, 0}, 5);
  CheckDist({94, -58, 0}, 1);
  CheckDist({100, -30, 15}, 2);
}

TEST_CASE("The angle is 0 ahead of the avatar, and 180 behind", "[ai][senses]") {
  CheckAngle({120, -50, 0}, 0, 0);
  CheckAngle({80, -50, 0}, 0, 180);
  CheckAngle({100, -30, 15}, 90, 0);
  CheckAngle({107, -43, 0}, 45, 0);
}

TEST_CASE("Left and right give the same angle", "[ai][senses]") {
  CheckAngle({110, -40, 0}, 0, 45);
  CheckAngle({110, -60, 0}, 0, 45);
  CheckAngle({90, -60, 0}, 0, 135);
  CheckAngle({110, -50, 0}, 70, 70);
}

TEST_CASE("The angle goes the short way round", "[ai][senses]") {
  CheckAngle({90, -60, 0}, 170, 55);
  CheckAngle({90, -40, 0}, -170, 55);
  CheckAngle({100, -60, 0}, 135, 135);
}

// A situation is written {state, dist, angle}.

TEST_CASE("A row fires only from its own state", "[ai][match]") {
  const std::vector<Row> table = {{asleep, {Nearer(2)}, awake}, {awake, {Nearer(2)}, grazing}};
  CHECK(RowIn(table, {asleep, 1, 0}) == 0);
  CHECK(RowIn(table, {awake, 1, 0}) == 1);
  CHECK(RowIn(table, {grazing, 1, 0}) == -1);
  CHECK(RowIn({}, {asleep, 1, 0}) == -1);
}

TEST_CASE("A row fires when all its conditions hold, or it has none", "[ai][match]") {
  const std::vector<Row> table = {{asleep, {Nearer(2), Wider(90)}, awake}, {awake, {}, grazing}};
  CHECK(RowIn(table, {asleep, 1, 100}) == 0);
  CHECK(RowIn(table, {asleep, 1, 80}) == -1);
  CHECK(RowIn(table, {asleep, 3, 100}) == -1);
  CHECK(RowIn(table, {awake, 3, 80}) == 1);
}

TEST_CASE("Of the rows that match, the first wins", "[ai][match]") {
  const std::vector<Row> table = {
      {asleep, {Nearer(1)}, awake}, {asleep, {Nearer(3)}, grazing}, {asleep, {Nearer(5)}, awake}};
  CHECK(RowIn(table, {asleep, 0.5, 0}) == 0);
  CHECK(RowIn(table, {asleep, 2, 0}) == 1);
  CHECK(RowIn(table, {asleep, 4, 0}) == 2);
}

TEST_CASE("A row from anyLiving fires in every state but dying", "[ai][match]") {
  const std::vector<Row> table = {{awake, {Nearer(1)}, asleep}, {anyLiving, {Nearer(2)}, grazing}};
  CHECK(RowIn(table, {asleep, 0.5, 0}) == 1);
  CHECK(RowIn(table, {awake, 0.5, 0}) == 0);
  CHECK(RowIn(table, {awake, 1.5, 0}) == 1);
  CHECK(RowIn(table, {awake, 3, 0}) == -1);
  CHECK(RowIn(table, {dying, 0.5, 0}) == -1);
}

TEST_CASE("A calm stalker nearby flees a stare, and hunts a turned back", "[ai][rows]") {
  CheckNext({dontCare, 3.9, 39}, escape);
  CheckNext({dontCare, 3.9, 41}, dontCare);
  CheckNext({dontCare, 3.9, 59}, dontCare);
  CheckNext({dontCare, 3.9, 61}, chase);
  CheckNext({dontCare, 0.5, 180}, chase);
  CheckNext({dontCare, 4.1, 0}, dontCare);
  CheckNext({dontCare, 4.1, 180}, dontCare);
}

TEST_CASE("A fleeing stalker stops only when it is safe", "[ai][rows]") {
  CheckNext({escape, 6.1, 0}, dontCare);
  CheckNext({escape, 5.9, 0}, escape);
  CheckNext({escape, 0.5, 180}, escape);
}

TEST_CASE("A glare turns a chase, even at the last moment", "[ai][rows]") {
  CheckNext({chase, 3, 19}, escape);
  CheckNext({chase, 3, 21}, chase);
  CheckNext({chase, 9, 180}, chase);
  CheckNext({chase, 0.9, 19}, escape);
}

TEST_CASE("A stalker attacks while it is in range, whoever looks", "[ai][rows]") {
  CheckNext({chase, 1.1, 180}, chase);
  CheckNext({chase, 0.9, 180}, attack);
  CheckNext({attack, 0.9, 0}, attack);
  CheckNext({attack, 1.1, 180}, chase);
  CheckNext({attack, 1.1, 0}, chase);
}

TEST_CASE("A hit kills a stalker, whatever else it was about to do", "[ai][rows]") {
  for (const State* state : {&dontCare, &escape, &chase, &attack}) {
    for (const double dist : {0.5, 3.0, 7.0}) {
      CheckNext({*state, dist, 0, true}, dying);
      CheckNext({*state, dist, 180, true}, dying);
    }
  }
}

TEST_CASE("The classic table takes its thresholds from the rules", "[ai][rows]") {
  Rules rules;
  rules.noticeDist = 40, rules.safeDist = 60, rules.attackDist = 10;
  rules.stareAngle = 100, rules.awayAngle = 150, rules.glareAngle = 80;
  INFO("with the distances 40, 60 and 10, and the angles 100, 150 and 80");
  CheckNext({dontCare, 39, 99}, escape, rules);
  CheckNext({dontCare, 39, 149}, dontCare, rules);
  CheckNext({dontCare, 39, 151}, chase, rules);
  CheckNext({escape, 59, 0}, escape, rules);
  CheckNext({chase, 20, 79}, escape, rules);
  CheckNext({chase, 9, 180}, attack, rules);
  CheckNext({attack, 9, 180}, attack, rules);
}
