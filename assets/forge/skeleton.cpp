#include "skeleton.h"

#include <algorithm>
#include <cmath>

namespace {

// Turns axis a toward axis b.
void Rotate(Vec3& a, Vec3& b, double degrees) {
  const Vec3 turned = a * Cos(degrees) + b * Sin(degrees);
  b = b * Cos(degrees) - a * Sin(degrees);
  a = turned;
}

Posture Mix(const Posture& a, const Posture& b, double t) {
  return {glm::mix(a.hips, b.hips, t),
          glm::mix(a.pelvisTurn, b.pelvisTurn, t),
          glm::mix(a.chestTurn, b.chestTurn, t),
          glm::mix(a.headTurn, b.headTurn, t),
          {glm::mix(a.hands[0], b.hands[0], t), glm::mix(a.hands[1], b.hands[1], t)},
          {glm::mix(a.feet[0], b.feet[0], t), glm::mix(a.feet[1], b.feet[1], t)},
          glm::mix(a.jaw, b.jaw, t),
          glm::mix(a.flare, b.flare, t),
          glm::mix(a.charge, b.charge, t),
          glm::mix(a.wind, b.wind, t),
          glm::mix(a.ripple, b.ripple, t)};
}

}  // namespace

Bone Bone::Child(Vec3 offset, Vec3 turn) const {
  Bone child = *this;
  child.origin = At(offset.x, offset.y, offset.z);
  Rotate(child.forward, child.left, turn.z);
  Rotate(child.up, child.forward, turn.y);
  Rotate(child.left, child.up, turn.x);
  return child;
}

Limb::Limb(Vec3 root, Vec3 target, double upperLength, double lowerLength, Vec3 bendToward) {
  constexpr double straightest = 0.995;
  const Vec3 axis = Unit(target - root);
  const double reach =
      std::min(glm::distance(root, target), (upperLength + lowerLength) * straightest);
  // The law of cosines gives the joint's distance along the axis, and Pythagoras that from it.
  const double along =
      (reach * reach + upperLength * upperLength - lowerLength * lowerLength) / (2 * reach);
  const double out = std::sqrt(std::max(upperLength * upperLength - along * along, 0.0));
  joint = root + axis * along + Unit(bendToward - axis * glm::dot(bendToward, axis)) * out;
  end = root + axis * reach;
}

Vec3 Gait::Foot(double phase) const {
  phase -= std::floor(phase);
  const double stroke = stride * stance;
  if (phase < stance) return {stroke / 2 - stride * phase, 0, 0};
  // In the air it follows through behind, swings past, and paws back as it lands.
  constexpr double followThrough = 0.26, earlyPeak = 0.75;
  const double air = (phase - stance) / (1 - stance);
  const double forward = glm::smoothstep(0.0, 1.0, air) - 0.5 - followThrough * Swing(air);
  return {stroke * forward, 0, lift * Sin(180 * std::pow(air, earlyPeak))};
}

Posture Ease(std::initializer_list<KeyPosture> keys, double phase) {
  const KeyPosture* from = keys.begin();
  while (from + 2 != keys.end() && from[1].phase < phase) ++from;
  return Mix(from->posture, from[1].posture, glm::smoothstep(from->phase, from[1].phase, phase));
}
