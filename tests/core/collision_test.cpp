// The swept tests: sphere against sphere, ray against ground, and bullets in the world.
#include <cmath>
#include <iomanip>
#include <set>
#include <sstream>

#include "catch.h"
#include "ground.h"
#include "stage.h"

namespace {

constexpr std::nullopt_t miss = std::nullopt;

std::string Text(Vec3 v) {
  std::ostringstream text;
  text << std::setprecision(10) << '(' << v.x << ", " << v.y << ", " << v.z << ')';
  return text.str();
}

std::string Text(std::optional<double> t) {
  return t ? "a hit at " + std::to_string(*t) : "a miss";
}

void CheckContact(std::optional<double> actual, std::optional<double> expected) {
  INFO("expected " << Text(expected) << ", but got " << Text(actual));
  CHECK(actual.has_value() == expected.has_value());
  if (actual && expected) CHECK(*actual == Approx(*expected).margin(1e-9));
}

void CheckSweep(const Sphere& a, const Sphere& b, double dt, std::optional<double> expected) {
  INFO("a sphere at " << Text(a.centre) << ", velocity " << Text(a.velocity) << ", radius "
                      << a.radius);
  INFO("and one at " << Text(b.centre) << ", velocity " << Text(b.velocity) << ", radius "
                     << b.radius);
  INFO("over " << dt << " s");
  CheckContact(SweepSpheres(a, b, dt), expected);
  CheckContact(SweepSpheres(b, a, dt), expected);
}

void CheckRay(const HeightField& ground, Vec3 from, Vec3 to, std::optional<double> expected) {
  INFO("a ray from " << Text(from) << " to " << Text(to));
  CheckContact(ground.Intersect({from, to - from}), expected);
}

// 21 by 21 samples, 1 m apart, flat but for a ridge 10 m high along x = 0.
HeightField Ridge() {
  return GroundOf(21, 21, {20, 20}, [](int i, int) { return i == 10 ? 10 : 0; });
}

// An enemy far from the avatar, so that it stands still, and no gravity.
Level ShootingRange() {
  Level level;
  level.rules.gravity = 0;
  level.avatar.position = {0, 200};
  level.enemies = {{{30, 0}}};
  return level;
}

}  // namespace

// Spheres are written {centre, velocity, radius}.

TEST_CASE("Spheres meet when the gap between their surfaces has closed", "[collision][sweep]") {
  CheckSweep({{0, 0, 0}, {10, 0, 0}, 1}, {{8, 0, 0}, {0, 0, 0}, 2}, 1, 0.5);
  CheckSweep({{0, 0, 0}, {0, 0, 3}, 1}, {{0, 0, 10}, {0, 0, -1}, 1}, 5, 2.0);
  CheckSweep({{0, 3, 0}, {2, 0, 0}, 1}, {{10, 0, 0}, {0, 0, 0}, 4}, 5, 3.0);  // a 3-4-5 triangle
}

TEST_CASE("Spheres that only touch in passing do meet", "[collision][sweep]") {
  CheckSweep({{0, 2, 0}, {8, 0, 0}, 1}, {{4, 0, 0}, {0, 0, 0}, 1}, 1, 0.5);
  CheckSweep({{0, 2.001, 0}, {8, 0, 0}, 1}, {{4, 0, 0}, {0, 0, 0}, 1}, 1, miss);
}

TEST_CASE("Spheres that touch or overlap at the start meet at once", "[collision][sweep]") {
  CheckSweep({{0, 0, 0}, {1, 0, 0}, 1}, {{2, 0, 0}, {0, 0, 0}, 1}, 1, 0.0);
  CheckSweep({{0, 0, 0}, {5, 0, 0}, 1}, {{1, 0, 0}, {0, 0, 0}, 1}, 1, 0.0);
  CheckSweep({{0, 0, 0}, {-5, 0, 0}, 1}, {{1, 0, 0}, {0, 0, 0}, 1}, 1, 0.0);
  CheckSweep({{0, 0, 0}, {0, 0, 0}, 1}, {{1, 0, 0}, {0, 0, 0}, 1}, 1, 0.0);
}

TEST_CASE("Spheres that recede never meet", "[collision][sweep]") {
  CheckSweep({{0, 0, 0}, {-10, 0, 0}, 1}, {{3, 0, 0}, {0, 0, 0}, 1}, 100, miss);
  CheckSweep({{0, 0, 0}, {10, 0, 0}, 1}, {{3, 0, 0}, {11, 0, 0}, 1}, 100, miss);
  CheckSweep({{0, 0, 0}, {10, 0, 0}, 1}, {{3, 0, 0}, {9, 0, 0}, 1}, 100, 1.0);  // this one gains
}

TEST_CASE("Spheres with equal velocities keep their distance", "[collision][sweep]") {
  CheckSweep({{0, 0, 0}, {7, 1, 0}, 1}, {{3, 0, 0}, {7, 1, 0}, 1}, 100, miss);
  CheckSweep({{0, 0, 0}, {7, 1, 0}, 1}, {{1, 0, 0}, {7, 1, 0}, 1}, 100, 0.0);
}

TEST_CASE("A crossing target is hit where it will be, not where it was", "[collision][sweep]") {
  const Sphere bullet{{0, 0, 0}, {8, 0, 0}, 0.25};
  CheckSweep(bullet, {{8, -6, 0}, {0, 6, 0}, 0.75}, 2, 0.9);  // 10 m apart, closing at 10 m/s
  CheckSweep(bullet, {{8, 0, 0}, {0, 6, 0}, 0.75}, 2, miss);
}

TEST_CASE("A hit just after the step belongs to the next step", "[collision][sweep]") {
  const Sphere bullet{{0, 0, 0}, {16, 0, 0}, 1}, target{{6, 0, 0}, {0, 0, 0}, 1};
  CheckSweep(bullet, target, 0.249, miss);
  CheckSweep(bullet, target, 0.25, 0.25);
}

TEST_CASE("A ray meets flat ground at the fraction that its heights give", "[collision][ray]") {
  const HeightField ground = GroundOf({{2, 2, 2}, {2, 2, 2}}, {40, 20});
  CheckRay(ground, {-15, -5, 5}, {15, 5, -7}, 0.25);
  CheckRay(ground, {-15, -5, 5}, {15, 5, 2}, 1.0);
  CheckRay(ground, {-15, -5, 5}, {15, 5, 2.001}, miss);
  CheckRay(ground, {0, 0, 3}, {1, 1, 9}, miss);
  CheckRay(ground, {3, 3, 1}, {4, 4, 9}, 0.0);  // it starts below
  CheckRay(ground, {3, 3, 1}, {3, 3, 1}, 0.0);
  CheckRay(ground, {3, 3, 3}, {3, 3, 3}, miss);
}

TEST_CASE("Only the part of a ray over the map counts", "[collision][ray]") {
  const HeightField ground = GroundOf({{2, 2}, {2, 2}}, {20, 20});
  CheckRay(ground, {-30, 0, 1}, {10, 0, 1}, 0.5);  // it enters from the side, below the ground
  CheckRay(ground, {0, 30, 1}, {0, 10, 1}, 1.0);   // it just reaches the edge
  CheckRay(ground, {11, 0, 9}, {11, 0, -9}, miss);
  CheckRay(ground, {0, 0, 5}, {40, 0, -3}, miss);   // it would come down beyond the edge
  CheckRay(ground, {-30, 5, 1}, {5, 30, 1}, miss);  // it passes a corner
}

TEST_CASE("A ray straight down lands on every vertex and every edge", "[collision][ray]") {
  Random random(2);
  const HeightField ground = RoughGround(6, 4, {10, 9}, random);
  for (int i = 0; i <= 2 * 5; ++i) {
    for (int j = 0; j <= 2 * 3; ++j) {
      // Half way between samples, the height is the mean of those on either side.
      const double x = -5 + i, y = -4.5 + 1.5 * j;
      const double z =
          (ground.Sample(i / 2, j / 2) + ground.Sample((i + 1) / 2, j / 2) +
           ground.Sample(i / 2, (j + 1) / 2) + ground.Sample((i + 1) / 2, (j + 1) / 2)) /
          4;
      CheckRay(ground, {x, y, 50}, {x, y, -50}, (50 - z) / 100);
    }
  }
}

TEST_CASE("A ray along a grid line, or along the map's edge, is not lost", "[collision][ray]") {
  const HeightField ground = Ridge();
  for (const double y : {-10, -3, 0, 10}) {
    CheckRay(ground, {-10, y, 5}, {10, y, 5}, 9.5 / 20);
    CheckRay(ground, {10, y, 5}, {-10, y, 5}, 9.5 / 20);
  }
  CheckRay(ground, {0, -10, 14}, {0, 10, 6}, 0.5);     // along the crest
  CheckRay(ground, {-8, -8, 5}, {8, 8, 5}, 7.5 / 16);  // through the vertices
}

TEST_CASE("A ridge one sample wide stops a ray that only clips its crest", "[collision][ray]") {
  CheckRay(Ridge(), {-9.3, 1, 9.99}, {9.7, 2, 9.99}, 9.299 / 19);
  CheckRay(Ridge(), {-9.3, 1, 10.01}, {9.7, 2, 10.01}, miss);
}

TEST_CASE("A ray can go into and out of the ground within one cell", "[collision][ray]") {
  // Along the diagonal y = -x this saddle is the hump z = 4 - 4 x², which reaches 3 at x = ±0.5.
  const HeightField ground = GroundOf({{0, 8}, {8, 0}}, {2, 2});
  CheckRay(ground, {-1, 1, 3}, {1, -1, 3}, 0.25);
  CheckRay(ground, {-1, 1, 4.01}, {1, -1, 4.01}, miss);
}

TEST_CASE("The ray test agrees with creeping along the ray in tiny steps", "[collision][ray]") {
  Random random(3);
  const Vec2 size(70, 33);
  const HeightField ground = RoughGround(36, 23, size, random);
  const auto overMap = [&](Vec3 p) { return abs(Vec2(p)) == min(abs(Vec2(p)), size / 2.0); };
  int hits = 0;
  for (int trial = 0; trial < 600; ++trial) {
    const Vec3 from = random.Around(Vec3(0, 0, 10), Vec3(40, 20, 8));
    const Ray ray{from, random.Around(Vec3(0), Vec3(50, 30, 12) / (1.0 + trial % 4))};
    const auto t = ground.Intersect(ray);
    INFO("a ray from " << Text(ray.from) << " to " << Text(ray.At(1)) << " gave " << Text(t));

    // Nothing before the hit is underground, and the hit itself is not in the air.
    double deepest = 0;
    for (int step = 0; step < 2000 * t.value_or(1); ++step) {
      const Vec3 p = ray.At(step / 2000.0);
      if (overMap(p)) deepest = std::max(deepest, ground.Height(p.x, p.y) - p.z);
    }
    REQUIRE(deepest < 1e-7);
    if (t) REQUIRE(ray.At(*t).z <= ground.Under(ray.At(*t)).z + 1e-7);
    hits += t.has_value();
  }
  CHECK(hits > 100);
  CHECK(hits < 500);
}

TEST_CASE("A short ray finds the hit that a long one along the same line finds",
          "[collision][ray]") {
  Random random(5);
  const HeightField ground = RoughGround(65, 65, Vec2(64), random);
  constexpr double longer = 16;
  int hits = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    const Vec3 from =
        ground.Under(random.Around(Vec2(0), Vec2(27))) + upward * random.Between(0, 9);
    const Vec3 step = random.Around(Vec3(0), Vec3(4, trial % 5 == 0 ? 0 : 4, 6));
    const double soon = ground.Intersect({from, step}).value_or(1);
    const double late = longer * ground.Intersect({from, step * longer}).value_or(1);
    INFO("a ray from " << Text(from) << " to " << Text(from + step));
    REQUIRE(soon == Approx(std::min(late, 1.0)).margin(1e-7));
    hits += soon < 1;
  }
  CHECK(hits > 4000);
  CHECK(hits < 16000);
}

TEST_CASE("The broad phase finds exactly the boxes that testing them all finds", "[collision]") {
  Random random(4);
  const auto randomBox = [&](double spread, double reach) {
    const Vec3 centre = random.Around(Vec3(0), Vec3(spread, spread, 3));
    const Vec3 step = random.Around(Vec3(0), Vec3(reach));
    return Box::Swept(centre, random.Between(0.1, 2), step);
  };
  for (const double spread : {5.0, 60.0, 900.0}) {
    std::vector<Box> entries(300);
    for (Box& entry : entries) entry = randomBox(spread, 1);
    const BroadPhase grid(entries);
    for (int trial = 0; trial < 200; ++trial) {
      const Box box = randomBox(spread, trial % 10 == 0 ? 500 : 5);
      std::multiset<int> expected, actual;
      for (int item = 0; const Box& other : entries) {
        const bool apart =
            max(box.low, other.low) != min(max(box.low, other.low), min(box.high, other.high));
        if (!apart) expected.insert(item);
        ++item;
      }
      grid.Query(box, [&](int item) { actual.insert(item); });
      INFO("the box from " << Text(box.low) << " to " << Text(box.high));
      REQUIRE(actual == expected);
    }
  }
}

TEST_CASE("The broad phase finds boxes that only touch, and answers one without bounds",
          "[collision]") {
  Random random(6);
  const auto randomBoxes = [&](int count, double spread, double reach) {
    std::vector<Box> boxes(count);
    for (Box& box : boxes) {
      const Vec3 centre = random.Around(Vec3(0), Vec3(spread, spread, 3));
      box = Box::Swept(centre, random.Between(0.1, 2), random.Around(Vec3(0), Vec3(reach)));
    }
    return boxes;
  };
  const int count = GENERATE(0, 1, 5, 700);
  const double spread = GENERATE(0.0, 8.0, 90.0, 900.0), reach = GENERATE(0.0, 4.0, 300.0);
  const std::vector<Box> entries = randomBoxes(count, spread, 1);
  std::vector<Box> boxes = randomBoxes(300, spread, reach);
  boxes.push_back({Vec3(-boundless), Vec3(boundless)});
  // Boxes that only just touch an entry, at either corner.
  for (const Box& box : entries) {
    boxes.push_back(boxes.size() % 2 == 0 ? Box{box.high, box.high + 1.0}
                                          : Box{box.low - 1.0, box.low});
  }

  const BroadPhase grid(entries);
  std::size_t found = 0, overlaps = 0;
  for (const Box& box : boxes) {
    grid.Query(box, [&](int /*item*/) { ++found; });
    for (const Box& entry : entries) overlaps += entry.Overlaps(box);
  }
  INFO(count << " boxes within " << spread << " m, asked with a reach of " << reach << " m");
  CHECK(found == overlaps);
}

TEST_CASE("A capsule is hit on its side and its cap, and missed past its shoulder",
          "[collision][sweep]") {
  const auto shoot = [](Vec3 from, Vec3 step) {
    return IntersectCapsule({from, step}, {0, 0, 0}, 4, 1);
  };
  CheckContact(shoot({-5, 0, 2}, {10, 0, 0}), 0.4);
  CheckContact(shoot({0, 0, 9}, {0, 0, -10}), 0.5);
  CheckContact(shoot({-5, 0, 3.6}, {10, 0, 0}), 0.42);
  CheckContact(shoot({-5, 0.9, 3.6}, {10, 0, 0}), miss);
}

TEST_CASE("The same fast shot hits at every tick rate from 10 to 1000", "[collision]") {
  Level level = ShootingRange();
  level.bullets = {{{0, 0, 1.5}, {900, 0, 0}}};
  const double contact = 30 - EnemyKind().radius - WeaponKind().radius;
  for (int rate = 10; rate <= 1000; ++rate) {
    level.rules.tickRate = rate;
    World world = ClassicWorld(level);
    const auto hits = Play(world, 0.1);
    INFO("at " << rate << " ticks a second");
    REQUIRE(hits.size() == 1);
    REQUIRE(hits[0].target == "enemy");
    REQUIRE(hits[0].point.x == Approx(contact));
  }
}

TEST_CASE("The discrete test lets that shot tunnel through, but stops a slow one", "[collision]") {
  Level level = ShootingRange();
  level.rules.swept = 0;
  level.bullets = {{{7, 0, 1.5}, {900, 0, 0}}};  // its steps end at x = 22 and x = 37
  World fast = ClassicWorld(level);
  CHECK(Play(fast, 2).empty());

  level.bullets[0].velocity.x = 20;
  World slow = ClassicWorld(level);
  CHECK(Play(slow, 2).size() == 1);
}

TEST_CASE("Of two targets in one step, the nearer is hit", "[collision]") {
  Level level = ShootingRange();
  level.enemies = {{{40, 0}}, {{30, 0}}, {{50, 0}}};
  level.bullets = {{{0, 0, 1.5}, {6000, 0, 0}}};
  World world = ClassicWorld(level);
  const Id nearer = All<Enemy>(world)[1]->id;
  const auto hits = Play(world, 0.1);
  REQUIRE(hits.size() == 1);
  CHECK(hits[0].other == nearer);
}

TEST_CASE("A hill shelters what stands behind it", "[collision]") {
  Level level = ShootingRange();
  level.ground = std::make_shared<HeightField>(
      GroundOf(101, 2, {100, 500}, [](int i, int) { return i == 70 ? 4 : 0; }));
  level.bullets = {{{0, 0, 2}, {6000, 0, 0}}};
  World world = ClassicWorld(level);
  const auto hits = Play(world, 0.1);
  REQUIRE(hits.size() == 1);
  CHECK(hits[0].target == "terrain");
  CHECK(hits[0].point.x == Approx(19.5));
}

TEST_CASE("A bullet passes through its own shooter", "[collision]") {
  Level level;
  level.avatar.pitch = -89;  // through its own body, into the ground
  World world = ClassicWorld(level);
  Command fire = Idle(world);
  fire.fire = true;
  const auto hits = Play(world, 0.1, Event::Kind::Hit, fire);
  REQUIRE(hits.size() == 1);
  CHECK(hits[0].target == "terrain");
  CHECK(Avatar::Of(world).health == 100);
}
