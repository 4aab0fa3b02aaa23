#include "campaign/journey/landmark.h"

#include "game/avatar.h"

namespace campaign {

const Landmark* Landmark::Goal(const World& world) {
  const auto cost = [&](const Landmark* mark) {
    constexpr double metresWhenFull = 300;
    const Vec2 place = Avatar::Of(world).position;
    if (mark->Holds(place)) return -metresWhenFull;
    return distance(Vec2(mark->position), place) - metresWhenFull * mark->charge;
  };
  const Landmark* goal = nullptr;
  for (const Landmark* mark : world.All<Landmark>()) {
    if (mark->wanted && (goal == nullptr || cost(mark) < cost(goal))) goal = mark;
  }
  return goal;
}

void Landmark::DrawIt(const World& world, Canvas& canvas) const {
  if (!wanted && !Lit()) return;
  constexpr int sparks = 72, motes = 24;
  constexpr double shaftHeight = 90;
  const double seconds = world.tick / world.rules.tickRate - canvas.lag;
  const Vec3 gold(1, 0.72, 0.2), ice(0.35, 0.9, 1), colour = Lit() ? ice : gold;
  const Vec3 top = position + upward * (kind == Kind::Stone ? stoneSize : 0);
  canvas.DrawLine(top, top + upward * shaftHeight, colour);
  if (kind == Kind::Stone) canvas.DrawSphere(top + upward * 0.5, 0.25 + 0.35 * charge, colour);
  canvas.DrawBillBoard({.position = top, .size = 1 + 1.5 * charge, .colour{colour, 0.9}});

  // Motes wind up round it, as high as it is full.
  for (int n = 0; n < motes; ++n) {
    const double rise = std::fmod(seconds / 5 + 1.0 * n / motes, 1.0);
    const bool ring = kind == Kind::Ring;
    const Vec3 offset(Heading(137.5 * n + 60 * seconds) * (ring ? 6 : 1.6),
                      rise * (ring ? 22 : 1 + stoneSize * charge));
    canvas.DrawBillBoard({.position = position + offset,
                          .size = ring ? 0.9 : 0.3,
                          .colour{ring ? gold : ice, 1 - rise * rise}});
  }
  if (Lit()) return;
  for (int n = 0; n < sparks; ++n) {
    const auto onCircle = [&](int at) {
      const Vec3 foot =
          world.ground->Under(Vec2(position) + Heading(360.0 * at / sparks) * Circle());
      return Vec3(Vec2(foot), std::max(foot.z, Scenario::Of(world).water) + 0.7);
    };
    const Vec3 tint = n < charge * sparks ? ice : gold;
    canvas.DrawLine(onCircle(n), onCircle(n + 1), tint);
    if (n % 2 == 0)
      canvas.DrawBillBoard({.position = onCircle(n), .size = 0.3, .colour{tint, 0.9}});
  }
}

}  // namespace campaign
