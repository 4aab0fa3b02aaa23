#include "campaign/projectile.h"

#include <array>

#include "campaign/hunt/beast.h"
#include "campaign/hunt/hunt.h"
#include "campaign/journey/journey.h"
#include "game/explosion.h"

namespace campaign {

constexpr double blastLift = 0.4;    // metres, so that the smallest bump gives no shelter
constexpr double rimDamage = 0.3;    // the share that is left at the blast's edge
constexpr double selfDamage = 0.35;  // the share that the avatar takes of its own grenade

Projectile::Projectile(const World& world, const Bullet& bullet)
    : Bullet(bullet), payload(&Scenario::Of(world).payloads.find(name)->second) {
  constexpr std::array byDifficulty = {0.5, 1.0, 1.5};
  if (side == Side::Enemy) damage *= byDifficulty[static_cast<int>(Scenario::Of(world).difficulty)];
}

// By the avatar's cards, it goes through the frozen, and may turn toward another.
void Projectile::FlyOn(World& world, const GameObject& frozen) const {
  const Perks& perks = PerksOf(world);
  const Beast* next = nullptr;
  double nearest = ricocheted_ || payload->pellets > 1 ? 0 : perks.ricochet;
  for (const Beast* beast : world.All<Beast>()) {
    const double metres = distance(beast->position, frozen.position);
    if (beast != &frozen && beast->Does() == Move::Freeze && beast->health > 0 && metres < nearest)
      next = beast, nearest = metres;
  }
  if (next == nullptr && pierced_ >= perks.pierce) return;
  Projectile& onward = world.Join(*this, name);
  onward.hit.reset();
  onward.passed_ = frozen.id;
  if (next == nullptr) return void(++onward.pierced_);
  onward.ricocheted_ = true;
  onward.velocity = Unit(next->Bounds().centre - position) * length(velocity);
}

void Projectile::Explode(World& world, GameObject& target) {
  const Perks& perks = PerksOf(world);
  if (auto* beast = dynamic_cast<Beast*>(&target); beast != nullptr && side == Side::Avatar) {
    if (beast->Does() == Move::Freeze && perks.pierce + perks.ricochet > 0) FlyOn(world, target);
    if (beast->Does() == Move::Charge && beast->Metres() < perks.trip && payload->pellets > 1)
      beast->Stun();
  }
  if (auto* spitter = world.Find<Beast>(shooter);
      spitter && target.id == world.player && perks.mirror > 0)
    return spitter->Stun();
  if (payload->splash > 0) {
    world.Join(Blast(*this));
    damage /= 2;  // a direct hit adds this to the blast
  }
  if (!payload->wound.empty() && dynamic_cast<Body*>(&target) != nullptr) effect = payload->wound;

  // Under water its own effect would be sliced by the surface, so a splash stands where it went in.
  const double depth = Scenario::Of(world).water - position.z;
  const bool sinks =
      depth > 0 && velocity.z < 0 && payload->splash == 0 && target.radius == boundless;
  if (sinks && Scenario::Of(world).water > 0 && world.level->effects.contains("splash")) {
    Explosion::SetOff(world, "splash", position + velocity * std::max(depth / velocity.z, -age));
    effect.clear();
  }
  Bullet::Explode(world, target);
}

// Pellets fan out evenly from side to side, so that a shot has no gaps, and by chance up and down.
void Gun::Launch(World& world, const Bullet& bullet) const {
  constexpr int longestMomentum = 40;  // links of the chain
  Projectile shot(world, bullet);
  Payload payload = *shot.payload;
  if (const Hunt* hunt = Hunt::Of(world); hunt != nullptr && owner == world.player) {
    const Perks& perks = PerksOf(world);
    shot.damage *= 1 + perks.damage + perks.momentum * std::min(hunt->chain, longestMomentum);
    if (payload.pellets > 1) {
      payload.pellets += static_cast<int>(perks.pellets);
      payload.fan /= std::max(1 + perks.choke, 0.25);
      shot.velocity *= std::max(1 + perks.choke / 2, 1.0);
    }
  }
  Random random = world.RandomFor(-id);
  for (int n = 0; n < payload.pellets; ++n) {
    Projectile& pellet = world.Join(shot, *name);
    if (payload.pellets == 1) continue;
    const double yaw =
        Bearing(shot.velocity) + payload.fan.x * (2.0 * n / (payload.pellets - 1) - 1);
    const double pitch = random.Around(Elevation(shot.velocity), payload.fan.y);
    pellet.velocity = Direction(yaw, pitch) * length(shot.velocity);
  }
  for (const Id weapon : world.Find<Body>(owner)->weapons) {
    Gun* gun = world.Find<Gun>(weapon);
    if (gun != nullptr)
      gun->waitsUntil_ =
          weapon == id ? 0 : std::max(gun->waitsUntil_, gun->sinceShot + payload.pause);
  }
}

Blast::Blast(const Projectile& projectile)
    : shooter_(projectile.shooter), damage_(projectile.damage) {
  position = projectile.position + upward * blastLift;
  radius = projectile.payload->splash;
  side = projectile.side;
}

void Blast::InteractIt(const World& world, const GameObject& other) {
  const auto* body = dynamic_cast<const Body*>(&other);
  if (body == nullptr || (side == Side::Enemy && other.side == side)) return;
  const Vec3 toBody = other.Bounds().centre - position;
  const double reach = std::max(length(toBody) - body->girth, 0.0) / radius;
  if (reach > 1 || world.ground->Intersect({position, toBody})) return;
  const double share = glm::mix(1.0, rimDamage, reach) * (other.id == shooter_ ? selfDamage : 1);
  wounds_.push_back({other.id, damage_ * share});
}

void Blast::AnimateIt(World& world, double /*dt*/) {
  for (const Wound& wound : wounds_) {
    world.Find<Body>(wound.victim)->Hurt(world, wound.damage, shooter_, position);
  }
  KillIt();
}

}  // namespace campaign
