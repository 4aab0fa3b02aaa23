// The heavy: a one-eyed, plated brute that walks on its fists and lobs shells from its back.
#include "creature.h"
#include "jobs.h"

namespace {

struct Heavy {
  using enum Finish;
  using P = Palette;

  static void Trunk(Sculpture& body, const Bone& pelvis, const Bone& chest, const Bone& head) {
    Part& trunk = body.Loft(Hide, Polygon(8), pelvis.left,
                            {{pelvis.At(-0.42, 0, -0.24), 0, 0, P::dark},
                             {pelvis.At(-0.08, 0, -0.04), 0.48, 0.42, P::dark},
                             {pelvis.At(0.4, 0, 0.3), 0.62, 0.58, P::hide},
                             {chest.At(0, 0, 0), 0.84, 0.72, P::hide},
                             {chest.At(0.42, 0, 0.05), 0.62, 0.56, P::hide},
                             {head.At(0, 0, 0), 0.28, 0.28, P::dark}});
    // The furnace shows through cracks in its flanks and its back.
    for (const double s : {1, -1}) {
      for (int crack = 0; crack < 3; ++crack) {
        const Vec3 top = pelvis.At(0.02 + 0.15 * crack, 0, 0.3 + 0.13 * crack);
        trunk.Paint({pelvis.left * s,
                     P::ember,
                     {{top, 0.002},
                      {top + Vec3(0.04, 0, -0.2), 0.024},
                      {top + Vec3(0.17, 0, -0.3), 0.018},
                      {top + Vec3(0.2, 0, -0.48), 0.002}},
                     0.7});
      }
    }
  }

  static void Head(Sculpture& body, const Bone& head, double gape) {
    Part& mask = body.Loft(Ivory, Polygon(6, 30), head.left,
                           {{head.At(0.1, 0, -0.3), 0, 0, P::oldBone},
                            {head.At(0.14, 0, -0.3), 0.25, 0.16, P::bone},
                            {head.At(0.1, 0, -0.08), 0.4, 0.21, P::bone},
                            {head.At(0.08, 0, 0.22), 0.43, 0.22, P::bone},
                            {head.At(0, 0, 0.4), 0.24, 0.12, P::bone},
                            {head.At(-0.04, 0, 0.43), 0, 0, P::oldBone}});
    for (const double s : {1, 0, -1}) {
      mask.Paint({head.forward,
                  P::red,
                  {{head.At(0, s * 0.08, 0.12), 0.036}, {head.At(0, s * 0.2, 0.37), 0.002}}});
    }
    mask.Paint({head.forward,
                P::pitch,
                {{head.At(0, 0.27, 0.13), 0.01},
                 {head.At(0, 0, 0.04), 0.115},
                 {head.At(0, -0.27, 0.13), 0.01}}});
    body.Gem(head.At(0.27, 0, 0.045), head.Along(0, 0.13, 0), 0.07, P::eye);
    for (int tooth = -2; tooth <= 2; ++tooth) {
      const double outer = std::abs(tooth);
      body.Spike(Ivory, head.At(0.25 - 0.025 * outer, 0.085 * tooth, -0.27),
                 head.At(0.26, 0.095 * tooth, -0.52 + 0.045 * outer), 0.048, P::bone, P::bone);
    }
    const Bone jaw = head.Child({-0.15, 0, -0.3}, {0, 12 + 34 * gape, 0});
    body.Loft(Hide, Polygon(5), jaw.left,
              {{jaw.At(-0.1, 0, 0), 0.3, 0.2, P::dark},
               {jaw.At(0.3, 0, -0.1), 0.27, 0.13, P::blood},
               {jaw.At(0.42, 0, -0.08), 0, 0, P::blood}});
    for (const double s : {1, -1}) {
      mask.Paint({head.forward,
                  P::pitch,
                  {{head.At(0, s * 0.03, -0.14), 0.008}, {head.At(0, s * 0.045, -0.21), 0.02}}});
      body.Loft(Horn, Polygon(4), head.up,
                {{head.At(0.06, s * 0.26, -0.14), 0.11, 0.11, P::oldBone},
                 {head.At(0.25, s * 0.54, -0.28), 0.095, 0.095, P::bone},
                 {head.At(0.52, s * 0.66, -0.1), 0.065, 0.065, P::bone},
                 {head.At(0.62, s * 0.57, 0.28), 0, 0, P::bone}});
    }
  }

  // They swell with the charge, and are driven in by the shot.
  static void Mortars(Sculpture& body, const Bone& chest, double charge) {
    for (const double s : {1, 0, -1}) {
      const Vec3 root = chest.At(-0.17, s * 0.36, s == 0 ? 0.5 : 0.42);
      const Vec3 barrel =
          Unit(chest.Along(-0.3, s * 0.32, 1)) * (s == 0 ? 0.86 : 0.62) * (1 + 0.2 * charge);
      const double swell = 1 + 0.35 * std::max(charge, 0.0);
      body.Loft(Stone, Polygon(5), chest.left,
                {{root, 0.28, 0.28, P::hide},
                 {root + barrel * 0.72, 0.15 * swell, 0.15 * swell, P::stone},
                 {root + barrel, 0.21 * swell, 0.21 * swell, P::red},
                 {root + barrel * 0.93, 0, 0, P::ember}});
      body.Gem(root + barrel * 1.04, Unit(barrel) * 0.17 * swell, 0.12 * swell, P::ember);
    }
  }

  static void Arm(Sculpture& body, const Bone& chest, double s, Vec3 fist, double flare) {
    const Vec3 shoulder = chest.At(0.12, s * 0.78, 0.08);
    const Limb arm(shoulder, fist + upward * 0.34, 0.78, 0.78, chest.Along(-1, s * 0.7, 0));
    const Vec3 down =
        Unit(glm::mix(-upward, Unit(arm.end - arm.joint), glm::smoothstep(0.0, 0.9, fist.z)));
    const Vec3 across = Unit(chest.left - down * glm::dot(chest.left, down)),
               front = glm::cross(down, across);
    fist = arm.end + down * 0.34;
    body.Loft(Hide, Polygon(6), chest.left,
              {{shoulder + chest.up * 0.15, 0.25, 0.25, P::hide},
               {glm::mix(shoulder, arm.joint, 0.38), 0.33, 0.35, P::hide},
               {arm.joint, 0.2, 0.22, P::dark},
               {glm::mix(arm.joint, arm.end, 0.5), 0.34, 0.35, P::hide},
               {arm.end, 0.22, 0.23, P::dark},
               {arm.end + down * 0.2, 0, 0, P::dark}});
    body.Loft(Stone, Polygon(6), across,
              {{arm.end - down * 0.14, 0, 0, P::dark},
               {arm.end + down * 0.02, 0.29, 0.29, P::sinew},
               {fist - down * 0.14, 0.33, 0.34, P::stone},
               {fist, 0.26, 0.26, P::stone},
               {fist + down * 0.01, 0, 0, P::dark}});
    for (const double claw : {1, 0, -1}) {
      body.Spike(Horn, fist + front * 0.22 + across * claw * 0.15 - down * 0.19,
                 fist + front * 0.5 + across * claw * 0.21, 0.085, P::oldBone, P::bone);
    }
    for (int plate = 0; plate < 3; ++plate) {
      const Vec3 out = Unit(chest.Along(0, s * (0.45 + (0.5 - 0.3 * flare) * plate), 1));
      const Vec3 centre = shoulder + chest.Along(0, s * (0.17 * plate - 0.12), 0.3 - 0.19 * plate) +
                          out * 0.1 * flare;
      const double size = 1 - 0.09 * plate;
      body.Loft(Stone, Polygon(6), chest.forward,
                {{centre - out * 0.04, 0, 0, P::blood},
                 {centre - out * 0.06, 0.48 * size, 0.42 * size, P::scarlet},
                 {centre + out * 0.13, 0.36 * size, 0.3 * size, P::red},
                 {centre + out * 0.23, 0, 0, P::blood}});
    }
    body.Spike(Horn, shoulder + chest.up * 0.4, shoulder + chest.Along(-0.05, s * 0.36, 0.92), 0.14,
               P::oldBone, P::bone);
  }

  static void Leg(Sculpture& body, const Bone& pelvis, double s, Vec3 foot) {
    const Vec3 hip = pelvis.At(0, s * 0.34, 0);
    const Limb leg(hip, foot + upward * 0.17, 0.54, 0.52, pelvis.Along(1, s * 0.4, 0));
    body.Loft(Hide, Polygon(5), pelvis.left,
              {{hip + pelvis.up * 0.24, 0, 0, P::hide},
               {glm::mix(hip, leg.joint, 0.15), 0.27, 0.31, P::hide},
               {leg.joint, 0.2, 0.21, P::hide},
               {leg.end + upward * 0.04, 0.14, 0.15, P::dark},
               {leg.end - upward * 0.17, 0.22, 0.26, P::stone},
               {leg.end - upward * 0.18, 0, 0, P::dark}});
  }

  static Sculpture Build(const Posture& posture) {
    const Bone pelvis = Bone{}.Child(posture.hips, posture.pelvisTurn);
    const Bone chest = pelvis.Child({0.85, 0, 0.64}, posture.chestTurn);
    const Bone head = chest.Child({0.8, 0, -0.14}, posture.headTurn);
    Sculpture body;
    Trunk(body, pelvis, chest, head);
    Head(body, head, posture.jaw);
    Mortars(body, chest, posture.charge);
    for (const int side : {0, 1}) {
      Arm(body, chest, SideSign(side), posture.hands[side], posture.flare);
      Leg(body, pelvis, SideSign(side), posture.feet[side]);
    }
    return body;
  }

  static Posture Stand(double t) {
    const double breath = Swing(t);
    return {.hips = {-0.65, 0, 0.96},
            .pelvisTurn = {0, -2 * breath, 0},
            .chestTurn = {2 * Swing(t + 0.25), 2 * breath, 0},
            .headTurn = {0, 3 * breath, 6 * breath},
            .hands = {{{0.6, 1.0, 0}, {0.48, -1.0, 0}}},
            .feet = {{{-0.7, 0.48, 0}, {-0.55, -0.48, 0}}},
            .jaw = 0.15 + 0.15 * breath,
            .flare = 0.15 + 0.15 * breath,
            .charge = 0.1 * breath};
  }

  // Opposite corners swing together, and its weight rolls onto the planted fist.
  static Posture Run(double t, double stride) {
    const Gait fists{stride, 0.5, 0.42}, feet{stride, 0.45, 0.26};
    const double thud = Swing(2 * t + 0.02), roll = Swing(t), twist = Swing(t + 0.25);
    Posture run{.hips = {-0.65, 0.05 * roll, 0.92 - 0.05 * thud},
                .pelvisTurn = {3 * roll, 1.5 * thud, 4 * roll},
                .chestTurn = {-9 * roll, 0, -12 * twist},
                .headTurn = {5 * roll, 4 * Swing(2 * t - 0.12), 10 * twist},
                .jaw = 0.3 + 0.15 * thud,
                .flare = 0.2 - 0.2 * thud};
    for (const int side : {0, 1}) {
      run.hands[side] = fists.Foot(t + 0.5 * side) + Vec3(0.45, SideSign(side) * 0.98, 0);
      run.feet[side] = feet.Foot(t + 0.5 * side + 0.5) + Vec3(-0.62, SideSign(side) * 0.45, 0);
    }
    return run;
  }

  static Posture Reared() {
    Posture reared = Stand(0);
    reared.hips = {-0.55, 0, 1.08};
    reared.pelvisTurn.y = -34;
    reared.chestTurn.y = 12;
    reared.headTurn.y = 4;
    reared.hands = {{{0.7, 1.35, 2.7}, {0.7, -1.35, 2.7}}};
    reared.jaw = reared.flare = 1;
    return reared;
  }

  // It rears while its mortars swell, and fires them by slamming its fists down.
  static Posture Attack(double t) {
    const Posture rest = Stand(0);
    Posture rising = Reared(), reared = Reared();
    rising.hands = {{{0.9, 1.3, 1.6}, {0.9, -1.3, 1.6}}};
    rising.pelvisTurn.y = -24;
    rising.charge = 0.5;
    reared.charge = 1;
    Posture slammed = rest;
    slammed.hips.z = 0.88;
    slammed.pelvisTurn.y = 12;
    slammed.chestTurn.y = 16;
    slammed.headTurn.y = -24;
    slammed.charge = -1.2;
    slammed.jaw = 0.8;
    return Ease({{0, rest},
                 {0.25, rising},
                 {0.48, reared},
                 {strikePhase, slammed},
                 {0.7, slammed},
                 {1, rest}},
                t);
  }

  static Posture Struck() {
    Posture struck = Stand(0);
    struck.hips = {-0.8, -0.05, 0.92};
    struck.pelvisTurn = {0, -10, -6};
    struck.chestTurn = {12, -6, -10};
    struck.headTurn = {14, -16, -24};
    struck.hands[0] = {1.0, 0.55, 1.1};
    struck.jaw = struck.flare = 0.9;
    return struck;
  }

  // It stands up and beats its chest.
  static Posture Salute(double t) {
    Posture beating = Reared();
    for (const int side : {0, 1}) {
      const double s = SideSign(side), out = 0.5 + 0.5 * s * Swing(4 * t + 0.25);
      beating.hands[side] = {0.75 + 0.35 * out, s * (0.3 + 0.8 * out), 1.25 + 0.4 * out};
    }
    return Ease({{0, Stand(0)}, {0.25, beating}, {0.8, beating}, {1, Stand(0)}}, t);
  }

  // It rears, its arms give way, and it falls on its belly as its fires go out.
  static Posture Death(double t) {
    Posture reared = Reared();
    reared.pelvisTurn = {-6, -26, 0};
    reared.hands = {{{0.9, 1.4, 1.7}, {0.6, -1.4, 1.0}}};
    const Posture lying{.hips = {-0.7, 0, 0.4},
                        .pelvisTurn = {10, 27, 0},
                        .chestTurn = {6, -12, 0},
                        .headTurn = {24, -8, 14},
                        .hands = {{{1.3, 1.7, 0}, {0.2, -1.9, 0}}},
                        .feet = {{{-1.6, 0.7, 0}, {-1.4, -0.8, 0}}},
                        .flare = -0.3,
                        .charge = -0.8};
    Posture bounced = lying;
    bounced.pelvisTurn.y = 19;
    bounced.flare = 0.8;
    return Ease({{0, Stand(0)},
                 {0.1, Struck()},
                 {0.3, reared},
                 {0.55, lying},
                 {0.65, bounced},
                 {0.8, lying},
                 {1, lying}},
                t);
  }

  // It stands to its full height, and lifts both fists to bring them down.
  static Posture Threat(double strain) {
    const Vec3 fist = glm::mix(Vec3(0.5, 2.15, 2.3), Vec3(0.1, 1.6, 3.6), strain);
    return {.hips = {-0.5, 0, 1.02 + 0.12 * strain},
            .pelvisTurn = {0, -38 - 12 * strain, 0},
            .chestTurn = {0, 18, 0},
            .headTurn = {0, 22 + 22 * strain, 0},
            .hands = {{fist, fist * Vec3(1, -1, 1)}},
            .feet = {{{-0.45, 0.62, 0}, {-0.55, -0.62, 0}}},
            .jaw = 0.8 + 0.5 * strain,
            .flare = 1 + 0.4 * strain,
            .charge = 0.5 + 0.8 * strain};
  }

  // It has rocked back on one heel, with its belly bare.
  static Posture Caught() {
    return {.hips = {-0.5, 0, 0.72},
            .pelvisTurn = {9, -58, 0},
            .chestTurn = {6, 4, 0},
            .headTurn = {20, 34, -24},
            .hands = {{{-0.3, 2.2, 1.5}, {-0.2, -2.3, 0.75}}},
            .feet = {{{0.3, 0.75, 0.35}, {-0.5, -0.7, 0}}},
            .jaw = 0.5,
            .flare = -0.3,
            .charge = -0.8};
  }

  // Its tusks skim the ground, and its mortars point ahead.
  static Posture Charge(Posture run) {
    run.pelvisTurn.y += 13;
    run.chestTurn.y += 16;
    run.headTurn.y -= 20;
    run.jaw = 0.7;
    run.flare = 1;
    run.charge = 0.6;
    return run;
  }
};

}  // namespace

void MakeHeavy(const std::filesystem::path& assets) {
  WriteCreature(assets, CreatureOf<Heavy>("heavy", 3.0, 2.5));
}
