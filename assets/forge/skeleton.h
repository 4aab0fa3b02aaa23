// Posing a creature: bones, two-bone limbs, a foot's path, and postures that blend.
#pragma once
#include <array>
#include <initializer_list>

#include "base/maths.h"

// A place and its axes. At rest they are the creature's: forward +x, left +y and up +z.
struct Bone {
  Vec3 At(double x, double y, double z) const { return origin + Along(x, y, z); }
  Vec3 Along(double x, double y, double z) const { return forward * x + left * y + up * z; }

  // `turn` is roll, pitch and yaw in degrees. Positive ones lean right, bow, and turn left.
  Bone Child(Vec3 offset, Vec3 turn) const;

  Vec3 origin{0}, forward{1, 0, 0}, left{0, 1, 0}, up{0, 0, 1};
};

// The joint and the end of a limb that reaches from `root` as far toward `target` as it can.
struct Limb {
  Limb(Vec3 root, Vec3 target, double upperLength, double lowerLength, Vec3 bendToward);

  Vec3 joint, end;
};

struct Gait {
  // A foot's offset from its place under the body. It lands at phase 0 and then moves back exactly
  // as fast as the body goes forward, so that it stays where it is on the ground.
  Vec3 Foot(double phase) const;

  double stride;  // metres that the body covers in a cycle
  double stance;  // the share of the cycle that a foot is down
  double lift;
};

// All that changes between keyframes. Pairs are left, then right.
struct Posture {
  Vec3 hips{0};
  Vec3 pelvisTurn{0}, chestTurn{0}, headTurn{0};  // each relative to the one before
  std::array<Vec3, 2> hands{}, feet{};
  double jaw = 0;     // 1 is wide open
  double flare = 0;   // 1 raises the feathers, quills or plates
  double charge = 0;  // 1 is about to shoot
  double wind = 0;    // 1 streams whatever hangs
  double ripple = 0;  // the phase of the waves in it
};

struct KeyPosture {
  double phase;
  Posture posture;
};

// Eases from each key to the next.
Posture Ease(std::initializer_list<KeyPosture> keys, double phase);

// The sign of y on the left (0) and on the right (1).
inline double SideSign(int side) { return side == 0 ? 1 : -1; }

// A sine of the phase, which counts whole turns.
inline double Swing(double phase) { return Sin(360 * phase); }
