// The runner: a quilled hound in a long skull, which hunts in packs and bites.
#include "creature.h"
#include "jobs.h"

namespace {

struct Runner {
  using enum Finish;
  using P = Palette;

  static void Trunk(Sculpture& body, const Bone& pelvis, const Bone& chest, const Bone& head,
                    const Posture& posture) {
    std::vector<Ring> rings;
    for (int i = 4; i > 0; --i) {
      const double lash = 0.045 * i * Swing(posture.ripple - 0.16 * i);
      const double curl = (0.03 - 0.018 * posture.wind + 0.02 * posture.flare) * i * i;
      const double thickness = 0.022 * (4 - i);
      rings.push_back({pelvis.At(-0.1 - 0.22 * i, lash, curl + lash * posture.wind), thickness,
                       thickness * 1.3, i > 2 ? P::scarlet : P::dark});
    }
    rings.insert(rings.end(), {{pelvis.At(0, 0, 0), 0.19, 0.19, P::hide},
                               {chest.At(0, 0, 0.02), 0.14, 0.13, P::dark},
                               {chest.At(0.28, 0, -0.04), 0.26, 0.28, P::hide},
                               {chest.At(0.55, 0, -0.02), 0.23, 0.24, P::hide},
                               {head.At(-0.06, 0, 0), 0.13, 0.13, P::dark}});
    Part& trunk = body.Loft(Hide, Polygon(8), pelvis.left, rings);
    for (const double s : {1, -1}) {
      for (int rib = 0; rib < 3; ++rib) {
        const double x = 0.08 + 0.075 * rib;
        trunk.Paint({chest.left * s,
                     P::oldBone,
                     {{chest.At(x + 0.03, 0, 0.08), 0.004},
                      {chest.At(x, 0, -0.02), 0.016},
                      {chest.At(x + 0.04, 0, -0.12 - 0.03 * rib), 0.004}}});
      }
    }
  }

  static void Head(Sculpture& body, const Bone& head, double gape) {
    Part& skull = body.Loft(Ivory, Polygon(6), head.left,
                            {{head.At(-0.2, 0, 0.12), 0, 0, P::oldBone},
                             {head.At(-0.12, 0, 0.07), 0.17, 0.11, P::bone},
                             {head.At(0.03, 0, 0.04), 0.23, 0.145, P::bone},
                             {head.At(0.23, 0, 0), 0.13, 0.085, P::bone},
                             {head.At(0.48, 0, -0.05), 0.06, 0.05, P::bone},
                             {head.At(0.57, 0, -0.16), 0, 0, P::oldBone}});
    skull.Paint(
        {head.up,
         P::red,
         {{head.At(-0.14, 0, 0), 0.01}, {head.At(0, 0, 0), 0.035}, {head.At(0.36, 0, 0), 0.002}}});
    const Bone jaw = head.Child({-0.04, 0, -0.08}, {0, 8 + 42 * gape, 0});
    body.Loft(Hide, Polygon(4), jaw.left,
              {{jaw.At(0, 0, 0), 0.15, 0.07, P::blood},
               {jaw.At(0.25, 0, -0.04), 0.1, 0.045, P::red},
               {jaw.At(0.48, 0, -0.03), 0, 0, P::bone}});
    for (const double s : {1, -1}) {
      const Vec3 view = head.Along(0.6, s * 0.7, 0.5);
      skull.Paint({view,
                   P::pitch,
                   {{head.At(0.25, s * 0.07, 0.04), 0.006},
                    {head.At(0.12, s * 0.125, 0.08), 0.05},
                    {head.At(0, s * 0.17, 0.125), 0.012}}});
      body.Gem(head.At(0.128, s * 0.136, 0.086), head.Along(-0.07, s * 0.032, 0.024), 0.032,
               P::eye);
      body.Loft(Horn, Polygon(4), head.up,
                {{head.At(-0.03, s * 0.12, 0.08), 0.07, 0.06, P::bone},
                 {head.At(-0.22, s * 0.27, 0.18), 0.045, 0.04, P::bone},
                 {head.At(-0.42, s * 0.3, 0.38), 0, 0, P::oldBone}});
      for (int tooth = 0; tooth < 3; ++tooth) {
        const double x = 0.2 + 0.1 * tooth, y = s * (0.095 - 0.024 * tooth);
        body.Spike(Ivory, head.At(x, y, -0.03), head.At(x + 0.01, y, -0.18), 0.024, P::bone,
                   P::bone);
        body.Spike(Ivory, jaw.At(x - 0.03, y * 0.8, -0.04), jaw.At(x - 0.02, y, 0.07), 0.02,
                   P::bone, P::bone);
      }
    }
  }

  // A crest down the spine and a ruff over the shoulders, which rise as it threatens.
  static void Quills(Sculpture& body, const Bone& pelvis, const Bone& chest,
                     const Posture& posture) {
    constexpr int rows = 8, ruffRows = 5;
    for (int row = 0; row < rows; ++row) {
      const double back = row / (rows - 1.0);
      const Bone& bone = back < 0.6 ? chest : pelvis;
      const Vec3 root = back < 0.6 ? chest.At(0.62 - back, 0, 0.13 - 0.1 * back)
                                   : pelvis.At(1.02 - 1.05 * back, 0, 0.07);
      const double rise =
          1 + 0.9 * posture.flare - 0.25 * posture.wind + 0.08 * Swing(posture.ripple - back);
      for (const double s : {0, 1, -1}) {
        if (s != 0 && row >= ruffRows) continue;
        const Vec3 quill = Unit(bone.Along(-0.42, s * 0.45 * rise, (s == 0 ? 0.55 : 0.26) * rise)) *
                           (0.76 - 0.42 * back);
        const Vec3 base = root + bone.left * s * 0.1;
        body.Loft(Feather, Polygon(3), bone.left,
                  {{base - quill * 0.12, 0, 0, P::blood},
                   {base + quill * 0.25, 0.06, 0.085, P::red},
                   {base + quill, 0, 0, P::scarlet}});
      }
    }
  }

  static void Leg(Sculpture& body, const Bone& bone, Vec3 root, Vec3 foot, bool hind) {
    const Vec3 shank =
        Unit(Vec3((hind ? -0.6 : -0.25) + (hind ? -1.5 : 4) * foot.z, 0, 1)) * (hind ? 0.26 : 0.15);
    const Limb leg(root, foot + shank, 0.38, 0.38, bone.forward * (hind ? 1.0 : -1.0));
    foot = leg.end - shank;
    body.Loft(Hide, Polygon(7), bone.left,
              {{root + bone.up * 0.14, 0, 0, P::hide},
               {glm::mix(root, leg.joint, 0.2), 0.1, 0.165, P::hide},
               {leg.joint, 0.058, 0.07, P::sinew},
               {leg.end, 0.038, 0.046, P::dark},
               {foot + upward * 0.04, 0.068, 0.058, P::dark},
               {foot - upward * 0.01, 0, 0, P::dark}});
    // When it stands upright, its foreclaws spread.
    const double upright = hind ? 0 : glm::smoothstep(0.62, 0.78, bone.forward.z);
    for (const double toe : {1, 0, -1}) {
      const Vec3 spread = Unit(foot - leg.joint) * 0.24 + Vec3(0.08, 0, 0) +
                          glm::cross(Unit(foot - leg.joint), Vec3(toe * 0.17, 0, 0));
      body.Spike(Horn, foot + Vec3(0.02, toe * 0.035, 0.035),
                 foot + glm::mix(Vec3(0.17, toe * 0.07, -0.3 * foot.z), spread, upright), 0.026,
                 P::oldBone, P::bone);
    }
  }

  // Its hands are its forefeet.
  static Sculpture Build(const Posture& posture) {
    const Bone pelvis = Bone{}.Child(posture.hips, posture.pelvisTurn);
    const Bone chest = pelvis.Child({0.38, 0, 0.03}, posture.chestTurn);
    const Bone head = chest.Child({0.88, 0, -0.02}, posture.headTurn);
    Sculpture body;
    Trunk(body, pelvis, chest, head, posture);
    Head(body, head, posture.jaw);
    Quills(body, pelvis, chest, posture);
    for (const int side : {0, 1}) {
      const double s = SideSign(side);
      Leg(body, pelvis, pelvis.At(0, s * 0.16, 0), posture.feet[side], true);
      Leg(body, chest, chest.At(0.42, s * 0.2, -0.03), posture.hands[side], false);
    }
    return body;
  }

  static Posture Stand(double t) {
    const double pant = Swing(2 * t), look = Swing(t);
    return {.hips = {-0.5, 0, 0.74},
            .pelvisTurn = {0, -2, 2 * look},
            .chestTurn = {0, 7 + 1.5 * pant, -3 * look},
            .headTurn = {6 * look, -2, 14 * look},
            .hands = {{{0.46, 0.3, 0}, {0.3, -0.3, 0}}},
            .feet = {{{-0.68, 0.26, 0}, {-0.52, -0.26, 0}}},
            .jaw = 0.25 + 0.15 * pant,
            .ripple = t};
  }

  // A gallop: the forefeet land, the back arches, and the hind feet land and throw it forward.
  static Posture Run(double t, double stride) {
    const Gait gait{stride, 0.2, 0.3};
    const double rock = Swing(t + 0.2), arch = Swing(t - 0.12);
    Posture run{.hips = {-0.5 + 0.07 * arch, 0, 0.69 + 0.08 * rock},
                .pelvisTurn = {0, 7 * rock - 11 * arch, 0},
                .chestTurn = {3 * rock, 5 + 20 * arch, 0},
                .headTurn = {0, -4 - 6 * rock - 9 * arch, 0},
                .jaw = 0.5 + 0.2 * rock,
                .wind = 1,
                .ripple = t};
    for (const int side : {0, 1}) {
      run.hands[side] = gait.Foot(t - 0.1 * side) + Vec3(0.36, SideSign(side) * 0.19, 0);
      run.feet[side] = gait.Foot(t - 0.5 - 0.1 * side) + Vec3(-0.55, SideSign(side) * 0.27, 0);
    }
    return run;
  }

  // It crouches with its quills up, and leaps for the throat.
  static Posture Attack(double t) {
    const Posture rest = Stand(0);
    Posture crouched = rest;
    crouched.hips = {-0.74, 0, 0.56};
    crouched.pelvisTurn.y = 8;
    crouched.chestTurn.y = 10;
    crouched.headTurn.y = -34;
    crouched.jaw = 0.7;
    crouched.flare = 1;
    const Posture leaping{.hips = {-0.1, 0, 0.85},
                          .pelvisTurn = {0, -26, 0},
                          .chestTurn = {0, 2, 0},
                          .headTurn = {0, 6, 0},
                          .hands = {{{1.3, 0.42, 1.0}, {1.25, -0.42, 0.85}}},
                          .feet = rest.feet,
                          .jaw = 1.2,
                          .flare = 0.6};
    Posture bitten = leaping;
    bitten.pelvisTurn.y = -12;
    bitten.headTurn = {20, 24, 0};
    bitten.hands = {{{1.0, 0.3, 0.3}, {0.9, -0.3, 0.2}}};
    bitten.jaw = 0;
    return Ease({{0, rest},
                 {0.3, crouched},
                 {0.45, crouched},
                 {strikePhase, leaping},
                 {0.7, bitten},
                 {1, rest}},
                t);
  }

  static Posture Struck() {
    Posture struck = Stand(0);
    struck.hips = {-0.68, 0.08, 0.62};
    struck.pelvisTurn = {-12, -12, -14};
    struck.chestTurn = {0, 0, 34};
    struck.headTurn = {20, -28, 26};
    struck.hands[0] = {0.4, 0.5, 0.35};
    struck.jaw = 1;
    struck.flare = 0.7;
    return struck;
  }

  // It sits back and howls.
  static Posture Salute(double t) {
    Posture howl = Stand(0);
    howl.hips = {-0.45, 0, 0.4};
    howl.pelvisTurn.y = -22;
    howl.chestTurn.y = -14;
    howl.headTurn = {0, -26, 5 * Swing(4 * t)};
    howl.jaw = 0.9;
    howl.flare = 0.8;
    return Ease({{0, Stand(0)}, {0.3, howl}, {0.75, howl}, {1, Stand(0)}}, t);
  }

  // It is thrown on its side, kicks once, and lies still.
  static Posture Death(double t) {
    const Posture lying{.hips = {-0.6, -0.2, 0.19},
                        .pelvisTurn = {84, 0, 6},
                        .chestTurn = {0, 18, 0},
                        .headTurn = {0, -26, -6},
                        .hands = {{{0.55, 0.6, 0.04}, {0.1, 0.6, 0}}},
                        .feet = {{{-0.9, 0.5, 0.04}, {-0.5, 0.5, 0}}},
                        .jaw = 0.5,
                        .flare = -0.3};
    Posture thrown = lying;
    thrown.hips.z = 0.7;
    thrown.pelvisTurn = {50, -16, 0};
    thrown.hands = {{{0.6, 0.6, 0.7}, {0.4, 0.3, 0.3}}};
    thrown.jaw = thrown.flare = 1;
    Posture kicking = lying;
    kicking.pelvisTurn.x = 112;
    kicking.hands[0].z = kicking.feet[0].z = 0.6;
    return Ease({{0, Stand(0)},
                 {0.1, Struck()},
                 {0.25, thrown},
                 {0.4, lying},
                 {0.55, kicking},
                 {0.8, lying},
                 {1, lying}},
                t);
  }

  // It walks on its hind legs, with its forepaws wide and its ruff on end.
  static Posture Threat(double strain) {
    const Vec3 paw = glm::mix(Vec3(0.3, 0.9, 1.55), Vec3(0.1, 0.8, 2.1), strain);
    return {.hips = {-0.45, 0, 0.76 + 0.14 * strain},
            .pelvisTurn = {0, -50 - 14 * strain, 0},
            .chestTurn = {0, -4, 0},
            .headTurn = {0, 46 + 12 * strain, 0},
            .hands = {{paw, paw * Vec3(1, -1, 1)}},
            .feet = {{{-0.4, 0.42, 0}, {-0.5, -0.42, 0}}},
            .jaw = 0.8 + 0.5 * strain,
            .flare = 1.8 + 1.2 * strain};
  }

  // It has skidded onto its haunches, belly up and quills flat.
  static Posture Caught() {
    return {.hips = {-0.4, 0, 0.3},
            .pelvisTurn = {10, -78, 0},
            .chestTurn = {0, -16, -16},
            .headTurn = {-22, 80, -10},
            .hands = {{{-0.2, 0.9, 1.15}, {-0.2, -1.15, 0.7}}},
            .feet = {{{0.3, 0.55, 0.1}, {0.15, -0.55, 0}}},
            .jaw = 0.45,
            .flare = -0.4};
  }

  static Posture Charge(Posture run) {
    run.hips.z -= 0.04;
    run.chestTurn.y += 6;
    run.headTurn.y -= 16;
    run.jaw = 0.85;
    run.flare = 1.3;
    return run;
  }
};

}  // namespace

void MakeRunner(const std::filesystem::path& assets) {
  WriteCreature(assets, CreatureOf<Runner>("runner", 1.4, 4.2));
}
