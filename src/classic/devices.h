// The keys and the mouse, turned into a command for each tick.
#pragma once
#include <map>

#include "base/maths.h"
#include "engine/command.h"

class Devices {
 public:
  // A key is a character, or `special` plus GLUT's number for it, or `mouse` plus the button's.
  static constexpr int special = 256, mouse = 512;
  static constexpr int left = special + 100, up = left + 1, right = left + 2, down = left + 3;

  void Set(int key, bool pressed) {
    if (key >= '1' && key <= '9') command.weapon = key - '1';
    tapped_[key] |= pressed;
    held_[key] = pressed;
  }

  void Turn(Vec2 degrees) {
    command.Aim(WrapAngle(command.Yaw() + degrees.x), command.Pitch() + degrees.y);
  }

  const Command& NextCommand(double dt) {
    // A key counts even if it came up again before this tick, or a quick click would be lost.
    const auto on = [&](int key) { return held_[key] || tapped_[key]; };
    Turn(Vec2(on(left) - on(right), on(up) - on(down)) * Vec2(120, 50) * dt);  // degrees a second
    command.forward = on('w') - on('s');
    command.right = on('d') - on('a');
    command.jump = on(' ');
    command.sprint = on(special + 112) || on('e');  // the left Shift, which only freeglut tells of
    command.fire = on(mouse) || on('f');
    tapped_.clear();
    return command;
  }

  Command command;

 private:
  std::map<int, bool> held_, tapped_;
};
