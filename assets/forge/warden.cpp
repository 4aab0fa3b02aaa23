// The warden: a hunched giant with six arms and a burning heart in an open ribcage. On its back it
// bears a broken ring, hung with masks that watch. It is modelled at about half of its size.
#include "base/random.h"
#include "creature.h"
#include "jobs.h"

namespace {

struct Warden {
  using enum Finish;
  using P = Palette;

  // A flare below 0 is its power failing: at -1 the ring lies in pieces and the eyes are out.
  static double Ruin(const Posture& posture) { return std::max(-posture.flare, 0.0); }
  static double Spread(const Posture& posture) { return std::max(posture.flare, 0.0); }
  static double Life(const Posture& posture) { return 1 - 0.95 * std::pow(Ruin(posture), 4); }

  static void Trunk(Sculpture& body, const Bone& pelvis, const Bone& chest, const Bone& head) {
    body.Loft(Hide, Polygon(6, 30), pelvis.left,
              {{pelvis.At(0, 0, -0.28), 0, 0, P::dark},
               {pelvis.At(0, 0, 0.02), 0.3, 0.22, P::hide},
               {chest.At(-0.06, 0, 0), 0.14, 0.13, P::dark},
               {chest.At(-0.1, 0, 0.32), 0.36, 0.24, P::dark},
               {chest.At(-0.05, 0, 0.72), 0.56, 0.36, P::hide},
               {chest.At(0, 0, 1), 0.3, 0.26, P::hide},
               {chest.At(0.05, 0, 1.08), 0, 0, P::dark}})
        .Paint(
            {chest.forward, P::blood, {{chest.At(0, 0, 0.05), 0.03}, {chest.At(0, 0, 0.4), 0.22}}});
    const Vec3 nape = chest.At(0.05, 0, 0.85);
    body.Loft(Hide, Polygon(5), chest.left,
              {{nape, 0.2, 0.2, P::hide},
               {glm::mix(nape, head.origin, 0.55) + chest.up * 0.12, 0.14, 0.15, P::sinew},
               {head.At(-0.02, 0, 0.05), 0.14, 0.14, P::dark}});
    for (int i = 0; i < 4; ++i) {
      const Vec3 root = chest.At(-0.15 - 0.05 * i, 0, 0.05 + 0.22 * i);
      body.Spike(Horn, root, root + chest.Along(-0.3 - 0.1 * i, 0, 0.15), 0.09, P::dark, P::red);
    }
  }

  // The ribs swing open as it rears.
  static void Heart(Sculpture& body, const Bone& chest, const Posture& posture) {
    const double open = Spread(posture);
    const double fire = (0.1 + 0.05 * open + 0.008 * Swing(2 * posture.ripple)) * Life(posture);
    body.Gem(chest.At(0.2, 0, 0.24), chest.up * fire * 1.5, fire, P::ember);
    for (const double s : {1, -1}) {
      for (int rib = 0; rib < 4; ++rib) {
        const double z = 0.1 + 0.13 * rib, girth = 0.2 + 0.065 * rib;
        body.Loft(Ivory, Polygon(3), chest.up,
                  {{chest.At(-0.06, s * (girth - 0.06), z + 0.05), 0.04, 0.04, P::oldBone},
                   {chest.At(0.2, s * (girth + 0.08 * open), z), 0.04, 0.035, P::bone},
                   {chest.At(0.4, s * (0.07 + girth * open), z - 0.1), 0, 0, P::bone}});
      }
    }
  }

  static void Eye(Sculpture& body, Part& mask, const Bone& face, Vec3 at, Vec3 reach, double size) {
    const Vec3 centre = face.At(at.x, at.y, at.z), half = face.Along(reach.x, reach.y, reach.z);
    const double radius = 0.55 * glm::length(half);
    mask.Paint(
        {face.forward,
         P::pitch,
         {{centre - half * 1.7, 0.004}, {centre, 1.8 * radius}, {centre + half * 1.7, 0.004}}});
    body.Gem(centre, half * size, radius * size, P::eye);
  }

  static void Head(Sculpture& body, const Bone& head, const Posture& posture) {
    Part& mask = body.Loft(Ivory, Polygon(6), head.left,
                           {{head.At(0.1, 0, -0.24), 0, 0, P::pitch},
                            {head.At(0.1, 0, -0.25), 0.17, 0.14, P::oldBone},
                            {head.At(0.05, 0, -0.06), 0.29, 0.18, P::bone},
                            {head.At(0.03, 0, 0.2), 0.3, 0.19, P::bone},
                            {head.At(-0.02, 0, 0.38), 0.17, 0.11, P::bone},
                            {head.At(-0.1, 0, 0.62), 0, 0, P::oldBone}});
    const double life = Life(posture);
    mask.Paint({head.forward, P::red, {{head.At(0, 0, 0.3), 0.04}, {head.At(0, 0, 0.56), 0.004}}});
    Eye(body, mask, head, {0.195, 0, 0.24}, {-0.018, 0, 0.06}, life);
    const Bone jaw = head.Child({0, 0, -0.2 - 0.16 * posture.jaw}, {0, 24 * posture.jaw, 0});
    body.Loft(Hide, Polygon(4), head.left,
              {{head.At(0.02, 0, -0.1), 0.2, 0.1, P::pitch},
               {jaw.At(0.04, 0, -0.18), 0.14, 0.07, P::blood}});
    body.Loft(Ivory, Polygon(6), head.left,
              {{jaw.At(0.16, 0, -0.52), 0, 0, P::oldBone},
               {jaw.At(0.11, 0, -0.17), 0.16, 0.13, P::bone},
               {jaw.At(0.11, 0, -0.18), 0, 0, P::blood}});
    const double spit = 0.004 + 0.12 * std::max(posture.charge, 0.0);
    body.Gem(glm::mix(head.At(0.14, 0, -0.25), jaw.At(0.14, 0, -0.17), 0.5), head.up * spit, spit,
             P::ember);
    for (const double s : {1, -1}) {
      mask.Paint({head.forward,
                  P::red,
                  {{head.At(0, s * 0.11, -0.05), 0.03}, {head.At(0, s * 0.08, -0.25), 0.01}}});
      Eye(body, mask, head, {0.17, s * 0.135, 0.11}, {-0.028, s * 0.062, 0.036}, life);
      Eye(body, mask, head, {0.195, s * 0.11, -0.045}, {-0.02, s * 0.046, 0.024}, life);
      for (int tooth = 0; tooth < 3; ++tooth) {
        const double x = 0.21 - 0.03 * tooth, y = s * (0.026 + 0.052 * tooth);
        body.Spike(Ivory, head.At(x, y, -0.24), head.At(x + 0.02, y, tooth == 2 ? -0.48 : -0.36),
                   0.03, P::bone, P::bone);
        body.Spike(Ivory, jaw.At(x, 0.8 * y, -0.18), jaw.At(x + 0.02, y, -0.09), 0.022, P::bone,
                   P::bone);
      }
      body.Loft(Horn, Polygon(4), head.forward,
                {{head.At(0, s * 0.2, 0.24), 0.08, 0.09, P::dark},
                 {head.At(0, s * 0.43, 0.34), 0.06, 0.07, P::dark},
                 {head.At(0.1, s * 0.52, 0.08), 0.045, 0.05, P::hide},
                 {head.At(0.26, s * 0.4, -0.24), 0, 0, P::scarlet}});
    }
  }

  // A stone of the ring, whose up points away from the hub.
  static void Voussoir(Sculpture& body, const Bone& stone, bool masked, const Posture& posture) {
    const double depth = masked ? 0.15 : 0.11;
    const Colour colour = masked ? P::hide : P::stone;
    body.Loft(Stone, Polygon(4, 45), stone.forward,
              {{stone.At(0, 0, -depth), 0, 0, P::scarlet},
               {stone.At(0, 0, 0.002 - depth), 0.13, 0.23, Blend(colour, P::dark, 0.5)},
               {stone.At(0, 0, depth - 0.002), 0.13, 0.31, colour},
               {stone.At(0, 0, depth), 0, 0, colour}});
    const double thorn = ((masked ? 0.34 : 0.16) + 0.24 * Spread(posture)) * Life(posture);
    body.Spike(Horn, stone.At(0, 0, depth - 0.02), stone.At(0.04, 0, depth + thorn), 0.09, P::blood,
               P::scarlet);
    if (!masked) return;
    Part& mask = body.Loft(Ivory, Polygon(6), stone.left,
                           {{stone.At(0.16, 0, -0.3), 0, 0, P::oldBone},
                            {stone.At(0.1, 0, -0.05), 0.135, 0.08, P::bone},
                            {stone.At(0.1, 0, 0.11), 0.135, 0.08, P::bone},
                            {stone.At(0.08, 0, 0.19), 0, 0, P::oldBone}});
    mask.Paint({stone.forward, P::red, {{stone.At(0, 0, 0), 0.025}, {stone.At(0, 0, -0.22), 0}}});
    Eye(body, mask, stone, {0.17, 0, 0.03}, {0, 0.06, 0}, Life(posture));
  }

  // The stones float apart as it rears, slip when it is caught, and drop as it dies.
  static void Halo(Sculpture& body, const Bone& hub, const Posture& posture) {
    constexpr int stones = 14, gap = 9;
    const double ruin = Ruin(posture), radius = 0.95 + 0.28 * Spread(posture);
    Random random(4);
    for (int i = 0; i < stones; ++i) {
      const double angle = 360.0 * (i - 7) / stones;
      const Vec3 tumble = random.Around(Vec3(0), Vec3(70, 15, 50));
      if (i == gap + 1 || i == 0) continue;
      const double adrift = i == gap ? 0.1 + 0.025 * Swing(posture.ripple) : 0;
      Bone stone = hub.Child(Vec3(0), {angle, 0, 0})
                       .Child({0, 0, radius + adrift}, tumble * (ruin + 2 * adrift));
      const Vec2 rest = Vec2(1.4, 0) + Heading(angle) * random.Between(1.2, 1.7);
      const double fall = glm::smoothstep(0.3, 1.0, ruin);
      stone.origin = glm::mix(stone.origin, Vec3(rest, 0.1), fall);
      stone = stone.Child(Vec3(0), {0, -170 * fall, 0});
      Voussoir(body, stone, i % 2 == 1, posture);
    }
  }

  // Rags hang from an oval round the bone, and are longest behind.
  static void Rags(Sculpture& body, const Bone& bone, Vec3 oval, double length,
                   const Posture& posture) {
    constexpr int rags = 15;
    Random random(9);
    for (int i = 0; i < rags; ++i) {
      const Vec2 way = Heading(40 + 280.0 * i / (rags - 1));
      const Vec3 out = bone.Along(way.x, way.y, 0);
      const Vec3 edge = bone.At(way.x * oval.x, way.y * oval.y, -0.04 * (i % 2));
      const double flutter = Swing(posture.ripple - 0.23 * i) * (0.04 + 0.1 * posture.wind);
      const Vec3 hang = Unit(out * (0.16 + 0.3 * Spread(posture) + flutter) - upward -
                             Vec3(0.5 * posture.wind, 0, 0)) *
                        length * (1 - 0.45 * way.x) * random.Around(1, 0.25);
      const Colour colour = Blend(P::blood, P::red, i % 2 == 0 ? 1 : 0.35);
      // None reaches the ground, where it would slide.
      Vec3 tip = edge + hang;
      tip.z = std::max(tip.z, 0.06);
      body.Loft(Feather, Polygon(3), glm::cross(bone.up, out),
                {{bone.At(0, 0, oval.z), 0, 0, P::blood},
                 {edge, 0.32 * oval.y, 0.04, colour},
                 {tip, 0, 0, i % 2 == 0 ? P::scarlet : P::blood}});
    }
  }

  static void Leg(Sculpture& body, const Bone& pelvis, double s, Vec3 foot) {
    const Vec3 hip = pelvis.At(0, s * 0.2, 0);
    const double crouch = 1 - glm::smoothstep(0.3, 1.1, hip.z);
    const Vec3 shank = Unit(Vec3(-0.4 - foot.z - 6 * crouch, 0, 1)) * 0.52;
    const Limb leg(hip, foot + shank, 0.8, 0.78, pelvis.Along(1, s * 0.45, 0));
    foot = leg.end - shank;
    body.Loft(Hide, Polygon(5), pelvis.left,
              {{pelvis.At(0, s * 0.12, 0.05), 0.1, 0.12, P::hide},
               {glm::mix(hip, leg.joint, 0.35), 0.16, 0.2, P::hide},
               {leg.joint, 0.095, 0.11, P::sinew},
               {glm::mix(leg.joint, leg.end, 0.3), 0.11, 0.13, P::hide},
               {leg.end, 0.065, 0.08, P::dark},
               {foot + shank * 0.3, 0.07, 0.07, P::dark},
               {foot + Vec3(0.02, 0, 0.03), 0.14, 0.12, P::dark},
               {foot + Vec3(0.03, 0, -0.02), 0, 0, P::dark}});
    body.Spike(Horn, leg.joint, leg.joint + pelvis.Along(0.2, s * 0.08, 0.3), 0.08, P::dark,
               P::red);
    body.Spike(Horn, leg.end, leg.end + Vec3(-0.3, 0, 0.2), 0.06, P::dark, P::red);
    for (const double toe : {1, 0, -1}) {
      body.Spike(Horn, foot + Vec3(0.03, toe * 0.06, 0.07),
                 foot + Vec3(0.38, toe * 0.2, -0.35 * foot.z), 0.07, P::dark, P::oldBone);
    }
  }

  static void Arm(Sculpture& body, Vec3 shoulder, Vec3 hand, Vec3 bend, double size, double open) {
    const Limb arm(shoulder, hand, 0.85 * size, 0.9 * size, bend);
    const Vec3 along = Unit(arm.end - arm.joint), upper = Unit(arm.joint - shoulder);
    const Vec3 across = Unit(glm::cross(upper, along)), palm = glm::cross(across, along);
    const auto ring = [&](Vec3 at, double radius, Colour colour) {
      return Ring{at, radius * size, radius * size, colour};
    };
    body.Loft(Hide, Polygon(5), across,
              {ring(shoulder, 0.15, P::hide),
               ring(arm.joint, 0.07, P::dark),
               ring(glm::mix(arm.joint, arm.end, 0.3), 0.125, P::hide),
               ring(arm.end - along * 0.12, 0.055, P::dark),
               {arm.end + along * 0.05, 0.12 * size, 0.06 * size, P::red},
               ring(arm.end + along * 0.1, 0, P::blood)});
    body.Spike(Horn, arm.joint, arm.joint + Unit(upper - along) * 0.36 * size, 0.07 * size, P::dark,
               P::scarlet);
    // An opening hand turns, so that its fingers are not seen edge on.
    const double twist = 50 * open * (bend.y > 0 ? 1 : -1);
    const Vec3 breadth = across * Cos(twist) + palm * Sin(twist), grip = glm::cross(breadth, along);
    for (const double finger : {-1.5, -0.5, 0.5, 1.5}) {
      const Vec3 fan = breadth * finger * (0.08 + 0.07 * open);
      const Vec3 knuckle = along * (0.32 - 0.04 * std::abs(finger)) + fan - grip * 0.05;
      body.Loft(
          Horn, Polygon(3), breadth,
          {ring(arm.end + breadth * finger * 0.045 * size, 0.04, P::blood),
           ring(arm.end + knuckle * size, 0.038, P::oldBone),
           ring(arm.end + (knuckle + along * 0.26 + fan * 0.15 + grip * 0.2) * size, 0, P::bone)});
    }
  }

  // The posture places the great hands. The lesser four follow the chest, and fan out as it rears.
  static void Arms(Sculpture& body, const Bone& chest, int side, const Posture& posture) {
    const double s = SideSign(side), open = Spread(posture), ruin = Ruin(posture);
    const auto hand = [&](Vec3 folded, Vec3 fanned, double lag) {
      Vec3 at = glm::mix(glm::mix(folded, fanned, open), Vec3(0.1, fanned.y, folded.z - 0.5), ruin);
      at.z += (0.04 + 0.06 * posture.wind) * Swing(posture.ripple + lag + 0.5 * side);
      return chest.At(at.x - 0.2 * posture.wind, s * at.y, at.z);
    };
    Arm(body, chest.At(0, s * 0.4, 0.55), posture.hands[side], chest.Along(-0.7, s, -0.2), 1.05,
        open);
    Arm(body, chest.At(-0.05, s * 0.42, 0.78), hand({0.45, 1.3, 0.75}, {0.55, 1.55, 1.2}, 0),
        chest.Along(-0.4, s * 0.3, 1 - 1.5 * open), 0.85, open);
    Arm(body, chest.At(-0.05, s * 0.22, 0.25), hand({0.6, 0.42, -0.05}, {0.65, 0.85, -0.15}, 0.3),
        chest.Along(-0.5, s, -0.3), 0.62, open);
  }

  static Sculpture Build(const Posture& posture) {
    const Bone pelvis = Bone{}.Child(posture.hips, posture.pelvisTurn);
    const Bone chest = pelvis.Child({0, 0, 0.32}, posture.chestTurn);
    const Bone head = chest.Child({0.42 + 0.22 * posture.jaw, 0, 1.08}, posture.headTurn);
    Sculpture body;
    Trunk(body, pelvis, chest, head);
    Heart(body, chest, posture);
    Head(body, head, posture);
    Halo(body, chest.Child({-0.22, 0, 1.15}, {0, -10, 0}), posture);
    Rags(body, chest.Child({-0.05, 0, 0.84}, Vec3(0)), {0.42, 0.6, 0.3}, 0.55, posture);
    Rags(body, pelvis, {0.28, 0.36, 0.25}, 0.85, posture);
    for (const int side : {0, 1}) {
      Leg(body, pelvis, SideSign(side), posture.feet[side]);
      Arms(body, chest, side, posture);
    }
    return body;
  }

  static Posture Stand(double t) {
    const double breath = Swing(t), sway = Swing(t + 0.25);
    return {.hips = {-0.25, 0.03 * sway, 1.5 + 0.02 * breath},
            .pelvisTurn = {sway, 4, 0},
            .chestTurn = {-2 * sway, 18 - 2 * breath, 0},
            .headTurn = {7 * breath, -8, 5 * breath},
            .hands = {{{0.45, 0.95, 1 + 0.03 * breath}, {0.5, -0.95, 1.05 + 0.03 * breath}}},
            .feet = {{{0.1, 0.45, 0}, {-0.3, -0.45, 0}}},
            .jaw = 0.1 + 0.08 * breath,
            .ripple = t};
  }

  // A slow walk: one foot is always down.
  static Posture Run(double t, double stride) {
    const Gait gait{stride, 0.5, 0.42};
    const double dip = Swing(2 * t + 0.1), twist = Swing(t + 0.25), weight = Swing(t);
    Posture run{.hips = {-0.2, 0.08 * weight, 1.42 - 0.06 * dip},
                .pelvisTurn = {3 * weight, 8, -9 * twist},
                .chestTurn = {-6 * weight, 20 + 2 * dip, 17 * twist},
                .headTurn = {5 * weight, -16 - 3 * dip, -8 * twist},
                .jaw = 0.25,
                .wind = 0.7,
                .ripple = t};
    for (const int side : {0, 1}) {
      const double s = SideSign(side), reach = -s * twist;
      run.feet[side] = gait.Foot(t + 0.5 * side) + Vec3(-0.12, s * 0.33, 0);
      run.hands[side] = {0.45 + 0.6 * reach, s * 0.92, 0.95 + 0.2 * reach * reach};
    }
    return run;
  }

  // The ring and the arms go up, and the face comes down at its prey.
  static Posture Threat(double strain) {
    const Vec3 hand = glm::mix(Vec3(0.8, 1.9, 1.9), Vec3(1.15, 1.85, 2.15), strain);
    return {.hips = {-0.25, 0, 1.62 + 0.08 * strain},
            .pelvisTurn = {0, 4 * strain, 0},
            .chestTurn = {0, 8 + 18 * strain, 0},
            .headTurn = {0, 2, 0},
            .hands = {{hand, hand * Vec3(1, -1, 1)}},
            .feet = {{{0.15, 0.7, 0}, {-0.25, -0.7, 0}}},
            .jaw = 0.9 + 0.5 * strain,
            .flare = 0.9 + 0.4 * strain,
            .charge = 0.3 * strain};
  }

  // It is down on one knee with its ring slipping, and its face is in reach.
  static Posture Caught() {
    return {.hips = {-0.35, 0, 0.85},
            .pelvisTurn = {5, 6, 0},
            .chestTurn = {9, 14, -6},
            .headTurn = {-24, -18, -14},
            .hands = {{{0.85, 0.55, 1.75}, {0.55, -1.3, 0.45}}},
            .feet = {{{0.45, 0.6, 0}, {-0.9, -0.5, 0}}},
            .jaw = 0.55,
            .flare = -0.28};
  }

  static Posture Charge(Posture run) {
    run.hips.z -= 0.14;
    run.pelvisTurn.y += 12;
    run.chestTurn.y += 12;
    run.headTurn.y -= 26;
    for (Vec3& hand : run.hands) hand = {1.1 + 0.4 * hand.x, 1.4 * hand.y, hand.z};
    run.jaw = run.wind = 1;
    run.flare = 0.35;
    return run;
  }

  // It throws its head back while the fire swells in its jaws, and lunges to spit.
  static Posture Attack(double t) {
    Posture drawn = Stand(0);
    drawn.hips = {-0.4, 0, 1.62};
    drawn.chestTurn.y = -10;
    drawn.headTurn.y = -6;
    drawn.hands = {{{0.3, 1.6, 2.1}, {0.3, -1.6, 2.1}}};
    drawn.jaw = drawn.charge = 1.1;
    drawn.flare = 0.55;
    Posture spat = Stand(0);
    spat.hips = {-0.1, 0, 1.35};
    spat.chestTurn.y = 38;
    spat.headTurn.y = -36;
    spat.hands = {{{-0.5, 1.4, 1.4}, {-0.5, -1.4, 1.4}}};
    spat.jaw = 1.5;
    spat.flare = 0.3;
    return Ease({{0, Stand(0)}, {0.48, drawn}, {strikePhase, spat}, {0.72, spat}, {1, Stand(0)}},
                t);
  }

  static Posture Struck() {
    Posture struck = Stand(0);
    struck.hips = {-0.4, 0.05, 1.42};
    struck.chestTurn = {7, -8, 14};
    struck.headTurn = {-14, -20, 12};
    struck.hands = {{{0.3, 1.5, 2}, {0.7, -1.1, 1.7}}};
    struck.jaw = 0.9;
    struck.flare = -0.2;
    return struck;
  }

  static Posture Howl() {
    Posture howl = Threat(0.5);
    howl.chestTurn.y = -12;
    howl.headTurn.y = -22;
    howl.feet = Stand(0).feet;
    return howl;
  }

  static Posture Salute(double t) {
    Posture howl = Howl();
    howl.headTurn.z = 9 * Swing(4 * t);
    return Ease({{0, Stand(0)}, {0.3, howl}, {0.75, howl}, {1, Stand(0)}}, t);
  }

  // It howls, kneels, and falls on its face among the stones of its ring.
  static Posture Death(double t) {
    const Posture lying{.hips = {-0.45, 0, 0.3},
                        .pelvisTurn = {0, 80, 0},
                        .chestTurn = {6, 6, 4},
                        .headTurn = {10, -95, 25},
                        .hands = {{{1.7, 1.3, 0.1}, {0.4, -1.8, 0.1}}},
                        .feet = {{{-1.5, 0.6, 0}, {-1.3, -0.7, 0}}},
                        .jaw = 0.3,
                        .flare = -1};
    Posture bounced = lying;
    bounced.chestTurn.y = -4;
    bounced.flare = -0.9;
    return Ease({{0, Stand(0)},
                 {0.12, Howl()},
                 {0.25, Howl()},
                 {0.45, Caught()},
                 {0.7, lying},
                 {0.8, bounced},
                 {0.9, lying},
                 {1, lying}},
                t);
  }
};

}  // namespace

void MakeWarden(const std::filesystem::path& assets) {
  WriteCreature(assets, CreatureOf<Warden>("warden", 7, 5.2));
}
