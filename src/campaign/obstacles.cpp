#include "campaign/obstacles.h"

#include "campaign/scatter.h"

namespace campaign {

constexpr double steepestClimb = 0.9;    // rise in a metre: 42 degrees
constexpr double steepestPath = 0.75;    // paths keep well clear of that
constexpr double lowestObstacle = 0.5;   // metres; one steps over anything lower
constexpr double thickestTrunk = 0.6;    // its radius
constexpr double smallestGiant = 10;     // its radius
constexpr double solidBeyondArena = 60;  // metres within which props still stop bullets

Obstacles::Grove::Grove(std::vector<Capsule> all) : capsules(std::move(all)) {
  std::vector<Box> boxes;
  boxes.reserve(capsules.size());
  for (const Capsule& c : capsules)
    boxes.push_back(Box::Swept(c.feet, c.radius, upward * c.height));
  index = BroadPhase(std::move(boxes));
}

void Obstacles::Grove::ForEachNear(Vec2 place, double reach, auto visit) const {
  const Box column{{place - reach, -boundless}, {place + reach, boundless}};
  index.Query(column, [&](int n) {
    if (distance(place, Vec2(capsules[n].feet)) < capsules[n].radius + reach) visit(capsules[n]);
  });
}

bool Obstacles::Grove::AnyNear(Vec2 place, double reach) const {
  bool found = false;
  ForEachNear(place, reach, [&](const Capsule&) { found = true; });
  return found;
}

Obstacles::Obstacles(const World& world)
    : ground_(world.ground), slopesStop_(Scenario::Of(world).slopesStop) {
  radius = boundless;
  solid = true;

  const double arena = world.level->arena > 0 ? world.level->arena : farthest;
  std::vector<Capsule> all, thick, giants;
  for (const Prop& prop : PlaceProps(Scenario::Of(world), arena + solidBeyondArena)) {
    for (const Pillar& pillar : pillars) {
      if (pillar.kind != prop.kind || pillar.height * prop.size < lowestObstacle) continue;
      const Vec2 turned =
          Heading(prop.yaw) * pillar.offset.x + Heading(prop.yaw + 90) * pillar.offset.y;
      const Vec2 place = prop.position + turned * prop.size;
      inTheWay_ = inTheWay_ || length(place) < arena;

      // The round lower end lies well under the ground.
      const double r = pillar.radius * prop.size, buried = 3 * r;
      const Capsule capsule{ground_->Under(place) - upward * buried,
                            pillar.height * prop.size + buried, r};
      if (r >= thickestTrunk) (r > smallestGiant ? giants : thick).push_back(capsule);
      all.push_back(capsule);
    }
  }
  all_ = std::make_shared<Grove>(std::move(all));
  thick_ = std::make_shared<Grove>(std::move(thick));
  giants_ = std::make_shared<Grove>(std::move(giants));
}

std::optional<double> Obstacles::IntersectIt(const Ray& ray) const {
  std::optional<double> first;
  all_->index.Query(Box::Swept(ray.from, ray.radius, ray.step), [&](int index) {
    const Capsule& capsule = all_->capsules[index];
    const auto t = IntersectCapsule(ray, capsule.feet, capsule.height, capsule.radius);
    if (t && (!first || *t < *first)) first = t;
  });
  return first;
}

bool Obstacles::TooSteep(Vec2 from, Vec2 to) const {
  return slopesStop_ && ground_->Under(to).z > ground_->Under(from).z &&
         length(Gradient(*ground_, to)) > steepestClimb;
}

Vec2 Obstacles::BlockIt(Vec2 from, Vec2 to, double girth) const {
  if (to == from) return to;
  if (TooSteep(from, to)) {
    // Slide along the slope, and a hair down it so that its curve does not catch the step.
    const Vec2 uphill = Unit(Gradient(*ground_, to));
    to -= uphill * (dot(to - from, uphill) + 0.1 * distance(from, to));
    if (TooSteep(from, to)) return from;
  }
  all_->ForEachNear(to, girth, [&](const Capsule& capsule) {
    to = Vec2(capsule.feet) + Unit(to - Vec2(capsule.feet)) * (capsule.radius + girth);
  });

  // Pushed out of one prop into another, it stops; unless it stood in one already.
  const auto inside = [&](Vec2 place) { return all_->AnyNear(place, girth - 0.01); };
  return inside(to) && !inside(from) ? from : to;
}

bool Obstacles::Passable(Vec2 place, double margin) const {
  return length(Gradient(*ground_, place)) < steepestPath && !thick_->AnyNear(place, margin) &&
         !giants_->AnyNear(place, margin);
}

bool InSight(const World& world, Vec3 from, Vec3 to) {
  return std::ranges::none_of(world.scenery, [&](Id scenery) {
    return world.Find(scenery)->IntersectIt({from, to - from}).has_value();
  });
}

}  // namespace campaign
