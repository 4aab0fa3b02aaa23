// The classic game: the loop, the world, the avatar, the state table, bullets and waves.
#include <cmath>
#include <numbers>
#include <set>

#include "catch.h"
#include "engine/game_loop.h"
#include "game/explosion.h"
#include "game/sky.h"
#include "game/terrain.h"
#include "game/weapon.h"
#include "ground.h"
#include "namespaces.h"
#include "replay/hash.h"
#include "stage.h"

namespace {

// The state that an enemy in `from` is in one tick later, at this distance and angle.
std::string NextState(const State& from, double dist, double angle, bool hit = false) {
  Level level;
  level.enemies = {{Heading(angle) * (dist * 10)}};
  World world = ClassicWorld(level);
  Enemy& enemy = *All<Enemy>(world)[0];
  enemy.state = &from;
  if (hit) enemy.Hurt(world, 1, nobody, Vec3(0));
  world.Tick(Idle(world));
  return std::string(enemy.state->name);
}

Level Skirmish() {
  Level level;
  Random random(9);
  level.ground = std::make_shared<HeightField>(RoughGround(20, 20, {400, 400}, random));
  level.waves = {{.groups = {{.count = 6, .spread = 180}}, .rest = 0.5}};
  return level;
}

Command Sweeping(int tick) {
  Command command{.forward = tick % 180 < 90 ? 0.0 : 1.0, .fire = true, .jump = tick % 200 == 0};
  command.Aim(tick * 0.7, -1);
  return command;
}

}  // namespace

TEST_CASE("Our own trigonometry matches the C library's", "[maths]") {
  for (int step = -2000; step <= 2000; ++step) {
    const double degrees = step * 0.37, radians = degrees * std::numbers::pi / 180;
    CAPTURE(degrees);
    REQUIRE(Sin(degrees) == Approx(std::sin(radians)).epsilon(0).margin(1e-14));
    REQUIRE(Cos(degrees) == Approx(std::cos(radians)).epsilon(0).margin(1e-14));
    const double bearing = Bearing({3 * std::cos(radians), 3 * std::sin(radians)});
    REQUIRE(WrapAngle(bearing - degrees) == Approx(0).margin(1e-11));
  }
  CHECK(Heading(90) == Vec2(0, 1));
  CHECK(Bearing({-2, 0}) == 180);
}

TEST_CASE("The game runs at the same speed at any frame rate, and drops a stall", "[loop]") {
  for (const int framesASecond : {7, 30, 60, 144, 1000}) {
    GameLoop loop;
    int ticks = 0;
    for (int frame = 0; frame < 10 * framesASecond; ++frame) {
      ticks += loop.Advance(1.0 / framesASecond, 60);
      REQUIRE((loop.lag > 0 && loop.lag <= 1.0 / 60));
    }
    CHECK(std::abs(ticks - 600) <= 1);
  }
  CHECK(GameLoop().Advance(30, 64) == 16);
}

TEST_CASE("Each row of the classic table fires on one side of its thresholds only", "[fsm]") {
  CHECK(NextState(dontCare, 3.99, 39.9) == "escape");
  CHECK(NextState(dontCare, 4.01, 39.9) == "dont_care");
  CHECK(NextState(dontCare, 3.99, 40.1) == "dont_care");
  CHECK(NextState(dontCare, 3.99, -60.1) == "chase");
  CHECK(NextState(dontCare, 4.01, 60.1) == "dont_care");
  CHECK(NextState(dontCare, 3.99, 59.9) == "dont_care");
  CHECK(NextState(dontCare, 4, 0) == "dont_care");
  CHECK(NextState(escape, 6.01, 0) == "dont_care");
  CHECK(NextState(escape, 5.99, 180) == "escape");
  CHECK(NextState(chase, 3, 19.9) == "escape");
  CHECK(NextState(chase, 3, 20.1) == "chase");
  CHECK(NextState(chase, 0.99, 90) == "attack");
  CHECK(NextState(chase, 1.01, 90) == "chase");
  CHECK(NextState(attack, 1.01, 0) == "chase");
  CHECK(NextState(attack, 0.99, 0) == "attack");
  CHECK(NextState(chase, 0.5, 10) == "escape");     // the first matching row wins
  CHECK(NextState(dontCare, 0.5, 180) == "chase");  // and only one fires in a tick
  for (const State* state : {&dontCare, &escape, &chase, &attack, &dying}) {
    CHECK(NextState(*state, 3, 50, true) == "dying");
  }
}

TEST_CASE("An enemy behind an idle avatar chases it, shoots it and wins", "[fsm]") {
  Level level;
  level.enemies = {{{-30, 0}}};
  World world = ClassicWorld(level);
  const auto changes = Play(world, 30, Event::Kind::State);
  REQUIRE(changes.size() == 2);
  CHECK((changes[0].to == "chase" && changes[0].dist == 3 && changes[0].angle == 180));
  CHECK(changes[1].to == "attack");
  CHECK(world.outcome == Outcome::Lost);
}

TEST_CASE("Keyframes blend evenly, loop across their seam, and stop at death", "[morph]") {
  const Clip clip{"run", 40, 6};
  const auto is = [&](Pose pose, int from, int to, double blend) {
    const Keyframes keys = PickKeyframes(clip, pose);
    return keys.from == from && keys.to == to && keys.blend == Approx(blend).margin(1e-9);
  };
  CHECK(is({Action::Run, 0}, 40, 41, 0));
  CHECK(is({Action::Run, 0.25}, 41, 42, 0.5));
  CHECK(is({Action::Run, 5.5 / 6}, 45, 40, 0.5));
  CHECK(is({Action::Run, 3}, 40, 41, 0));
  CHECK(is({Action::Run, -0.5 / 6}, 45, 40, 0.5));
  CHECK(is({Action::Death, 7}, 45, 40, 0));
}

TEST_CASE("A copy of a world keeps each object's class, or says whose Clone is wrong", "[world]") {
  struct Brute : Enemy {
    using Enemy::Enemy;
    int rage = 0;
  };
  World world = ClassicWorld({});
  Brute& brute = world.Join(Brute(world, "stalker", {50, 0}));
  brute.rage = 7;
  world.Settle();
  const World copy = world;
  REQUIRE(copy.All<Brute>().size() == 1);
  CHECK(copy.All<Brute>()[0]->rage == 7);
  CHECK(copy.All<Brute>()[0] != &brute);
  CHECK(copy.All<Body>().size() == 2);

  struct Parent : Sky {
    std::unique_ptr<GameObject> Clone() const override { return std::make_unique<Parent>(*this); }
  };
  struct Child : Parent {};
  world.Join(Parent());
  CHECK_NOTHROW(World(world));
  world.Join(Child());
  CHECK_THROWS_AS(World(world), std::logic_error);
}

TEST_CASE("A ray through the world meets the nearest object but the one it ignores", "[world]") {
  const World world = ClassicWorld({.enemies = {{{40, 0}}, {{20, 0}}}});
  const Id farther = world.All<Enemy>()[0]->id, nearer = world.All<Enemy>()[1]->id;
  const Ray level{{0, 0, 1.5}, {100, 0, 0}};
  CHECK(world.Intersect(level)->id == world.player);
  CHECK(world.Intersect(level, world.player)->id == nearer);
  CHECK(world.Intersect(level, world.player)->t == Approx((20 - EnemyKind().radius) / 100));
  CHECK(world.Intersect({{10, 0, 1.5}, {100, 0, 0}}, nearer)->id == farther);
  CHECK(world.Intersect({{5, 0, 1}, {100, 0, -10}})->id == world.All<Terrain>()[0]->id);
  CHECK_FALSE(world.Intersect({{5, 0, 1}, {0, 100, 0}}));
}

TEST_CASE("However many explosions there are, their particles stay within a budget",
          "[particles]") {
  Level level;
  level.effects["classic"].bursts.assign(10, {.count = 2000});
  World world = ClassicWorld(level);
  const auto setOffMany = [&] {
    for (int n = 0; n < 20; ++n) Explosion::SetOff(world, "classic", {0, 0, 50});
    world.Settle();
    std::size_t particles = 0;
    for (const Explosion* each : world.All<Explosion>()) particles += each->particles.size();
    return particles;
  };
  CHECK(setOffMany() == Explosion::mostParticles);
  world.rules.tickRate = 1;
  Play(world, 4);
  CHECK(setOffMany() == Explosion::mostParticles);  // the first have made room
}

TEST_CASE("Joins and removals wait for the end of the tick", "[world]") {
  Level level;
  level.enemies = {{{100, 0}}};
  World world = ClassicWorld(level);
  const Enemy& enemy = *All<Enemy>(world)[0];
  const Id victim = enemy.id, weapon = enemy.weapons[0];
  Id newcomer = nobody;
  std::set<Id> animated;
  world.Tick({}, [&](const World&, const Call& call) {
    if (call.phase == Phase::Animate) animated.insert(call.object->id);
    if (newcomer != nobody) return;
    world.Find(victim)->KillIt();
    newcomer = world.Join(Sky()).id;
  });
  CHECK(animated.contains(victim));
  CHECK_FALSE(animated.contains(newcomer));
  CHECK(world.Find(newcomer) != nullptr);
  CHECK(world.Find(victim) == nullptr);
  CHECK(world.Find(weapon) == nullptr);  // it left with its owner
}

TEST_CASE("A reversed list gives the same hits", "[world]") {
  const auto hitsOf = [](bool reversed) {
    Level level;
    level.weapons["bolt"].spread = 0;  // random numbers go by id
    level.avatar.health = 1000;
    Random random(5);
    for (int n = 0; n < 30; ++n) {
      const Vec2 place = Heading(12.0 * n) * random.Between(8, 30);
      level.enemies.push_back({place});
      for (int shot = 0; shot < 2 && n % 3 != 0; ++shot) {
        const Vec3 from = random.Around(Vec3(0, 0, 9), Vec3(9, 9, 2));
        level.bullets.push_back({from, (Vec3(place, 2) - from) * 9.0});
      }
    }
    // Ids must rise along the list, so turning it round renumbers its objects.
    World world = ClassicWorld(level);
    const auto renumbered = [&](Id id) { return id == nobody ? id : world.lastId + 1 - id; };
    if (reversed) {
      std::ranges::reverse(world.objects);
      for (auto& object : world.objects) object->id = renumbered(object->id);
      for (auto& object : world.objects) object->owner = renumbered(object->owner);
      for (Body* body : All<Body>(world)) body->weapons[0] = renumbered(body->weapons[0]);
      world.player = renumbered(world.player);
      world.Settle();
    }
    std::multiset<std::tuple<std::string, double, double, double>> hits;
    for (const Event& hit : Play(world, 4)) {
      hits.emplace(hit.target, hit.point.x, hit.point.y, hit.point.z);
    }
    return hits;
  };
  const auto forward = hitsOf(false);
  CHECK(forward.size() > 45);
  CHECK((forward == hitsOf(true)));
}

TEST_CASE("A copy of a world goes on exactly as the original, watched or not", "[world]") {
  World world = ClassicWorld(Skirmish());
  for (int tick = 0; tick < 200; ++tick) world.Tick(Sweeping(tick));
  World copy = world;
  const std::uint64_t before = Hash(copy);
  for (int tick = 200; tick < 600; ++tick) world.Tick(Sweeping(tick));
  CHECK(Hash(copy) == before);
  CHECK(Hash(world) != before);
  for (int tick = 200; tick < 600; ++tick) copy.Tick(Sweeping(tick), [](auto&, auto&) {});
  CHECK(Hash(copy) == Hash(world));

  Avatar& avatar = *All<Avatar>(copy)[0];
  avatar.position.x = std::nextafter(avatar.position.x, 1e9);
  CHECK(Hash(copy) != Hash(world));
}

TEST_CASE("Interact grows with the number of objects, not with its square", "[world]") {
  Level level;
  for (int n = 0; n < 900; ++n) {
    const int row = n / 30;
    const Vec2 place = Vec2(n % 30, row) * 6.0 + 50.0;
    level.enemies.push_back({place});
    level.bullets.push_back({{place + 1.0, 1}, {0, 0, 1}});
  }
  World world = ClassicWorld(level);
  int calls = 0;
  world.Tick({},
             [&](auto&, const Call& call) { calls += call.phase == Phase::Interact && call.done; });
  CHECK(calls == 1 + 900 + 2 * 900);  // all meet the terrain, and each bullet its own enemy
}

TEST_CASE("The avatar walks on the ground, stays on the map, and lands from a jump", "[avatar]") {
  Level level;
  Random random(6);
  level.ground = std::make_shared<HeightField>(RoughGround(9, 9, {40, 30}, random));
  World world = ClassicWorld(level);
  const Avatar& avatar = Avatar::Of(world);
  Command command{.forward = 1};
  command.Aim(30, 0);
  for (int tick = 0; tick < 900; ++tick) {
    world.Tick(command);
    REQUIRE(avatar.position.z == Approx(world.ground->Under(avatar.position).z).margin(1e-9));
  }
  CHECK(Vec2(avatar.position) == Vec2(20, 15));

  const double floor = avatar.position.z;
  world.Tick({.jump = true});
  Play(world, 0.4);
  CHECK(avatar.position.z > floor + 0.9);
  Play(world, 0.8);
  CHECK(avatar.position.z == Approx(floor));
}

TEST_CASE("A bullet follows the integrator's parabola, and ends in time", "[bullet]") {
  Level level;
  level.bullets = {{{0, 5, 50}, {20, 0, 0}}, {{0, 9, 9000}, {0, 0, 0}}, {{250, 0, 99}, {9, 0, 0}}};
  World world = ClassicWorld(level);
  Play(world, 1);
  REQUIRE(All<Bullet>(world).size() == 2);  // the third has left the map
  CHECK(All<Bullet>(world)[0]->position.x == Approx(20));
  CHECK(All<Bullet>(world)[0]->position.z == Approx(50 - 9.81 * 60 * 61 / 2 / 3600));
  const auto hits = Play(world, 9 - 1.0 / 60);
  REQUIRE(hits.size() == 1);
  CHECK(hits[0].point.z == Approx(0).margin(1e-9));
  CHECK(All<Bullet>(world).size() == 1);
  Play(world, 1.0 / 60);
  CHECK(All<Bullet>(world).empty());
}

TEST_CASE("Two bullets in one victim both explode; it dies once, and stops no more", "[bullet]") {
  Level level;
  level.rules.gravity = 0;
  level.enemies = {{{100, 0}}};
  level.bullets = {
      {{90, 0, 1}, {100, 0, 0}}, {{110, 0, 1}, {-100, 0, 0}}, {{50, 0, 1}, {100, 0, 0}}};
  World world = ClassicWorld(level);
  CHECK(Play(world, 1).size() == 2);
  CHECK(All<Explosion>(world).size() == 2);
  Play(world, 3);
  CHECK(world.score == 100);
  CHECK(All<Enemy>(world).empty());
  CHECK(All<Explosion>(world).empty());
  CHECK(world.outcome == Outcome::Running);  // a level with no waves is never won
}

TEST_CASE("Enemies shoot through their own side", "[bullet]") {
  Level level;
  level.enemies = {{{-9, 0}}, {{-5, 0}}};
  World world = ClassicWorld(level);
  const auto hits = Play(world, 1);
  REQUIRE(hits.size() == 2);
  CHECK((hits[0].target == "avatar" && hits[1].target == "avatar"));
}

TEST_CASE("Classic particles start and end as the recipe says", "[particles]") {
  World world = ClassicWorld({});
  Explosion::SetOff(world, "classic", {0, 0, 50});
  world.Settle();
  const Explosion& explosion = *All<Explosion>(world)[0];
  const double scale = Effect().scale;
  REQUIRE(explosion.particles.size() == 60);
  for (const Particle& p : explosion.particles) {
    CHECK(std::abs(p.position.z - 50) <= 0.1 * scale);
    CHECK(std::abs(p.lifetime - 2) <= 1);
    CHECK(std::abs(p.sizeRate * 2 * p.lifetime / scale - 1) <= 0.5);
    CHECK(p.colour.a + p.colourRate.a * p.lifetime == Approx(0.5));
  }
  Play(world, 2);
  CHECK(explosion.particles.size() < 45);
  for (const Particle& p : explosion.particles) CHECK(p.lifetime >= 2);
}

TEST_CASE("Each wave waits for the last to die, and the last wins the game", "[waves]") {
  Level level;
  level.waves = {{.groups = {{.count = 2, .distance = 90}}, .rest = 1},
                 {.groups = {{.distance = 90}, {.distance = 90, .delay = 5}}, .rest = 0}};
  World world = ClassicWorld(level);
  const auto killAllAfter = [&](double seconds) {
    Play(world, seconds);
    const auto enemies = All<Enemy>(world);
    for (Enemy* enemy : enemies) enemy->Hurt(world, 1, nobody, Vec3(0));
    return enemies.size();
  };
  CHECK(killAllAfter(0.9) == 0);
  CHECK(killAllAfter(20) == 2);
  CHECK(killAllAfter(2) == 1);
  CHECK(killAllAfter(6) == 1);
  CHECK(world.outcome == Outcome::Running);
  Play(world, 2);
  CHECK(world.outcome == Outcome::Won);
  CHECK(world.score == 400);
}
