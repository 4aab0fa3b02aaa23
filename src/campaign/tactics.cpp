// The bot's tactics: where it looks, what it shoots, and where it walks.
#include "campaign/bot.h"
#include "campaign/hunt/hunt.h"
#include "game/avatar.h"

namespace campaign {

namespace {

using enum Signal::Kind;

constexpr double spinRate = 200;  // degrees a second: the speed that survives longest

double MetresTo(const World& world, Vec3 place) {
  return distance(Vec2(place), Vec2(Avatar::Of(world).position));
}

double AngleTo(const World& world, Vec3 place, double yaw) {
  return std::abs(WrapAngle(Bearing(place - Avatar::Of(world).position) - yaw));
}

// The wanted one that costs least, or null.
template <class Contact>
const Contact* Best(const std::vector<Contact>& contacts, auto wanted, auto cost) {
  const Contact* best = nullptr;
  for (const Contact& contact : contacts) {
    if (wanted(contact) && (best == nullptr || cost(contact) < cost(*best))) best = &contact;
  }
  return best;
}

double RimRadius(const World& world) {
  const double half = std::min(world.ground->size.x, world.ground->size.y) / 2;
  return world.level->arena > 0 ? std::min(world.level->arena, half) : half;
}

}  // namespace

// Near, about to strike or helpless, and not far from where it already looks.
const Bot::Contact* Bot::MostPressing(const World& world, const Glance& glance) const {
  const Avatar& avatar = Avatar::Of(world);
  const auto worthIt = [&](const Contact& c) {
    return !c.immune && (!c.Is(Rearing) || Answers(c));
  };
  return Best(glance.enemies, worthIt, [&](const Contact& c) {
    return distance(c.place, avatar.position) + AngleTo(world, c.place, avatar.yaw) / 10 -
           10 * c.seen - 8 * (c.Is(Striking) || c.Is(Charging)) - 6 * c.Hunting() -
           14 * (c.id == target_) - 30 * c.Is(Rearing) - 48 * c.Is(Frozen) + 20 * c.burns;
  });
}

// It never looks away on purpose, but answers every cue and uses every weapon.
Vec2 Bot::Stare(const World& world, const Glance& glance, Command& command) {
  const Contact* target = MostPressing(world, glance);
  if (target != nullptr) {
    Aim(world, glance, *target, command);
  } else {
    TurnTo(world, {Avatar::Of(world).yaw + 5, 0}, command);  // looks slowly round
  }
  const Vec2 way = Footwork(world, glance, target, command);
  const bool backsOff = target != nullptr && target->Is(Charging) && target->seen;
  return backsOff ? way - Heading(command.Yaw()) : way;
}

// The frozen first, then a cue, then what charges; and with none of these, it turns its back.
Vec2 Bot::Lure(const World& world, const Glance& glance, Command& command) {
  // Hunters and classic enemies cannot be caught rearing. Against them, facing them is the game.
  if (Hunt::Of(world) == nullptr) return Stare(world, glance, command);

  constexpr double patience = 1.3;  // seconds that a cue may wait while it shoots the frozen
  const double yaw = Avatar::Of(world).yaw;
  const auto nearness = [&](const Contact& c) {
    return MetresTo(world, c.place) + AngleTo(world, c.place, yaw) / 5 - 8 * (c.id == target_);
  };
  const auto ageOf = [&](const Contact& c) {
    return cues_.contains(c.id) ? cues_.at(c.id).age : 0;
  };
  const auto nearest = [&](Signal::Kind doing) {
    const auto does = [&](const Contact& c) { return c.Is(doing); };
    return Best(glance.enemies, does, nearness);
  };
  const Contact* cue = Best(
      glance.enemies, [&](const Contact& c) { return c.Is(Rearing) && Answers(c); },
      [&](const Contact& c) { return nearness(c) / 2 - 20 * ageOf(c); });
  const Contact* target = nearest(Frozen);
  if (cue != nullptr && (target == nullptr || (!cue->seen && ageOf(*cue) > patience))) target = cue;
  if (target == nullptr) target = nearest(Charging);

  if (target != nullptr) {
    awayFor_ = 0;
    Aim(world, glance, *target, command);
  } else {
    LookAway(world, glance, command);
  }
  return Footwork(world, glance, target, command);
}

// The heading with the fewest creatures in or near the view, and of those the nearest.
void Bot::LookAway(const World& world, const Glance& glance, Command& command) {
  constexpr double resolve = 1.2;  // seconds for which it keeps to its choice
  const double yaw = Avatar::Of(world).yaw;
  target_ = nobody;
  awayFor_ -= 1 / world.rules.tickRate;
  if (awayFor_ <= 0) {
    awayYaw_ = yaw;
    double least = boundless;
    const bool watching = std::ranges::any_of(glance.enemies, &Contact::seen);
    for (int turn = -180; watching && turn < 180; turn += 10) {
      double cost = std::abs(turn) / 300.0;
      for (const Contact& c : glance.enemies) {
        const double inView = std::clamp((75 - AngleTo(world, c.place, yaw + turn)) / 25, 0.0, 1.0);
        cost += inView * (MetresTo(world, c.place) <= 20 ? 1 : 0.4) * (c.burns ? 3 : 1);
      }
      if (cost < least) least = cost, awayYaw_ = yaw + turn, awayFor_ = resolve;
    }
  }
  TurnTo(world, {awayYaw_, 0}, command);
}

// Round and round, so that all that rears is caught, with the trigger held.
Vec2 Bot::Spin(const World& world, const Glance& glance, Command& command) {
  const double yaw = command.Yaw();
  const Contact* ahead = Best(
      glance.enemies, [](const Contact& c) { return c.seen; },
      [&](const Contact& c) { return AngleTo(world, c.place, yaw); });
  if (ahead != nullptr) {
    target_ = ahead->id;
    Aim(world, glance, *ahead, command);
  }
  command.Aim(WrapAngle(yaw + std::min(spinRate, limits_.turnRate) / world.rules.tickRate),
              command.Pitch());
  command.fire = true;
  return Footwork(world, glance, nullptr, command);
}

// It sprints round the edge of the arena, and turns only for what is frozen or in its way.
Vec2 Bot::Rim(const World& world, const Glance& glance, Command& command) {
  const Vec2 place = Avatar::Of(world).position;
  const double course =
      Bearing(place) + 90 + std::clamp((length(place) - 0.9 * RimRadius(world)) * 5, -90.0, 45.0);
  const auto worthIt = [&](const Contact& c) {
    return c.Is(Frozen) || (c.seen && !c.immune && AngleTo(world, c.place, course) < 30);
  };
  const Contact* target = Best(glance.enemies, worthIt, [&](const Contact& c) {
    return MetresTo(world, c.place) - 40 * c.Is(Frozen);
  });
  if (target != nullptr) {
    Aim(world, glance, *target, command);
  } else {
    TurnTo(world, {course, 0}, command);
  }
  command.sprint = true;
  return Heading(course);
}

// It puts its back to the edge of the arena, where nothing can get behind it, and stares.
Vec2 Bot::Camp(const World& world, const Glance& glance, Command& command) {
  const Vec2 place = Avatar::Of(world).position, outward = Heading(Bearing(place));
  const Vec2 shuffle = Stare(world, glance, command);
  if (length(place) < RimRadius(world) - 1) return outward;
  if (MostPressing(world, glance) == nullptr) TurnTo(world, {Bearing(-outward), 0}, command);
  return glance.sinking ? shuffle : Vec2(0);
}

}  // namespace campaign
