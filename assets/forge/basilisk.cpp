// The basilisk: a sprawling lizard whose neck holds up one huge eye, in a frill like a target.
#include "creature.h"
#include "jobs.h"

namespace {

struct Basilisk {
  using enum Finish;
  using P = Palette;
  static constexpr unsigned saffron = 0xf0b040;

  // One loft runs from the tail's tip to the head, with a crest along it.
  static void Trunk(Sculpture& body, const Bone& pelvis, const Bone& chest, const Bone& head,
                    const Posture& posture) {
    std::vector<Ring> rings;
    const Bone rump = Bone{}.Child(pelvis.origin, {0, 0, posture.pelvisTurn.z});
    for (int i = 5; i > 0; --i) {
      const double lash = 0.05 * i * Swing(posture.ripple - 0.14 * i);
      const double curl = 0.026 * i * i * (1 - posture.wind), thickness = 0.045 * (5 - i);
      rings.push_back({rump.At(-0.27 * i + 0.5 * curl, lash + curl, 0.035 * i * (i - 4)), thickness,
                       thickness,
                       i > 3        ? P::scarlet
                       : i % 2 == 0 ? P::dark
                                    : P::hide});
    }
    const Vec3 nape = head.At(-0.3, 0, -0.1), breast = chest.At(0.3, 0, 0.2);
    rings.insert(rings.end(),
                 {{pelvis.origin, 0.27, 0.23, P::hide},
                  {chest.At(-0.12, 0, -0.02), 0.35, 0.28, P::hide},
                  {breast, 0.29, 0.26, P::hide},
                  {glm::mix(breast, nape, 0.36) + chest.forward * 0.06, 0.21, 0.2, P::hide},
                  {glm::mix(breast, nape, 0.72) - chest.forward * 0.08, 0.17, 0.17, P::dark},
                  {nape, 0.16, 0.16, P::dark},
                  {head.At(-0.1, 0, 0), 0.15, 0.15, P::dark}});
    Part& trunk = body.Loft(Hide, Polygon(8), rump.left, rings);
    for (int scute = 0; scute < 8; ++scute) {
      const Vec3 at = breast + upward * (0.115 * scute - 0.17), half(0, 0.15 - 0.011 * scute, 0.02);
      trunk.Paint({chest.forward,
                   Blend(P::oldBone, saffron, 0.4),
                   {{at + half, 0.024}, {at, 0.045}, {at + half * Vec3(1, -1, 1), 0.024}}});
    }
    for (int i = 1; i < 7; ++i) {
      const Vec3 root = rings[i].centre + upward * rings[i].depth * 0.7;
      body.Spike(Feather, root, root + Vec3(-0.14, 0, 0.16 + 0.035 * i), 0.05 + 0.012 * i, P::blood,
                 P::scarlet);
    }
  }

  static void Head(Sculpture& body, const Bone& head, const Posture& posture) {
    const auto ring = [&](double x, double radius, Colour colour) {
      return Ring{head.At(x, 0, 0.03), radius, radius, colour};
    };
    body.Loft(Ivory, Polygon(8), head.left,
              {ring(-0.22, 0, P::oldBone), ring(-0.08, 0.27, P::bone), ring(0.1, 0.33, P::bone),
               ring(0.2, 0.27, P::bone), ring(0.205, 0.255, P::pitch), ring(0.21, 0, P::pitch)});
    const double eye = 0.19 + 0.04 * posture.charge;
    body.Loft(Glow, Polygon(8), head.left,
              {ring(0.2, eye, P::ember), ring(0.28, 0.7 * eye, 0xffd050), ring(0.32, 0, 0xfff0a0)});
    const double slit = 0.042 - 0.022 * posture.charge;
    body.Loft(Leather, Polygon(4), head.left,
              {{head.At(0.27, 0, 0.03 - 0.9 * eye), 0, 0, P::pitch},
               {head.At(0.325, 0, 0.03), slit, 0.025, P::pitch},
               {head.At(0.27, 0, 0.03 + 0.9 * eye), 0, 0, P::pitch}});
    const Bone jaw = head.Child({-0.08, 0, -0.27}, {0, 10 + 45 * posture.jaw, 0});
    body.Loft(Hide, Polygon(4), jaw.left,
              {{jaw.At(-0.08, 0, 0), 0.18, 0.09, P::blood},
               {jaw.At(0.26, 0, -0.03), 0.17, 0.06, P::red},
               {jaw.At(0.5, 0, 0), 0, 0, P::bone}});
    for (const double s : {1, -1}) {
      body.Spike(Ivory, head.At(0.15, s * 0.15, -0.18), head.At(0.25, s * 0.13, -0.52), 0.05,
                 P::bone, P::bone);
      body.Spike(Ivory, jaw.At(0.3, s * 0.08, -0.02), jaw.At(0.34, s * 0.08, 0.12), 0.028, P::bone,
                 P::bone);
      body.Spike(Horn, head.At(0.16, s * 0.04, 0.24), head.At(0.14, s * 0.44, 0.42), 0.085, P::bone,
                 P::oldBone);
    }
  }

  // A cone of skin on ribs, open under the chin, which flattens and widens as it flares.
  static void Frill(Sculpture& body, const Bone& head, double flare) {
    constexpr int ribs = 11;
    const double radius = 0.72 + 0.32 * flare, sweep = 0.3 - 0.18 * flare;
    Profile outline = Star(ribs, 0.76);
    for (Vec2& corner : outline) corner *= 1 - 0.6 * glm::smoothstep(0.55, 1.0, Unit(corner).x);
    const auto ring = [&](double share, Colour colour) {
      return Ring{head.At(-0.05 - sweep * share, 0, 0.03), radius * share, radius * share, colour};
    };
    body.Loft(Leather, outline, head.left,
              {{head.At(-0.1 - sweep, 0, 0.03), 0, 0, P::blood},
               ring(1, P::scarlet),
               ring(0.8, P::red),
               ring(0.76, saffron),
               ring(0.62, saffron),
               ring(0.58, P::dark),
               ring(0, P::pitch)});
    for (std::size_t i = 2; i < outline.size(); i += 2) {
      const Vec3 rib = head.Along(-sweep, outline[i].y * radius, -outline[i].x * radius);
      const Vec3 hub = head.At(-0.04, 0, 0.03);
      body.Loft(Horn, Polygon(3), head.forward,
                {{hub + rib * 0.3, 0.04, 0.04, P::dark}, {hub + rib * 1.22, 0, 0, P::blood}});
    }
  }

  static void Leg(Sculpture& body, const Bone& bone, double s, Vec3 foot) {
    const Vec3 root = bone.At(0, s * 0.2, 0);
    const Limb leg(root, foot + upward * 0.1, 0.44, 0.46, bone.Along(-0.3, s, 0.8));
    foot = leg.end - upward * 0.1;
    body.Loft(Hide, Polygon(5), bone.forward,
              {{root, 0.16, 0.15, P::hide},
               {leg.joint, 0.095, 0.095, P::sinew},
               {leg.end, 0.055, 0.055, P::dark},
               {foot + upward * 0.04, 0.1, 0.09, P::dark},
               {foot - upward * 0.01, 0, 0, P::dark}});
    for (const double toe : {1, 0, -1}) {
      body.Spike(Horn, foot + Vec3(0.02, toe * 0.04, 0.05),
                 foot + Vec3(0.24, toe * 0.14 + s * 0.05, 0.01), 0.04, P::oldBone, P::bone);
    }
  }

  // Its hands are its forefeet. The wind lays its tail out straight.
  static Sculpture Build(const Posture& posture) {
    const Bone pelvis = Bone{}.Child(posture.hips, posture.pelvisTurn);
    const Bone chest = pelvis.Child({0.6, 0, 0.04}, posture.chestTurn);
    const Bone head = chest.Child({0.6, 0, 1.05}, posture.headTurn);
    Sculpture body;
    Trunk(body, pelvis, chest, head, posture);
    Head(body, head, posture);
    Frill(body, head, posture.flare);
    for (const int side : {0, 1}) {
      Leg(body, pelvis, SideSign(side), posture.feet[side]);
      Leg(body, chest.Child({0.15, 0, 0.04}, Vec3(0)), SideSign(side), posture.hands[side]);
    }
    return body;
  }

  static Posture Stand(double t) {
    const double sway = Swing(t);
    return {.hips = {-0.55, 0, 0.42},
            .pelvisTurn = {0, -4, 0},
            .chestTurn = {6 * sway, -4, 0},
            .headTurn = {-9 * sway, 8, 0},
            .hands = {{{0.4, 0.62, 0}, {0.3, -0.62, 0}}},
            .feet = {{{-0.65, 0.62, 0}, {-0.5, -0.62, 0}}},
            .jaw = 0.15,
            .flare = 0.15 + 0.08 * Swing(2 * t),
            .ripple = t};
  }

  // Its spine snakes between opposite feet, while the eye stays on its prey.
  static Posture Run(double t, double stride) {
    const Gait gait{stride, 0.3, 0.22};
    const double bend = Swing(t + 0.25);
    Posture run{.hips = {-0.55, -0.05 * bend, 0.42 + 0.02 * Swing(2 * t)},
                .pelvisTurn = {0, -2, 11 * bend},
                .chestTurn = {0, 4, -20 * bend},
                .headTurn = {0, -2, 9 * bend},
                .jaw = 0.3,
                .flare = 0.1,
                .wind = 1,
                .ripple = t};
    for (const int side : {0, 1}) {
      run.hands[side] = gait.Foot(t + 0.5 * side) + Vec3(0.22, SideSign(side) * 0.55, 0);
      run.feet[side] = gait.Foot(t + 0.5 * side + 0.5) + Vec3(-0.55, SideSign(side) * 0.55, 0);
    }
    return run;
  }

  // It rises on its hind legs like a cobra, with its frill at full stretch.
  static Posture Threat(double strain) {
    const Vec3 claw = glm::mix(Vec3(0.45, 0.95, 1.15), Vec3(0.3, 0.95, 1.7), strain);
    return {.hips = {-0.4, 0, 0.55 + 0.17 * strain},
            .pelvisTurn = {0, -42 - 20 * strain, 0},
            .chestTurn = {0, 24 + 14 * strain, 0},
            .headTurn = {0, 22 + 14 * strain, 0},
            .hands = {{claw, claw * Vec3(1, -1, 1)}},
            .feet = {{{-0.35, 0.62, 0}, {-0.45, -0.62, 0}}},
            .jaw = 0.6 + 0.6 * strain,
            .flare = 1 + 0.5 * strain,
            .charge = 0.5 + 0.5 * strain};
  }

  // Its frill collapses, its eye shrinks, and its throat is bare.
  static Posture Caught() {
    return {.hips = {-0.45, 0, 0.32},
            .pelvisTurn = {0, -44, 0},
            .chestTurn = {20, -6, 0},
            .headTurn = {10, 30, -26},
            .hands = {{{0.1, 1.0, 1.25}, {0.1, -1.1, 0.65}}},
            .feet = {{{-0.1, 0.7, 0}, {-0.2, -0.7, 0}}},
            .jaw = 0.6,
            .flare = -0.45,
            .charge = -1.2};
  }

  static Posture Charge(Posture run) {
    run.chestTurn.y += 36;
    run.headTurn.y -= 38;
    run.jaw = 0.9;
    run.flare = -0.15;
    run.charge = 0.6;
    return run;
  }

  // It draws back, and thrusts its blazing eye forward.
  static Posture Attack(double t) {
    Posture drawn = Stand(0), glaring = Stand(0);
    drawn.chestTurn.y = -26;
    drawn.headTurn.y = 34;
    drawn.flare = drawn.charge = 0.7;
    glaring.hips.x = -0.4;
    glaring.chestTurn.y = 22;
    glaring.headTurn.y = -20;
    glaring.jaw = glaring.flare = glaring.charge = 1.1;
    return Ease(
        {{0, Stand(0)}, {0.45, drawn}, {strikePhase, glaring}, {0.75, glaring}, {1, Stand(0)}}, t);
  }

  static Posture Struck() {
    Posture struck = Stand(0);
    struck.hips.x = -0.68;
    struck.chestTurn = {-16, -22, 10};
    struck.headTurn = {-14, -6, 24};
    struck.jaw = 1;
    struck.flare = -0.3;
    struck.charge = -1;
    return struck;
  }

  // It spreads its frill and shakes it.
  static Posture Salute(double t) {
    Posture display = Stand(0);
    display.chestTurn.y = -14;
    display.headTurn = {14 * Swing(4 * t), 6, 0};
    display.jaw = display.flare = 1;
    return Ease({{0, Stand(0)}, {0.25, display}, {0.8, display}, {1, Stand(0)}}, t);
  }

  // Its legs splay, and its neck falls sideways like a felled tree.
  static Posture Death(double t) {
    const Posture lying{.hips = {-0.55, 0, 0.2},
                        .pelvisTurn = {30, 0, 0},
                        .chestTurn = {54, 14, 0},
                        .headTurn = {-20, -10, 0},
                        .hands = {{{0.5, 0.5, 0.55}, {0.6, -0.5, 0}}},
                        .feet = {{{-0.9, 0.8, 0}, {-0.9, -0.8, 0}}},
                        .jaw = 0.7,
                        .flare = -0.5,
                        .charge = -3};
    Posture bounced = lying;
    bounced.chestTurn.x = 40;
    bounced.ripple = 0.5;
    return Ease({{0, Stand(0)},
                 {0.1, Struck()},
                 {0.3, Caught()},
                 {0.6, lying},
                 {0.7, bounced},
                 {0.85, lying},
                 {1, lying}},
                t);
  }
};

}  // namespace

void MakeBasilisk(const std::filesystem::path& assets) {
  WriteCreature(assets, CreatureOf<Basilisk>("basilisk", 2.2, 2.8));
}
