// The statue: a hooded mourner of pale stone, with folded wings and a broken halo. It hides its
// face while it stands, and does not so much as breathe.
#include "creature.h"
#include "jobs.h"

namespace {

struct Statue {
  using enum Finish;
  using P = Palette;
  static constexpr unsigned chalk = 0xf2ead6, weathered = 0xc4baa8, lichen = 0x8c9468,
                            stain = 0x5c5468;

  // The hem follows the feet, and rides up as it runs.
  static void Robe(Sculpture& body, const Bone& pelvis, const Bone& chest, const Posture& posture) {
    const Vec3 apart = glm::abs(posture.feet[0] - posture.feet[1]);
    Vec3 hem = (posture.feet[0] + posture.feet[1]) / 2.0;
    hem = {hem.x - 0.1 * posture.wind, hem.y, 0.08 + 0.34 * posture.wind};
    const Vec3 knees = glm::mix(hem, pelvis.origin, 0.45) + Vec3(0.08, 0, 0.06 * posture.wind);
    Part& robe =
        body.Loft(Stone, Star(8, 0.8), pelvis.left,
                  {{glm::mix(hem, knees, 0.01), 0, 0, P::dark},
                   {glm::mix(hem, knees, 0.02), 0.46 + 0.4 * apart.y, 0.5 + 0.2 * apart.x, stain},
                   {knees, 0.38 + 0.2 * apart.y, 0.38 + 0.14 * apart.x, weathered},
                   {pelvis.origin, 0.31, 0.26, chalk},
                   {chest.origin, 0.21, 0.18, weathered},
                   {chest.At(0.02, 0, 0.32), 0.33, 0.25, chalk},
                   {chest.At(0, 0, 0.6), 0, 0, weathered}});
    for (const double s : {1, -1}) {
      robe.Paint({pelvis.forward,
                  P::red,
                  {{chest.At(0, s * 0.15, 0.45), 0.04},
                   {chest.At(0, s * 0.05, 0), 0.035},
                   {knees + Vec3(0, s * 0.1, 0), 0.055},
                   {hem + Vec3(0, s * 0.12, 0.15 + 0.06 * s), 0.01}}});
      robe.Paint(
          {pelvis.Along(0.5, s, 0),
           lichen,
           {{hem + Vec3(0.1, s * 0.4, 0.1), 0.11}, {knees + Vec3(0.1, s * 0.3, s * 0.1), 0.01}}});
    }
    robe.Paint({pelvis.forward,
                P::dark,
                {{pelvis.At(0, -0.28, 0), 0.004},
                 {pelvis.At(0, -0.17, -0.16), 0.014},
                 {pelvis.At(0, -0.25, -0.3), 0.012},
                 {pelvis.At(0, -0.2, -0.55), 0.002}}});
    body.Loft(Stone, Star(6, 0.86), chest.left,
              {{chest.At(-0.02, 0, 0.3), 0, 0, stain},
               {chest.At(-0.02, 0, 0.31), 0.47, 0.3, weathered},
               {chest.At(0, 0, 0.52), 0.37, 0.23, chalk},
               {chest.At(0.02, 0, 0.68), 0, 0, chalk}});
  }

  static void Head(Sculpture& body, const Bone& head, double gape) {
    const Profile arch = {{1, 0},    {0.75, 0.75},   {0.05, 1},  {-0.68, 0.72},
                          {-1.1, 0}, {-0.68, -0.72}, {0.05, -1}, {0.75, -0.75}};
    body.Loft(Stone, arch, head.left,
              {{head.At(-0.32, 0, 0), 0, 0, weathered},
               {head.At(-0.12, 0, 0), 0.22, 0.24, chalk},
               {head.At(0.2, 0, 0), 0.27, 0.31, chalk},
               {head.At(-0.04, 0, 0), 0, 0, P::pitch}})
        .Paint({head.forward,
                P::pitch,
                {{head.At(0, 0, -0.06), 0.215},
                 {head.At(0, 0, 0.02), 0.225},
                 {head.At(0, 0, 0.25), 0.04}}});
    Part& face = body.Loft(Ivory, Polygon(6), head.left,
                           {{head.At(0.15, 0, -0.22 - 0.14 * gape), 0, 0, weathered},
                            {head.At(0.13, 0, -0.14 - 0.1 * gape), 0.095, 0.07, chalk},
                            {head.At(0.1, 0, -0.01), 0.155, 0.1, chalk},
                            {head.At(0.09, 0, 0.12), 0.15, 0.1, chalk},
                            {head.At(0.08, 0, 0.21), 0, 0, weathered}});
    face.Paint(
        {head.forward, P::pitch, {{head.At(0, 0, -0.09), 0.02}, {head.At(0, 0, -0.135), 0.034}}});
    for (const double s : {1, -1}) {
      face.Paint({head.forward,
                  P::red,
                  {{head.At(0, s * 0.07, 0.03), 0.02}, {head.At(0, s * 0.06, -0.16), 0.004}}});
      face.Paint({head.forward,
                  P::pitch,
                  {{head.At(0, s * 0.025, 0.085), 0.008},
                   {head.At(0, s * 0.068, 0.05), 0.04},
                   {head.At(0, s * 0.125, 0.02), 0.008}}});
      body.Gem(head.At(0.172, s * 0.068, 0.05), head.Along(-0.014, s * 0.032, -0.012), 0.024,
               P::eye);
    }
    std::vector<Ring> halo;
    constexpr int stones = 12;
    for (int i = 0; i <= stones; ++i) {
      const Vec2 at = Heading(58 + 29.5 * i) * 0.52;
      const double size = i == 0 || i == stones ? 0 : 0.06;
      halo.push_back(
          {head.At(-0.24, at.x, 0.2 + at.y), 0.6 * size, size, i % 2 == 0 ? P::red : P::blood});
    }
    body.Loft(Stone, Polygon(4), head.forward, halo);
  }

  // Folded, the feathers hang from a peak above the shoulder.
  static void Wing(Sculpture& body, const Bone& chest, double s, double flare) {
    const Vec3 root = chest.At(-0.18, s * 0.15, 0.35);
    const Vec3 wrist = chest.At(-0.32, s * (0.62 + 0.35 * flare), 0.9 + 0.15 * flare);
    body.Loft(Stone, Polygon(4), chest.forward,
              {{root, 0.07, 0.13, weathered},
               {wrist, 0.07, 0.12, chalk},
               {wrist + chest.Along(0.05, s * 0.1, 0.28), 0, 0, chalk}});
    constexpr int feathers = 7;
    for (int i = 0; i < feathers; ++i) {
      const double outer = i / (feathers - 1.0);
      const Vec2 way = Heading(-92 + 11 * outer + flare * (22 + 92 * outer));
      const Vec3 along = chest.Along(-0.12, s * way.x, way.y) * (0.95 + 0.65 * outer);
      const Vec3 base =
          glm::mix(root, wrist, std::min(0.3 + outer, 1.0)) - chest.forward * 0.012 * (1.0 * i);
      body.Loft(Stone, Polygon(4), chest.forward,
                {{base, 0, 0, chalk},
                 {base + along * 0.2, 0.035, 0.11, chalk},
                 {base + along * 0.7, 0.03, 0.14, i % 2 == 0 ? weathered : chalk},
                 {base + along, 0, 0, stain}});
    }
  }

  static void Arm(Sculpture& body, const Bone& chest, double s, Vec3 hand, double open) {
    const Vec3 shoulder = chest.At(0.02, s * 0.3, 0.42);
    const Limb arm(shoulder, hand, 0.46, 0.48, chest.Along(0, s * 0.45, -1));
    const Vec3 along = Unit(arm.end - arm.joint);
    const Vec3 across = Unit(glm::cross(arm.joint - shoulder, along));
    body.Loft(Stone, Polygon(5), across,
              {{shoulder, 0.1, 0.1, chalk},
               {arm.joint, 0.1, 0.12, weathered},
               {arm.end - along * 0.12, 0.11, 0.15, chalk},
               {arm.end - along * 0.2, 0, 0, P::pitch}});
    body.Loft(Stone, Polygon(4), across,
              {{arm.end - along * 0.2, 0.04, 0.04, stain},
               {arm.end + along * 0.04, 0.07, 0.04, weathered},
               {arm.end + along * 0.1, 0, 0, weathered}});
    // An opening hand turns, so that its fingers are not seen edge on.
    const Vec3 breadth = across * s * Cos(70 * open) + glm::cross(along, across) * Sin(70 * open);
    for (const double finger : {-1.5, -0.5, 0.5, 1.5}) {
      const Vec3 fan = breadth * finger * (0.034 + 0.06 * open);
      body.Loft(Stone, Polygon(3), across,
                {{arm.end + breadth * finger * 0.026, 0.02, 0.02, weathered},
                 {arm.end + along * (0.14 + 0.06 * open) + fan, 0.02, 0.02, chalk},
                 {arm.end + along * (0.25 + 0.17 * open) + fan * 1.2 + chest.forward * 0.08 * open,
                  0, 0, P::red}});
    }
  }

  static void Leg(Sculpture& body, const Bone& pelvis, double s, Vec3 foot) {
    const Vec3 hip = pelvis.At(0, s * 0.1, -0.05);
    const Limb leg(hip, foot + upward * 0.1, 0.57, 0.57, pelvis.forward);
    foot = leg.end - upward * 0.1;
    body.Loft(
        Stone, Polygon(5), pelvis.left,
        {{hip, 0.1, 0.1, chalk}, {leg.joint, 0.09, 0.09, weathered}, {leg.end, 0.06, 0.07, stain}});
    body.Loft(Stone, Polygon(4), {0, 1, 0},
              {{foot + Vec3(0.06, 0, -0.01), 0, 0, stain},
               {foot + Vec3(0.06, 0, 0), 0.1, 0.21, stain},
               {foot + Vec3(0.06, 0, 0.17), 0, 0, weathered}});
  }

  static Sculpture Build(const Posture& posture) {
    const Bone pelvis = Bone{}.Child(posture.hips, posture.pelvisTurn);
    const Bone chest = pelvis.Child({0, 0, 0.25}, posture.chestTurn);
    const Bone head = chest.Child({0.08, 0, 0.76}, posture.headTurn);
    Sculpture body;
    Robe(body, pelvis, chest, posture);
    Head(body, head, posture.jaw);
    for (const int side : {0, 1}) {
      Wing(body, chest, SideSign(side), posture.flare);
      Arm(body, chest, SideSign(side), posture.hands[side], posture.charge);
      Leg(body, pelvis, SideSign(side), posture.feet[side]);
    }
    return body;
  }

  // It peers over its fingers.
  static Posture Stand(double /*t*/) {
    return {.hips = {0, 0, 1.2},
            .chestTurn = {0, 6, 0},
            .headTurn = {7, 6, 0},
            .hands = {{{0.42, 0.08, 1.92}, {0.42, -0.12, 1.9}}},
            .feet = {{{0.1, 0.17, 0}, {0, -0.17, 0}}}};
  }

  // All above the waist stays rigid, with its hands held out for the throat.
  static Posture Run(double t, double stride) {
    const Gait gait{stride, 0.26, 0.35};
    const double dip = 0.03 * Swing(2 * t - 0.05);
    Posture run{.hips = {0, 0, 1.08 - dip},
                .pelvisTurn = {0, 14, 0},
                .chestTurn = {0, 8, 3 * Swing(t + 0.25)},
                .headTurn = {0, -18, 0},
                .hands = {{{1.1, 0.42, 1.75 - dip}, {1.05, -0.42, 1.6 - dip}}},
                .jaw = 0.5,
                .flare = 0.25,
                .charge = 0.6,
                .wind = 1};
    for (const int side : {0, 1})
      run.feet[side] = gait.Foot(t + 0.5 * side) + Vec3(0, SideSign(side) * 0.15, 0);
    return run;
  }

  static Posture Threat(double strain) {
    const Vec3 hand = glm::mix(Vec3(0.6, 0.9, 2.15), Vec3(0.35, 0.75, 2.75), strain);
    return {.hips = {0, 0, 1.2 + 0.08 * strain},
            .pelvisTurn = {0, 5, 0},
            .chestTurn = {0, 6 - 6 * strain, 0},
            .headTurn = {0, -8 + 14 * strain, 0},
            .hands = {{hand, hand * Vec3(1, -1, 1)}},
            .feet = {{{0.2, 0.3, 0}, {-0.1, -0.3, 0}}},
            .jaw = 0.7 + 0.6 * strain,
            .flare = 0.9 + 0.35 * strain,
            .charge = 1};
  }

  static Posture Caught() {
    return {.hips = {-0.15, 0, 1.02},
            .pelvisTurn = {6, -12, 0},
            .chestTurn = {9, -16, 0},
            .headTurn = {16, 14, -24},
            .hands = {{{-0.1, 1.1, 1.85}, {-0.1, -1.3, 1.35}}},
            .feet = {{{0.45, 0.3, 0}, {-0.3, -0.3, 0}}},
            .jaw = 0.4,
            .flare = 0.06,
            .charge = 0.9};
  }

  static Posture Charge(Posture run) {
    run.hips.z -= 0.08;
    run.pelvisTurn.y += 20;
    run.chestTurn.y += 14;
    run.headTurn.y -= 24;
    for (Vec3& hand : run.hands) hand += Vec3(0.35, 0.5 * hand.y, -0.5);
    run.jaw = run.charge = 1;
    run.flare = 0.55;
    return run;
  }

  // It rakes down with both hands.
  static Posture Attack(double t) {
    Posture raked = Threat(0);
    raked.hips = {0.2, 0, 1.08};
    raked.pelvisTurn.y = 20;
    raked.chestTurn.y = 24;
    raked.headTurn.y = -30;
    raked.hands = {{{1.4, 0.15, 1.3}, {1.4, -0.15, 1.2}}};
    raked.flare = 0.5;
    return Ease(
        {{0, Stand(0)}, {0.45, Threat(1)}, {strikePhase, raked}, {0.72, raked}, {1, Stand(0)}}, t);
  }

  static Posture Struck() { return Caught(); }

  // It lowers its hands, opens its wings, and bows its head.
  static Posture Salute(double t) {
    Posture blessing = Stand(0);
    blessing.headTurn = {-12, 14, 0};
    blessing.hands = {{{0.4, 0.9, 1.35}, {0.4, -0.9, 1.35}}};
    blessing.flare = 0.9;
    return Ease({{0, Stand(0)}, {0.3, blessing}, {0.75, blessing}, {1, Stand(0)}}, t);
  }

  // It topples backwards in one piece.
  static Posture Death(double t) {
    const Posture lying{.hips = {-0.75, 0, 0.28},
                        .pelvisTurn = {0, -88, 0},
                        .chestTurn = {8, 0, 0},
                        .headTurn = {14, 8, 30},
                        .hands = {{{-1.5, 1.1, 0.1}, {-1.1, -0.9, 0.8}}},
                        .feet = {{{0.4, 0.2, 0}, {0.35, -0.2, 0}}},
                        .jaw = 1,
                        .flare = 0.6,
                        .charge = 0.5};
    Posture bounced = lying;
    bounced.hips.z = 0.38;
    bounced.pelvisTurn.y = -80;
    return Ease({{0, Stand(0)},
                 {0.12, Caught()},
                 {0.25, Caught()},
                 {0.55, lying},
                 {0.65, bounced},
                 {0.75, lying},
                 {1, lying}},
                t);
  }
};

}  // namespace

void MakeStatue(const std::filesystem::path& assets) {
  WriteCreature(assets, CreatureOf<Statue>("statue", 2.8, 4.4));
}
