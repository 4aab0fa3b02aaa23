// The stalker: a tall, antlered biped in a bone mask and a feather mantle. It throws fire from its
// right hand.
#include "stalker.h"

#include "base/random.h"
#include "jobs.h"

namespace {

struct Stalker {
  using enum Finish;
  using P = Palette;

  static void Trunk(Sculpture& body, const Bone& pelvis, const Bone& chest, const Bone& head) {
    Part& trunk = body.Loft(Hide, Polygon(6), pelvis.left,
                            {{pelvis.At(0, 0, -0.2), 0, 0, P::dark},
                             {pelvis.At(0, 0, 0.02), 0.21, 0.13, P::hide},
                             {chest.At(0, 0, 0), 0.1, 0.085, P::dark},
                             {chest.At(0.03, 0, 0.26), 0.24, 0.2, P::hide},
                             {chest.At(0, 0, 0.52), 0.31, 0.17, P::hide},
                             {chest.At(0.03, 0, 0.68), 0.08, 0.08, P::dark},
                             {head.At(-0.02, 0, 0.02), 0.065, 0.065, P::dark}});
    for (const double s : {1, -1}) {
      for (int rib = 0; rib < 3; ++rib) {
        const double z = 0.14 + 0.075 * rib;
        trunk.Paint({chest.forward,
                     P::oldBone,
                     {{chest.At(0, s * 0.025, z + 0.04), 0.008},
                      {chest.At(0, s * (0.07 + 0.02 * rib), z), 0.016},
                      {chest.At(0, s * (0.15 + 0.04 * rib), z + 0.02), 0.004}}});
      }
    }
  }

  static void Head(Sculpture& body, const Bone& head) {
    Part& mask = body.Loft(Ivory, Polygon(6), head.left,
                           {{head.At(0.25, 0, -0.47), 0, 0, P::oldBone},
                            {head.At(0.16, 0, -0.2), 0.08, 0.075, P::bone},
                            {head.At(0.07, 0, -0.04), 0.185, 0.125, P::bone},
                            {head.At(0.03, 0, 0.13), 0.195, 0.13, P::bone},
                            {head.At(-0.03, 0, 0.24), 0.1, 0.07, P::bone},
                            {head.At(-0.05, 0, 0.26), 0, 0, P::oldBone}});
    mask.Paint(
        {head.forward,
         P::red,
         {{head.At(0, 0, 0.25), 0.006}, {head.At(0, 0, 0.17), 0.024}, {head.At(0, 0, 0.09), 0}}});
    for (const double s : {1, -1}) {
      mask.Paint({head.forward,
                  P::red,
                  {{head.At(0, s * 0.085, 0.02), 0.022}, {head.At(0, s * 0.045, -0.19), 0.002}}});
      mask.Paint({head.forward,
                  P::pitch,
                  {{head.At(0, s * 0.03, 0), 0.008},
                   {head.At(0, s * 0.09, 0.04), 0.048},
                   {head.At(0, s * 0.155, 0.1), 0.01}}});
      mask.Paint({head.forward,
                  P::pitch,
                  {{head.At(0, s * 0.018, -0.2), 0.007}, {head.At(0, s * 0.012, -0.28), 0.002}}});
      body.Gem(head.At(0.145, s * 0.088, 0.04), head.Along(-0.024, s * 0.04, 0.024), 0.025, P::eye);

      const Vec3 fork = head.At(-0.06, s * 0.31, 0.3), bend = head.At(-0.13, s * 0.47, 0.54);
      body.Loft(Horn, Polygon(4), head.forward,
                {{head.At(-0.01, s * 0.08, 0.16), 0.06, 0.06, P::dark},
                 {fork, 0.052, 0.052, P::dark},
                 {bend, 0.042, 0.042, P::hide},
                 {head.At(-0.14, s * 0.39, 0.88), 0, 0, P::scarlet}});
      body.Spike(Horn, fork, head.At(0.04, s * 0.24, 0.62), 0.048, P::dark, P::scarlet);
      body.Spike(Horn, bend, head.At(-0.12, s * 0.73, 0.68), 0.044, P::hide, P::scarlet);
      body.Spike(Horn, glm::mix(fork, bend, 0.3), head.At(0.08, s * 0.56, 0.37), 0.04, P::dark,
                 P::red);
    }
  }

  // Two rows of feathers round the neck, longest behind. Each lags the one before it.
  static void Mantle(Sculpture& body, const Bone& chest, const Posture& posture) {
    constexpr int feathersInRow = 13;
    Random random(5);
    for (int i = 0; i < 2 * feathersInRow; ++i) {
      const bool under = i >= feathersInRow;
      const Vec2 way = Heading(360.0 * (i + (under ? 0.5 : 0)) / feathersInRow);
      const Vec3 out = chest.Along(way.x, way.y, 0);
      const double behind = 0.5 - 0.5 * way.x;
      const double length =
          (under ? 0.2 + 0.9 * behind : 0.14 + 0.36 * behind) * random.Around(1, 0.16);
      const double spread = under ? 0.95 : 1;
      const Vec3 shoulder = chest.At(way.x * 0.24 * spread, way.y * 0.4 * spread,
                                     (under ? 0.48 : 0.55) + 0.12 * posture.flare);
      const double flutter = Swing(2 * posture.ripple - 0.16 * i) * (0.04 + 0.16 * posture.wind);
      const Vec3 drooping = glm::mix(-upward, -chest.up, 0.5) + out * 0.25 +
                            Vec3(-0.9 * posture.wind, 0, flutter + 0.3 * posture.wind) * behind;
      // Raised, they stand in a fan behind its head.
      const Vec3 fanned = Unit(chest.Along(-0.45, 1.3 * way.y, 2.6 * behind - 1.2));
      const Vec3 hang = glm::mix(Unit(drooping), fanned, posture.flare) + out * 0.2 * posture.flare;
      const Colour colour = Blend(P::blood, P::red, random.Between(0.6, 1) - (under ? 0.5 : 0));
      body.Loft(Feather, Polygon(3), glm::cross(chest.up, out),
                {{chest.At(0.02 + way.x * 0.05, way.y * 0.05, under ? 0.64 : 0.73), 0, 0, P::blood},
                 {shoulder, 0.135, 0.03, colour},
                 {shoulder + Unit(hang) * (length + 0.25 * posture.flare), 0, 0,
                  under ? P::red : P::scarlet}});
    }
  }

  // It walks on its toes: the hock rides high behind the foot, and trails when the foot is lifted.
  static void Leg(Sculpture& body, const Bone& pelvis, double s, Vec3 foot) {
    const Vec3 hip = pelvis.At(0, s * 0.14, 0);
    const double crouch = 1 - glm::smoothstep(0.3, 1.2, hip.z);
    const Vec3 shank = Unit(Vec3(-0.45 - 1.2 * foot.z - 6 * crouch, 0, 1)) * 0.46;
    const Limb leg(hip, foot + shank, 0.66, 0.62, pelvis.Along(1, s * 0.2, 0));
    foot = leg.end - shank;
    body.Loft(Hide, Polygon(5), pelvis.left,
              {{pelvis.At(0, s * 0.1, 0.1), 0.06, 0.08, P::hide},
               {glm::mix(hip, leg.joint, 0.33), 0.115, 0.15, P::hide},
               {leg.joint, 0.062, 0.08, P::sinew},
               {glm::mix(leg.joint, leg.end, 0.3), 0.068, 0.09, P::hide},
               {leg.end, 0.044, 0.058, P::dark},
               {foot + shank * 0.22, 0.038, 0.044, P::dark},
               {foot + Vec3(0.02, 0, 0.02), 0.08, 0.06, P::dark},
               {foot + Vec3(0.03, 0, -0.02), 0, 0, P::dark}});
    body.Spike(Horn, leg.end, leg.end + Vec3(-0.2, 0, 0.14), 0.04, P::dark, P::red);
    for (const double toe : {1, -1}) {
      body.Spike(Horn, foot + Vec3(0, toe * 0.03, 0.045),
                 foot + Vec3(0.26, toe * 0.08, -0.35 * foot.z), 0.048, P::dark, P::oldBone);
    }
  }

  static void Arm(Sculpture& body, const Bone& chest, int side, const Posture& posture) {
    const double s = SideSign(side);
    const bool throws = side == 1;
    const Vec3 shoulder = chest.At(0, s * 0.29, 0.48);
    const Limb arm(shoulder, posture.hands[side], 0.6, 0.62, chest.Along(-1, s * 0.7, -0.5));
    const double forearm = throws ? 0.11 : 0.07, wrist = throws ? 0.07 : 0.04;
    const Vec3 along = Unit(arm.end - arm.joint);
    const Vec3 across = Unit(glm::cross(arm.joint - shoulder, along));
    body.Loft(Hide, Polygon(5), across,
              {{shoulder, 0.085, 0.085, P::hide},
               {glm::mix(shoulder, arm.joint, 0.45), 0.07, 0.08, P::hide},
               {arm.joint, 0.048, 0.054, P::dark},
               {glm::mix(arm.joint, arm.end, 0.35), forearm, forearm, P::hide},
               {arm.end, wrist, wrist, throws ? P::red : P::dark},
               {arm.end + along * 0.05, 0, 0, P::dark}});
    const double open = 0.05 + 0.14 * std::max(posture.charge, posture.flare);
    for (int finger = 0; finger < 3; ++finger) {
      const Vec3 out = across * Cos(120 * finger) + glm::cross(along, across) * Sin(120 * finger);
      body.Loft(Horn, Polygon(3), glm::cross(out, along),
                {{arm.end, 0.03, 0.03, P::dark},
                 {arm.end + along * 0.17 + out * (0.07 + open), 0.027, 0.027, P::hide},
                 {arm.end + along * 0.42 + out * open, 0, 0, P::bone}});
    }
    const double fire = 0.07 + 0.1 * posture.charge;
    if (throws) body.Gem(arm.end + along * (0.1 + fire), along * fire * 1.4, fire, P::ember);
  }

  static void Dress(Sculpture& body, const Bone& chest, const Bone& head, const Posture& posture) {
    Head(body, head);
    Mantle(body, chest, posture);
  }

  static Sculpture Build(const Posture& posture) { return Dressed(posture, Dress); }

  static Sculpture Dressed(const Posture& posture, Attire attire) {
    const Bone pelvis = Bone{}.Child(posture.hips, posture.pelvisTurn);
    const Bone chest = pelvis.Child({0.02, 0, 0.27}, posture.chestTurn);
    const Bone head = chest.Child({0.14, 0, 0.88}, posture.headTurn);
    Sculpture body;
    Trunk(body, pelvis, chest, head);
    attire(body, chest, head, posture);
    for (const int side : {0, 1}) {
      Leg(body, pelvis, SideSign(side), posture.feet[side]);
      Arm(body, chest, side, posture);
    }
    return body;
  }

  static Posture Stand(double t) {
    const double breath = Swing(t), sway = Swing(t + 0.25);
    return {.hips = {-0.1, 0.03 * sway, 1.44 + 0.02 * breath},
            .pelvisTurn = {2 * sway, 4, 0},
            .chestTurn = {-3 * sway, 14 - 3 * breath, 0},
            .headTurn = {7 * breath, -16 + 2 * breath, 9 * breath},
            .hands = {{{0.22, 0.55, 1.14 + 0.03 * breath}, {0.34, -0.56, 1.24 + 0.03 * breath}}},
            .feet = {{{0.12, 0.26, 0}, {-0.2, -0.26, 0}}},
            .flare = 0.04 + 0.04 * breath,
            .ripple = t};
  }

  static Posture Run(double t, double stride) {
    const Gait gait{stride, 0.35, 0.55};
    const double dip = Swing(2 * t - 0.1), twist = Swing(t + 0.25), weight = Swing(t + 0.07);
    Posture run{.hips = {-0.05, 0.05 * weight, 1.42 - 0.07 * dip},
                .pelvisTurn = {4 * weight, 12, -11 * twist},
                .chestTurn = {-7 * weight, 22 + 3 * dip, 26 * twist},
                .headTurn = {-5 * twist, -30 - 4 * dip, -12 * twist},
                .wind = 1,
                .ripple = t};
    for (const int side : {0, 1}) {
      const double s = SideSign(side), reach = -s * twist;
      run.feet[side] = gait.Foot(t + 0.5 * side) + Vec3(-0.02, s * 0.15, 0);
      run.hands[side] = {0.45 + 0.68 * reach, s * (0.52 - 0.1 * reach),
                         1.32 + 0.16 * reach + 0.2 * reach * reach};
    }
    return run;
  }

  // It rears, holds the swelling fire high above its shoulder, and hurls it.
  static Posture Attack(double t) {
    const Posture rest = Stand(0);
    Posture raised = rest;
    raised.hips = {-0.22, -0.04, 1.46};
    raised.pelvisTurn = {0, -4, -16};
    raised.chestTurn = {-8, -6, -26};
    raised.headTurn = {6, 14, 40};
    raised.hands = {{{0.85, 0.4, 2.0}, {-0.4, -0.9, 2.85}}};
    raised.flare = raised.charge = 0.7;
    Posture drawn = raised;
    drawn.chestTurn = {-12, -12, -36};
    drawn.headTurn = {8, 18, 50};
    drawn.hands[1] = {-0.7, -0.7, 3.05};
    drawn.flare = drawn.charge = 1;
    Posture thrown = rest;
    thrown.hips = {0.1, 0.04, 1.3};
    thrown.pelvisTurn = {0, 12, 14};
    thrown.chestTurn = {4, 22, 24};
    thrown.headTurn = {0, -32, -32};
    thrown.hands = {{{-0.5, 0.65, 1.5}, {1.7, -0.1, 2.0}}};
    thrown.flare = 0.5;
    Posture spent = thrown;
    spent.chestTurn.y = 32;
    spent.hands[1] = {1.2, 0.2, 1.2};
    spent.flare = 0.1;
    return Ease(
        {{0, rest}, {0.25, raised}, {0.5, drawn}, {strikePhase, thrown}, {0.75, spent}, {1, rest}},
        t);
  }

  static Posture Struck() {
    Posture struck = Stand(0);
    struck.hips = {-0.28, 0.05, 1.34};
    struck.chestTurn = {10, -24, 22};
    struck.headTurn = {-14, -26, 10};
    struck.hands = {{{0.1, 1.0, 2.1}, {0.5, -0.75, 1.9}}};
    struck.flare = 0.6;
    return struck;
  }

  // It gathers itself, then spreads its arms and its mantle and howls.
  static Posture Salute(double t) {
    const Posture rest = Stand(0);
    Posture bowed = rest;
    bowed.hips.z = 1.22;
    bowed.chestTurn.y = 42;
    bowed.hands = {{{0.6, 0.15, 1.2}, {0.6, -0.15, 1.2}}};
    Posture howl = rest;
    howl.hips.z = 1.56;
    howl.chestTurn = {0, -18, 0};
    howl.headTurn = {0, -28, 10 * Swing(4 * t)};
    howl.hands = {{{0, 1.3, 2.7}, {0, -1.3, 2.7}}};
    howl.flare = 1;
    return Ease({{0, rest}, {0.19, bowed}, {0.38, howl}, {0.75, howl}, {1, rest}}, t);
  }

  // It reels, drops to its knees, and falls on its face.
  static Posture Death(double t) {
    Posture kneeling = Stand(0);
    kneeling.hips = {-0.3, 0, 0.68};
    kneeling.pelvisTurn = {4, 0, 8};
    kneeling.chestTurn = {8, 6, 0};
    kneeling.headTurn = {16, -34, 0};
    kneeling.hands = {{{-0.1, 0.6, 0.35}, {0, -0.6, 0.35}}};
    kneeling.feet = {{{-0.35, 0.3, 0}, {-0.45, -0.3, 0}}};
    Posture lying{.hips = {-0.05, 0, 0.2},
                  .pelvisTurn = {0, 86, 10},
                  .chestTurn = {8, 4, 10},
                  .headTurn = {0, -12, 58},
                  .hands = {{{1.1, 1.0, 0.08}, {0.1, -0.9, 0.08}}},
                  .feet = {{{-0.8, 0.35, 0}, {-0.7, -0.5, 0}}}};
    Posture bounced = lying;
    bounced.chestTurn.y = -10;
    bounced.flare = 0.35;
    return Ease({{0, Stand(0)},
                 {0.1, Struck()},
                 {0.35, kneeling},
                 {0.6, lying},
                 {0.7, bounced},
                 {0.85, lying},
                 {1, lying}},
                t);
  }

  // It towers on tiptoe, with its mantle fanned and its claws high, and stares down.
  static Posture Threat(double strain) {
    const Vec3 hand = glm::mix(Vec3(0.5, 1.35, 2.6), Vec3(0.15, 1.1, 3.3), strain);
    return {.hips = {0, 0, 1.5 + 0.1 * strain},
            .pelvisTurn = {0, 6 - 6 * strain, 0},
            .chestTurn = {0, 8 - 10 * strain, 0},
            .headTurn = {0, -8 + 22 * strain, 0},
            .hands = {{hand, hand * Vec3(1, -1, 1)}},
            .feet = {{{0.2, 0.48, 0}, {-0.15, -0.48, 0}}},
            .flare = 1 + 0.3 * strain,
            .charge = 0.4 + 0.8 * strain};
  }

  // It is thrown back on one leg with its face averted, and its fire gutters.
  static Posture Caught() {
    return {.hips = {-0.2, 0, 1.05},
            .pelvisTurn = {6, -12, 0},
            .chestTurn = {8, -20, 0},
            .headTurn = {-14, 16, -24},
            .hands = {{{-0.3, 1.35, 1.9}, {-0.3, -1.55, 1.25}}},
            .feet = {{{0.65, 0.5, 0.32}, {-0.45, -0.4, 0}}},
            .charge = -0.3};
  }

  // Its antlers are levelled, and its arms trail.
  static Posture Charge(Posture run) {
    run.hips += Vec3(-0.1, 0, -0.14);
    run.pelvisTurn.y += 22;
    run.chestTurn.y += 18;
    run.chestTurn.z *= 0.5;
    run.headTurn.y -= 22;
    for (Vec3& hand : run.hands) hand = {-0.45 + 0.25 * hand.x, 1.9 * hand.y, hand.z + 0.2};
    run.flare = 0.3;
    return run;
  }
};

}  // namespace

Creature StalkerCreature() { return CreatureOf<Stalker>("stalker", 3.3, 3.75); }

Sculpture DressedStalker(const Posture& posture, Attire attire) {
  return Stalker::Dressed(posture, attire);
}

void MakeStalker(const std::filesystem::path& assets) { WriteCreature(assets, StalkerCreature()); }
