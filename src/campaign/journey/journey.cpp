#include "campaign/journey/journey.h"

#include "campaign/events.h"
#include "campaign/make_world.h"
#include "campaign/tunables.h"
#include "game/avatar.h"
#include "game/explosion.h"

namespace campaign {

Journey::Journey(World& world) : first_(std::static_pointer_cast<const Scenario>(world.level)) {
  for (const std::string& name : first_->hunt.startWith) Take(world, &*first_->cards.find(name));
}

const Perks& PerksOf(const World& world) {
  static const Perks none;
  const Journey* journey = Journey::Of(world);
  return journey != nullptr ? journey->perks : none;
}

void Journey::Offer(const World& world) {
  std::vector<CardEntry> left;
  for (const auto& card : first_->cards) {
    if (std::ranges::count(taken, &card) == 0) left.push_back(&card);
  }
  // By the seed and the count of cards alone, so that all who play one seed get the same offers.
  Random random(world.seed, 0xca4d + taken.size());
  for (offer.clear(); offer.size() < cardsOffered && !left.empty();) {
    const auto drawn = left.begin() + static_cast<std::ptrdiff_t>(random.Bits() % left.size());
    offer.push_back(*drawn);
    left.erase(drawn);
  }
}

void Journey::Take(World& world, CardEntry card) {
  taken.push_back(card);
  for (const PerkKey& key : perkKeys) {
    perks.*key.member = std::clamp(perks.*key.member + card->second.*key.member, key.low, key.high);
  }
  const Tunable& gaze = *FindTunable("gaze_angle");
  gaze.Set(world.rules, std::clamp(gaze.Get(world.rules) + card->second.gaze, gaze.low, gaze.high));
  Tell(world, *this, CardTaken(), card->first);
}

void Journey::ControlIt(World& world, double dt) {
  if (world.tick == 1 && first_->next) Tell(world, *this, LandEntered(), first_->hunt.land);
  const int choice = Avatar::Of(world).command.choice;
  if (choice > 0 && choice <= std::ssize(offer)) Take(world, std::exchange(offer, {})[choice - 1]);
  untilPower = std::max(untilPower - dt, 0.0);
  CatchBreath(world);
}

void Journey::AnimateIt(World& world, double /*dt*/) {
  if (world.outcome != Outcome::Running) return;
  if (Avatar::Of(world).command.jump && HasPower() && untilPower == 0) UsePower(world);
  for (const Event& event : std::vector(world.events)) Answer(world, event);  // answers add more
}

// The avatar and its weapons go along. The rest stay in the list until the tick is over, so those
// who come after this in it still find all that they know.
void Journey::Travel(World& world) {
  for (auto* list : {&world.objects, &world.joining}) {
    for (auto& object : *list) {
      const bool goesAlong =
          object->id == id || object->id == world.player || object->owner == world.player;
      if (!goesAlong && dynamic_cast<const Explosion*>(object.get()) == nullptr) object->KillIt();
    }
  }
  world.level = Scenario::Of(world).next;
  world.ground = world.level->ground;
  JoinLand(world);

  Body& avatar = *world.Find<Body>(world.player);
  avatar.position = world.ground->Under(world.level->avatar.position);
  avatar.step = avatar.velocity = avatar.acceleration = Vec3(0);
  avatar.health = world.level->avatar.health;
  windSpent_ = false;
  Tell(world, *this, LandEntered(), Scenario::Of(world).hunt.land);
}

void Journey::Fields(const FieldVisitor& visit) const {
  for (const CardEntry card : taken) visit("taken", card->first);
  for (const CardEntry card : offer) visit("offer", card->first);
  visit("stones", stones);
  visit("until_power", untilPower);
  visit("wind_spent", windSpent_);
}

}  // namespace campaign
