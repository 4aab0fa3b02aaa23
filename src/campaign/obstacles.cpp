#include "campaign/obstacles.h"

#include "campaign/scatter.h"

namespace campaign {

namespace {

constexpr double steepestClimb = 0.9;    // rise in a metre: 42 degrees
constexpr double steepestPath = 0.75;    // paths keep well clear of that
constexpr double lowestObstacle = 0.5;   // metres; one steps over anything lower
constexpr double thickestTrunk = 0.6;    // its radius
constexpr double smallestGiant = 10;     // its radius
constexpr double solidBeyondArena = 60;  // metres within which props still stop bullets

}  // namespace

Obstacles::Obstacles(const World& world)
    : ground_(world.ground), slopesStop_(Scenario::Of(world).slopesStop) {
  radius = boundless;
  solid = true;

  const double arena = world.level->arena > 0 ? world.level->arena : farthest;
  Props props;
  for (const Prop& prop : PlaceProps(Scenario::Of(world), arena + solidBeyondArena)) {
    for (const Pillar& pillar : pillars) {
      if (pillar.kind != prop.kind || pillar.height * prop.size < lowestObstacle) continue;
      const Vec2 turned =
          Heading(prop.yaw) * pillar.offset.x + Heading(prop.yaw + 90) * pillar.offset.y;
      const Vec2 place = prop.position + turned * prop.size;
      props.inTheWay = props.inTheWay || length(place) < arena;

      // The round lower end lies well under the ground.
      const double r = pillar.radius * prop.size, buried = 3 * r;
      const Capsule capsule{ground_->Under(place) - upward * buried,
                            pillar.height * prop.size + buried, r};
      if (r >= thickestTrunk) props.thick[r > smallestGiant ? 1 : 0].push_back(capsule);
      props.capsules.push_back(capsule);
    }
  }
  const auto indexOf = [](const std::vector<Capsule>& capsules) {
    std::vector<Box> boxes;
    boxes.reserve(capsules.size());
    for (const Capsule& c : capsules)
      boxes.push_back(Box::Swept(c.feet, c.radius, upward * c.height));
    return BroadPhase(std::move(boxes));
  };
  props.index = indexOf(props.capsules);
  props.thickIndex = {indexOf(props.thick[0]), indexOf(props.thick[1])};
  props_ = std::make_shared<Props>(std::move(props));
}

std::optional<double> Obstacles::IntersectIt(const Ray& ray) const {
  std::optional<double> first;
  props_->index.Query(Box::Swept(ray.from, ray.radius, ray.step), [&](int index) {
    const Capsule& capsule = props_->capsules[index];
    const auto t = IntersectCapsule(ray, capsule.feet, capsule.height, capsule.radius);
    if (t && (!first || *t < *first)) first = t;
  });
  return first;
}

void Obstacles::ForEachNear(Vec2 place, double reach, auto visit) const {
  const Box column{{place - reach, -boundless}, {place + reach, boundless}};
  props_->index.Query(column, [&](int index) {
    const Capsule& capsule = props_->capsules[index];
    if (distance(place, Vec2(capsule.feet)) < capsule.radius + reach) visit(capsule);
  });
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
  ForEachNear(to, girth, [&](const Capsule& capsule) {
    to = Vec2(capsule.feet) + Unit(to - Vec2(capsule.feet)) * (capsule.radius + girth);
  });

  // Pushed out of one prop into another, it stops; unless it stood in one already.
  const auto inside = [&](Vec2 place) {
    bool found = false;
    ForEachNear(place, girth - 0.01, [&](const Capsule&) { found = true; });
    return found;
  };
  return inside(to) && !inside(from) ? from : to;
}

bool Obstacles::Passable(Vec2 place, double margin) const {
  bool open = length(Gradient(*ground_, place)) < steepestPath;
  const Box column{{place - margin, -boundless}, {place + margin, boundless}};
  for (int size = 0; size < 2; ++size) {
    props_->thickIndex[size].Query(column, [&](int index) {
      const Capsule& capsule = props_->thick[size][index];
      open = open && distance(place, Vec2(capsule.feet)) >= capsule.radius + margin;
    });
  }
  return open;
}

bool InSight(const World& world, Vec3 from, Vec3 to) {
  return std::ranges::none_of(world.scenery, [&](Id scenery) {
    return world.Find(scenery)->IntersectIt({from, to - from}).has_value();
  });
}

}  // namespace campaign
