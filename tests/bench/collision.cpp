// The game's collision code beside Bullet's, on the same rays and spheres, on one thread.
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletCollisionCommon.h>

#include <cmath>

#include "base/broad_phase.h"
#include "base/random.h"
#include "engine/height_field.h"
#include "io/failure.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "report.h"
#include "ticks.h"

namespace {

btVector3 ToPeer(Vec3 v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }

// Runs the two sides in turn. Each returns its count of hits, and the counts must agree.
void Race(const Report& report, const char* name, auto ours, auto peer) {
  std::vector<double> ourTimes, peerTimes;
  int ourHits = 0, peerHits = 0;
  for (int round = 0; round < (report.quick ? 5 : 21); ++round) {
    ourTimes.push_back(Milliseconds([&] { ourHits += ours(round); }));
    peerTimes.push_back(Milliseconds([&] { peerHits += peer(round); }));
  }
  const std::string hits = "hits " + std::to_string(ourHits) + " and " + std::to_string(peerHits);
  if (ourHits == 0 || std::abs(ourHits - peerHits) > peerHits / 100) {
    throw Failure(std::string(name) + ": the sides disagree: " + hits);
  }
  report.Beside(name, Median(ourTimes), Median(peerTimes), "ms", hits);
}

// The valley's 1025² map. Bullet gets its accelerator, and is asked directly, with no broad phase.
void RaceRays(const Report& report, const Land& land) {
  const HeightField ground = land.Ground();
  std::vector<float> heights;
  for (int j = 0; j <= ground.cells.y; ++j) {
    for (int i = 0; i <= ground.cells.x; ++i) heights.push_back(float(ground.Sample(i, j)));
  }
  const Vec2 cell = ground.size / Vec2(ground.cells);
  const auto top = btScalar(land.height);
  btHeightfieldTerrainShape shape(ground.cells.x + 1, ground.cells.y + 1, heights.data(), -top, top,
                                  2, false);
  shape.setLocalScaling(ToPeer({cell, 1}));
  shape.buildAccelerator();
  btCollisionObject object;
  object.setCollisionShape(&shape);

  // Each ray starts and ends over the map, `rise` metres above the ground at either end.
  const auto race = [&](const char* name, std::size_t count, Vec2 cells, Vec2 startRise,
                        Vec2 endRise) {
    Random random(count);
    std::vector<Ray> rays;
    while (rays.size() < count) {
      const Vec2 from = random.Around(Vec2(0), ground.size / 2.0);
      const Vec2 way = Heading(random.Between(0, 360));
      const Vec2 to = from + way * cell * random.Between(cells.x, cells.y);
      if (abs(to) != min(abs(to), ground.size / 2.0)) continue;
      const Vec3 start = ground.Under(from) + upward * random.Between(startRise.x, startRise.y);
      rays.push_back(
          {start, ground.Under(to) + upward * random.Between(endRise.x, endRise.y) - start});
    }
    const auto ours = [&](int) {
      int hits = 0;
      for (const Ray& ray : rays) hits += ground.Intersect(ray).has_value();
      return hits;
    };
    const auto peer = [&](int) {
      int hits = 0;
      for (const Ray& ray : rays) {
        const btTransform from(btMatrix3x3::getIdentity(), ToPeer(ray.from));
        const btTransform to(btMatrix3x3::getIdentity(), ToPeer(ray.At(1)));
        btCollisionWorld::ClosestRayResultCallback result(from.getOrigin(), to.getOrigin());
        btCollisionWorld::rayTestSingle(from, to, &object, &shape, btTransform::getIdentity(),
                                        result);
        hits += result.hasHit();
      }
      return hits;
    };
    Race(report, name, ours, peer);
  };
  race("short_rays", 100000, {2, 5}, {0.5, 4}, {-2, 4});
  race("long_rays", 10000, {100, 500}, {2, 30}, {-10, 30});
}

// One tick a round. Bullet's tree has its pair finding off, and both sides use our exact sweep,
// which is far cheaper than Bullet's general one.
void RaceSweeps(const Report& report) {
  constexpr int count = 10000;
  constexpr double dt = 1.0 / 60;
  Random random(3);
  std::vector<Sphere> targets, bullets;
  for (int n = 0; n < 2 * count; ++n) {
    const Vec3 centre = random.Around(Vec3(0, 0, 2), Vec3(256, 256, 1));
    const Vec3 way(Heading(random.Between(0, 360)), 0);
    if (n < count) targets.push_back({centre, way * 6.0, 1});
    if (n >= count) bullets.push_back({centre, way * 120.0, 0.1});
  }
  const auto at = [&](const Sphere& sphere, int tick) {
    return Sphere{sphere.centre + sphere.velocity * (tick * dt), sphere.velocity, sphere.radius};
  };
  const auto boxOf = [&](const Sphere& s) {
    return Box::Swept(s.centre, s.radius, s.velocity * dt);
  };

  const auto ours = [&](int tick) {
    std::vector<Box> boxes;
    boxes.reserve(count);
    for (const Sphere& target : targets) boxes.push_back(boxOf(at(target, tick)));
    const BroadPhase grid(std::move(boxes));
    int hits = 0;
    for (const Sphere& start : bullets) {
      const Sphere bullet = at(start, tick);
      grid.Query(boxOf(bullet), [&](int target) {
        hits += SweepSpheres(bullet, at(targets[target], tick), dt).has_value();
      });
    }
    return hits;
  };

  btDbvtBroadphase tree;
  tree.m_deferedcollide = true;
  std::vector<btBroadphaseProxy*> proxies;
  for (Sphere& target : targets) {
    const Box box = boxOf(target);
    proxies.push_back(tree.createProxy(ToPeer(box.low), ToPeer(box.high), SPHERE_SHAPE_PROXYTYPE,
                                       &target, 1, 1, nullptr));
  }
  tree.optimize();
  struct Visitor : btBroadphaseAabbCallback {
    std::function<void(const Sphere&)> visit;
    bool process(const btBroadphaseProxy* proxy) override {
      visit(*static_cast<const Sphere*>(proxy->m_clientObject));
      return true;
    }
  };
  const auto peer = [&](int tick) {
    for (int n = 0; n < count; ++n) {
      const Box box = boxOf(at(targets[n], tick));
      tree.setAabb(proxies[n], ToPeer(box.low), ToPeer(box.high), nullptr);
    }
    int hits = 0;
    Sphere bullet{};
    Visitor visitor;
    visitor.visit = [&](const Sphere& target) {
      hits += SweepSpheres(bullet, at(target, tick), dt).has_value();
    };
    for (const Sphere& start : bullets) {
      bullet = at(start, tick);
      const Box box = boxOf(bullet);
      tree.aabbTest(ToPeer(box.low), ToPeer(box.high), visitor);
    }
    return hits;
  };
  Race(report, "sweeps", ours, peer);
  for (btBroadphaseProxy* proxy : proxies) tree.destroyProxy(proxy, nullptr);
}

}  // namespace

int main(int argc, char** argv) try {
  const Report report(argc, argv);
  const std::filesystem::path assets = BLINDSIDE_SOURCE_DIR "/assets";
  RaceRays(report, LoadLevel("valley", assets).terrain);
  RaceSweeps(report);
  MeasureTicks(report, assets);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "bench: %s\n", failure.what());
  return 1;
}
