#include "game/enemy.h"

#include "game/avatar.h"

constexpr double turnRate = 540;  // degrees a second
constexpr double idleClipSeconds = 2;

Enemy::Enemy(const World& world, const std::string& kindName, Vec2 place)
    : name(kindName), kind(&world.level->kinds.at(kindName)) {
  StandAt(world.ground->Under(place), kind->height, kind->radius);
  side = Side::Enemy;
  health = kind->health;
  yaw = Bearing(Avatar::Of(world).position - position);
}

void Enemy::ControlIt(World& world, double dt) {
  Perceive(world, dt);
  if (const auto row = FirstMatch(Table(), *this, world.rules)) Follow(world, *row);
  Walk(world, state == &dying ? Vec2(0) : Steer(world, dt), dt);
}

void Enemy::Follow(World& world, int row) {
  const State& next = Table()[row].to;
  Event event{Event::Kind::State, id, GetType(), position, name};
  event.from = state->name, event.to = next.name, event.row = row;
  event.dist = dist, event.angle = angle;
  world.events.push_back(event);
  Enter(world, next);
}

// It faces the way that it goes, or else the avatar. Over a fallen one, it stands and salutes.
Vec2 Enemy::Steer(World& world, double dt) {
  const Avatar& avatar = Avatar::Of(world);
  const Vec2 wish = avatar.health > 0 ? Act(world, dt) : Vec2(0);
  if (avatar.health <= 0) Play(Action::Salute);
  const Vec2 facing = length(wish) > 0 ? wish : Vec2(avatar.position - position);
  yaw = TurnToward(yaw, Bearing(facing), turnRate * dt);
  return wish;
}

void Enemy::Perceive(const World& world, double /*dt*/) {
  const Avatar& avatar = Avatar::Of(world);
  const Vec2 fromAvatar = position - avatar.position;
  dist = length(fromAvatar) / metresPerAiUnit;
  angle = std::abs(WrapAngle(Bearing(fromAvatar) - avatar.yaw));
}

void Enemy::Enter(World& world, const State& next) {
  state = &next;
  inState = 0;
  Play(next.action, state == &attack ? strikePhase : 0);
  solid = state != &dying;
  if (state == &dying) Reward(world, kind->score);
}

Vec2 Enemy::Act(World& world, double /*dt*/) {
  const Vec3 toAvatar = Avatar::Of(world).Bounds().centre - Eye();
  if (state == &chase) return Unit(Vec2(toAvatar)) * kind->speed;
  if (state == &escape) return Unit(Vec2(toAvatar)) * -kind->speed;
  if (state == &attack) {
    Weapon& weapon = *world.Find<Weapon>(weapons[held]);
    weapon.Fire(world, *this, weapon.AimAt(world, toAvatar));
  }
  return Vec2(0);
}

double Enemy::PhaseRate(const World& world) const {
  switch (pose.action) {
    case Action::Run: return length(step) * world.rules.tickRate / kind->stride;  // no sliding feet
    case Action::Attack: return 1 / world.level->weapons.at(kind->weapon).reload;
    case Action::Death: return 1 / kind->deathTime;
    default: return 1 / idleClipSeconds;
  }
}

void Enemy::AnimateIt(World& world, double dt) {
  Body::AnimateIt(world, dt);
  pose.phase += PhaseRate(world) * dt;
  inState += dt;
  if (state == &dying && inState > kind->deathTime) KillIt();
}

void Enemy::DrawIt(const World& world, Canvas& canvas) const {
  const Pose earlier{pose.action, pose.phase - PhaseRate(world) * canvas.lag};
  canvas.DrawFigure({this, world.DrawnPosition(*this, canvas), height, yaw, earlier});
}

void Enemy::Play(Action action, double phase) {
  if (action != pose.action) pose = {action, phase};
}

void Enemy::Reward(World& world, int points) {
  world.score += points;
  world.events.push_back({Event::Kind::Kill, id, GetType(), position, name});
  world.events.back().amount = points, world.events.back().dist = dist;
}

void Enemy::Fields(const FieldVisitor& visit) const {
  Body::Fields(visit);
  visit("state", state->name);
  visit("in_state", inState);
  visit("dist", dist);
  visit("angle", angle);
  visit("phase", pose.phase);
}
