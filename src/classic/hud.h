// The head-up display. All of it is characters of sprites.png, where + is the crosshair, ^ a marker
// and | a piece of the health bar.
#pragma once
#include "classic/gl_canvas.h"
#include "game/avatar.h"
#include "game/enemy.h"

inline void DrawHud(const World& world, GlCanvas& canvas, double yaw) {
  const Vec4 white(1, 0.96, 0.88, 1), gold(1, 0.8, 0.2, 1), red(1, 0.2, 0.2, 1);
  const auto print = [&](const std::string& text, Vec2 middle, double size, Vec4 colour) {
    Vec3 place(middle.x - size * static_cast<double>(text.size() + 1) / 2, middle.y, 0);
    for (const char c : text) canvas.DrawSprite(c, Placed(place += Vec3(size, 0, 0), size), colour);
  };
  const Avatar& avatar = Avatar::Of(world);
  std::string bar;  // a piece for every ten points of health
  for (int n = 0; n < world.level->avatar.health; n += 10) bar += n < avatar.health ? '|' : '_';
  print(bar, {0, -0.88}, 0.07, avatar.sinceHurt < 0.4 ? red : white);
  print("SCORE " + std::to_string(world.score), {0, 0.9}, 0.07, gold);

  if (world.outcome != Outcome::Running) {
    const bool won = world.outcome == Outcome::Won;
    print(won ? "YOU WON" : "YOU FELL", {0, 0.35}, 0.2, won ? gold : red);
    print("R PLAYS AGAIN   ESC QUITS", {0, 0.12}, 0.055, white);
    return;
  }
  const Vec3 eye = canvas.camera.eye;
  const auto hit = world.Intersect({eye, (canvas.camera.lookAt - eye) * 200.0}, world.player);
  print("+", {0, 0}, 0.07, hit && world.Find<Enemy>(hit->id) ? red : white);

  // A marker points at each enemy that is out of sight. It is red if that one hunts the player.
  for (const Enemy* enemy : world.All<Enemy>()) {
    const double bearing = WrapAngle(Bearing(enemy->position - avatar.position) - yaw);
    const Mat4 onRing = Placed({Heading(90 + bearing) * 0.5, 0}, 0.08, bearing);
    const Vec4 colour = enemy->state->menace > 0 ? red : white;
    if (enemy->solid && std::abs(bearing) > 45) canvas.DrawSprite('^', onRing, colour);
  }
}
