// A small file can pile thousands of things on one spot, and then the work of finding what touches
// what grows with the square of their number. Such a level is refused before it starts.
#include <bit>
#include <map>

#include "campaign/make_world.h"
#include "campaign/scatter.h"
#include "game/bullet.h"
#include "io/failure.h"
#include "level/level_checks.h"

namespace level {

namespace {

constexpr std::int64_t mostOnOneSpot = 1500, mostPairs = mostOnOneSpot * mostOnOneSpot;
constexpr double togetherSeconds = 2;  // those who arrive later find the first ones spread out
constexpr double surveySquare = 256, deepestProps = 200;

// Whether the boxes of bodies and bullets overlap those of bodies too often; it counts no further.
bool Crowded(const std::vector<Box>& bodies, const std::vector<Box>& bullets) {
  const BroadPhase grid(bodies);
  std::int64_t pairs = 0;
  for (const std::vector<Box>* boxes : {&bodies, &bullets}) {
    for (const Box& box : *boxes) {
      grid.Query(box, [&](int /*index*/) { ++pairs; });
      if (pairs > mostPairs) return true;
    }
  }
  return false;
}

void CheckCrowds(const Definition& level, const std::string& file) {
  // Nearly every level has too few to make a pile, and is spared the building of a world.
  std::optional<World> world;
  const auto refuse = [&](const std::string& who) {
    throw io::Failure(file + ": " + who +
                      " are too crowded: the limit is as many touching pairs as " +
                      std::to_string(mostOnOneSpot) + " on one spot make; spread them out");
  };
  const auto boxAt = [&](const std::string& kindName, Vec2 place) {
    const EnemyKind& kind = level.kinds.at(kindName);
    return Box::Swept(world->ground->Under(place), std::max(kind.height / 2, kind.radius), Vec3(0));
  };

  const std::int64_t enemies = std::ssize(level.enemies);
  if (enemies * (enemies + std::ssize(level.bullets)) > mostPairs) {
    world = level.NewWorld();
    std::vector<Box> bodies, bullets;
    for (const EnemyStart& enemy : level.enemies)
      bodies.push_back(boxAt(enemy.kind, enemy.position));
    for (const Bullet* bullet : world->All<Bullet>()) {
      bullets.push_back(
          Box::Swept(bullet->position, bullet->radius, bullet->velocity / level.rules.tickRate));
    }
    if (Crowded(bodies, bullets)) refuse("its enemies and bullets");
  }

  Random random;
  for (int number = 1; const Wave& wave : level.waves) {
    std::map<int, std::vector<const Group*>> arrivals;
    for (const Group& group : wave.groups) {
      std::vector<const Group*>& together =
          arrivals[static_cast<int>(group.delay / togetherSeconds)];
      together.insert(together.end(), group.count, &group);
    }
    for (const auto& [time, together] : arrivals) {
      if (std::ssize(together) <= mostOnOneSpot) continue;
      if (!world) world = level.NewWorld();
      std::vector<Box> bodies;
      for (const Group* group : together) {
        const double bearing = level.avatar.yaw + random.Around(group->bearing, group->spread);
        const Vec2 place = campaign::GetCast().ArrivalPlace(
            *world, bearing, group->distance * random.Around(1, 0.1));
        bodies.push_back(boxAt(group->kind, place));
        // Finding a place can be slow, so look at the pile whenever it has doubled.
        const bool due = std::has_single_bit(bodies.size()) || bodies.size() == together.size();
        if (due && Crowded(bodies, {})) {
          refuse("the " + std::to_string(together.size()) +
                 " enemies who arrive together in wave " + std::to_string(number));
        }
      }
    }
    ++number;
  }
}

// A prop counts for the square of its size.
void CheckProps(const Definition& level, const std::string& file) {
  const auto depthOf = [](double size, double side) { return size * size / (side * side); };
  double bound = 0;
  for (const campaign::Prop& prop : level.props) bound += depthOf(prop.size, surveySquare);
  for (const campaign::Scatter& rule : level.scatters) {
    bound += depthOf(std::max(rule.size.x, rule.size.y), rule.spacing);
  }
  if (bound <= deepestProps) return;

  std::map<std::pair<int, int>, double> depths;
  for (const campaign::Prop& prop : campaign::PlaceProps(*level.ToScenario())) {
    const glm::ivec2 square = floor(prop.position / surveySquare);
    if ((depths[{square.x, square.y}] += depthOf(prop.size, surveySquare)) <= deepestProps)
      continue;
    throw io::Failure(
        file + ": its props lie more than " + std::to_string(static_cast<int>(deepestProps)) +
        " deep, which is the limit: give them a smaller \"size\" or a wider \"spacing\"");
  }
}

}  // namespace

void CheckPiles(const Definition& level, const std::string& file) {
  CheckProps(level, file);
  CheckCrowds(level, file);
}

}  // namespace level
