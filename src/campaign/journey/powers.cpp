// What the perks do that is no single creature's or bullet's business.
#include "campaign/hunt/beast.h"
#include "campaign/journey/journey.h"
#include "game/avatar.h"
#include "game/explosion.h"

namespace campaign {

constexpr double shatterRadius = 5, decoyThrow = 8, lastBreathRadius = 14;  // metres

static std::vector<Beast*> BeastsAround(World& world, Vec2 place, double metres) {
  std::vector<Beast*> found;
  for (const Beast* beast : world.All<Beast>()) {
    if (beast->solid && distance(Vec2(beast->position), place) < metres + beast->girth)
      found.push_back(world.Find<Beast>(beast->id));
  }
  return found;
}

void StunAround(World& world, Vec2 place, double metres) {
  if (metres <= 0) return;
  for (Beast* beast : BeastsAround(world, place, metres)) beast->Stun();
}

void Journey::UsePower(World& world) {
  untilPower = powerSeconds;
  const Avatar& avatar = Avatar::Of(world);
  StunAround(world, avatar.position, perks.stomp);
  if (perks.stomp > 0) Explosion::SetOff(world, "frost", avatar.position);
  if (perks.decoy == 0) return;
  const Vec2 place = Vec2(avatar.position) + Heading(avatar.yaw) * decoyThrow;
  for (Beast* beast : BeastsAround(world, place, perks.decoy)) beast->Lure(place);
  Explosion::SetOff(world, "decoy", world.ground->Under(place));
}

// It comes before the avatar in the list, and so before the game is lost.
void Journey::CatchBreath(World& world) {
  Body& avatar = *world.Find<Body>(world.player);
  if (avatar.health > 0 || !avatar.solid || perks.secondWind == 0 || windSpent_) return;
  windSpent_ = true;
  Heal(world, *this, perks.secondWind);
  StunAround(world, avatar.position, lastBreathRadius);
  Explosion::SetOff(world, "frost", avatar.position);
}

void Journey::Answer(World& world, const Event& event) const {
  if (Entered(event, Move::Freeze) && world.Find<Beast>(event.id)->began) {
    StunAround(world, event.point, perks.spread);
    for (const Id weapon : Avatar::Of(world).weapons) {
      if (perks.reload > 0) world.Find<Weapon>(weapon)->sinceShot += 60;
    }
  }
  if (perks.shatter > 0 && IsBlindside(event)) {
    for (Beast* beast : BeastsAround(world, event.point, shatterRadius))
      beast->Hurt(world, perks.shatter, world.player, event.point);
  }
}

}  // namespace campaign
