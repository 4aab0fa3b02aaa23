#include "game/avatar.h"

#include "game/weapon.h"

namespace {

constexpr double avatarHeight = 2, avatarGirth = 0.45;
constexpr double sprintFactor = 1.6, backwardFactor = 0.55;
constexpr double jumpSpeed = 4.5;

}  // namespace

Avatar::Avatar(const World& world) {
  const AvatarStart& start = world.level->avatar;
  StandAt(world.ground->Under(start.position), avatarHeight, avatarGirth);
  side = Side::Avatar;
  health = start.health;
  command.Look(start.yaw, start.pitch);
  yaw = command.Yaw();
}

void Avatar::ProcessInput(const Command& input) {
  command = health > 0 ? input : Command{command.yaw, command.pitch};
  yaw = command.Yaw();
  if (command.weapon >= 0 && command.weapon < std::ssize(weapons)) held = command.weapon;
}

void Avatar::ControlIt(World& world, double dt) {
  solid = health > 0;
  if (!solid && world.outcome == Outcome::Running) world.outcome = Outcome::Lost;
  if (command.fire && !weapons.empty()) {
    world.Find<Weapon>(weapons[held])->Fire(world, *this, Direction(yaw, command.Pitch()));
  }
  if (command.jump && !airborne) {
    airborne = true;
    velocity.z = jumpSpeed;
  }

  double speed = world.level->avatar.speed;
  if (command.forward > 0 && command.sprint && !command.fire) speed *= sprintFactor;
  if (command.forward < 0) speed *= backwardFactor;
  const Vec2 keys(command.forward, command.right);
  Walk(world, Unit(Heading(yaw) * keys.x + Heading(yaw - 90) * keys.y) * speed, dt);
}

void Avatar::SetCameraTransform(const World& world, Canvas& canvas, const Command& newest) const {
  const double fallen = health > 0 ? 0 : std::min(2 * sinceHurt, 0.6);
  canvas.camera.eye = world.Shown(*this, canvas) + (Eye() - position) * (1 - fallen);
  canvas.camera.lookAt = canvas.camera.eye + Direction(newest.Yaw(), newest.Pitch());
  canvas.camera.up = upward;
}

void Avatar::Fields(const FieldVisitor& visit) const {
  Body::Fields(visit);
  visit("pitch", command.Pitch());
  visit("held", held);
}
