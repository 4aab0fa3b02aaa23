// The spitter: a tick on four stilts, which carries a glowing sac and squirts it through a snout.
#include "creature.h"
#include "jobs.h"

namespace {

struct Spitter {
  using enum Finish;
  using P = Palette;
  static constexpr unsigned bile = 0x5c8c20, venom = 0xb4e02c, froth = 0xf0f878;

  static void Trunk(Sculpture& body, const Bone& pelvis, const Bone& head) {
    Part& trunk = body.Loft(Hide, Polygon(8), pelvis.left,
                            {{pelvis.At(-0.55, 0, -0.05), 0, 0, P::dark},
                             {pelvis.At(-0.3, 0, 0), 0.3, 0.24, P::hide},
                             {pelvis.At(0.15, 0, 0), 0.36, 0.28, P::hide},
                             {pelvis.At(0.42, 0, 0.04), 0.22, 0.2, P::dark},
                             {head.At(-0.05, 0, 0), 0.15, 0.15, P::dark}});
    for (int band = 0; band < 4; ++band) {
      const double x = 0.15 * band - 0.25;
      trunk.Paint({-pelvis.up,
                   P::oldBone,
                   {{pelvis.At(x + 0.05, 0.22, 0), 0.01},
                    {pelvis.At(x, 0, 0), 0.045},
                    {pelvis.At(x + 0.05, -0.22, 0), 0.01}}});
    }
  }

  // It swells with the charge, in a cage of ribs and a collar of red scales.
  static void Sac(Sculpture& body, const Bone& sac, const Posture& posture) {
    const double girth = 0.5 * (1 + 0.3 * posture.charge),
                 length = 1.15 * (1 + 0.14 * posture.charge);
    const auto at = [&](Vec2 way, double out, double up) {
      return sac.At(way.x * out * girth, way.y * out * girth, up * length);
    };
    const auto ring = [&](double out, double up, Colour colour) {
      return Ring{sac.At(0, 0, up * length), out * girth, out * girth, colour};
    };
    constexpr int ribs = 5;
    body.Loft(Membrane, Polygon(2 * ribs), sac.left,
              {ring(0.35, 0, bile), ring(0.85, 0.2, venom), ring(1.04, 0.45, froth),
               ring(0.85, 0.72, venom), ring(0.35, 0.92, bile), ring(0, 1, bile)});
    for (int rib = 0; rib < ribs; ++rib) {
      const Vec2 way = Heading(360.0 * (rib + 0.5) / ribs);
      const Vec3 across = sac.Along(-way.y, way.x, 0);
      body.Loft(Horn, Polygon(3), across,
                {{at(way, 0.85, 0.18), 0.07, 0.05, P::dark},
                 {at(way, 1.05, 0.45), 0.055, 0.05, P::hide},
                 {at(way, 0.87, 0.73), 0.05, 0.05, P::dark},
                 {at(way, 0.38, 0.94), 0.045, 0.045, P::blood},
                 {at(way, 0.5, 1.14), 0, 0, P::scarlet}});
    }
    constexpr int scales = 8;
    for (int scale = 0; scale < scales; ++scale) {
      const Vec2 way = Heading(360.0 * (scale + 0.5) / scales);
      body.Loft(Feather, Polygon(3), sac.Along(-way.y, way.x, 0),
                {{at(way, 0.3, -0.05), 0, 0, P::blood},
                 {at(way, 0.85, 0.1), 0.17, 0.04, P::red},
                 {at(way, 1.35 + 0.7 * posture.flare, 0.32), 0, 0, P::scarlet}});
    }
  }

  static void Head(Sculpture& body, const Bone& head, const Posture& posture) {
    Part& mask = body.Loft(Ivory, Polygon(6), head.left,
                           {{head.At(-0.14, 0, 0.04), 0, 0, P::oldBone},
                            {head.At(-0.04, 0, 0.04), 0.3, 0.24, P::bone},
                            {head.At(0.13, 0, 0.02), 0.29, 0.22, P::bone},
                            {head.At(0.27, 0, -0.08), 0.1, 0.09, P::bone},
                            {head.At(0.5, 0, -0.17), 0.06, 0.06, P::oldBone}});
    mask.Paint(
        {head.forward, P::red, {{head.At(0, 0, 0.26), 0.035}, {head.At(0, 0, 0.03), 0.004}}});
    const double bell = 0.11 + 0.08 * posture.jaw;
    const Vec3 mouth = head.At(0.88, 0, -0.28);
    body.Loft(Horn, Polygon(6), head.left,
              {{head.At(0.48, 0, -0.165), 0.075, 0.075, P::blood},
               {head.At(0.74, 0, -0.24), 0.06, 0.06, P::red},
               {mouth, bell, bell, P::scarlet},
               {head.At(0.81, 0, -0.26), 0, 0, P::pitch}});
    body.Gem(mouth, head.Along(0.07, 0, -0.02), 0.055 + 0.03 * posture.charge, venom);
    for (const double s : {1, -1}) {
      mask.Paint({head.forward,
                  P::pitch,
                  {{head.At(0, s * 0.05, 0.03), 0.008},
                   {head.At(0, s * 0.14, 0.07), 0.06},
                   {head.At(0, s * 0.23, 0.13), 0.012}}});
      body.Gem(head.At(0.215, s * 0.14, 0.07), head.Along(-0.025, s * 0.045, 0.025), 0.036, P::eye);
      body.Loft(Horn, Polygon(3), head.up,
                {{head.At(0.05, s * 0.18, -0.1), 0.06, 0.06, P::dark},
                 {head.At(0.2, s * (0.28 + 0.15 * posture.jaw), -0.28), 0.045, 0.045, P::oldBone},
                 {head.At(0.36, s * (0.14 + 0.25 * posture.jaw), -0.48), 0, 0, P::bone}});
    }
  }

  // The knee stands higher than the back, and the shin ends in a point.
  static void Leg(Sculpture& body, const Bone& pelvis, double x, double s, Vec3 foot) {
    const Vec3 root = pelvis.At(x, s * 0.24, 0);
    const Limb leg(root, foot, 0.8, 1.4, Vec3(x, s * 0.6, 1));
    const Vec3 down = Unit(leg.end - leg.joint), across = Unit(glm::cross(leg.joint - root, down));
    body.Loft(Hide, Polygon(5), across,
              {{root, 0.1, 0.11, P::dark},
               {glm::mix(root, leg.joint, 0.45), 0.095, 0.12, P::hide},
               {leg.joint, 0.06, 0.07, P::sinew}});
    body.Loft(Horn, Polygon(5), across,
              {{leg.joint - down * 0.3, 0, 0, P::scarlet},
               {leg.joint + down * 0.05, 0.11, 0.13, P::red},
               {leg.joint + down * 0.35, 0.095, 0.12, P::hide},
               {leg.joint + down * 0.95, 0.055, 0.065, P::dark},
               {leg.end, 0, 0, P::bone}});
  }

  // Its hands are its forefeet, and its chest is the sac.
  static Sculpture Build(const Posture& posture) {
    const Bone pelvis = Bone{}.Child(posture.hips, posture.pelvisTurn);
    const Bone head = pelvis.Child({0.62, 0, 0.06}, posture.headTurn);
    Sculpture body;
    Trunk(body, pelvis, head);
    Sac(body, pelvis.Child({-0.15, 0, 0.16}, posture.chestTurn), posture);
    Head(body, head, posture);
    for (const int side : {0, 1}) {
      Leg(body, pelvis, 0.22, SideSign(side), posture.hands[side]);
      Leg(body, pelvis, -0.25, SideSign(side), posture.feet[side]);
    }
    return body;
  }

  static Posture Stand(double t) {
    const double breath = Swing(t);
    return {.hips = {-0.1, 0, 1.0 + 0.03 * breath},
            .pelvisTurn = {0, -6, 0},
            .chestTurn = {3 * Swing(t + 0.25), -8, 0},
            .headTurn = {0, 6, 8 * breath},
            .hands = {{{0.75, 1.0, 0}, {0.65, -1.0, 0}}},
            .feet = {{{-0.95, 0.95, 0}, {-0.85, -0.95, 0}}},
            .jaw = 0.2,
            .charge = 0.15 * breath};
  }

  // Opposite corners step together, and the sac sloshes behind the beat.
  static Posture Run(double t, double stride) {
    const Gait gait{stride, 0.4, 0.35};
    Posture run{.hips = {-0.1, 0, 1.0 + 0.04 * Swing(2 * t)},
                .pelvisTurn = {3 * Swing(t), -2, 4 * Swing(t + 0.25)},
                .chestTurn = {8 * Swing(t - 0.2), -18 + 4 * Swing(2 * t - 0.2), 0},
                .headTurn = {0, 2, -4 * Swing(t + 0.25)},
                .jaw = 0.3};
    for (const int side : {0, 1}) {
      run.hands[side] = gait.Foot(t + 0.5 * side) + Vec3(0.7, SideSign(side) * 0.95, 0);
      run.feet[side] = gait.Foot(t + 0.5 * side + 0.5) + Vec3(-0.85, SideSign(side) * 0.85, 0);
    }
    return run;
  }

  // It lifts its forelegs like two spears, beside a sac that is ready to burst.
  static Posture Threat(double strain) {
    const Vec3 spear = glm::mix(Vec3(1.0, 1.95, 2.2), Vec3(0.7, 1.6, 3.25), strain);
    return {.hips = {-0.2, 0, 1.25 + 0.25 * strain},
            .pelvisTurn = {0, -26 - 10 * strain, 0},
            .chestTurn = {0, 26 + 16 * strain, 0},
            .headTurn = {0, 20 + 14 * strain, 0},
            .hands = {{spear, spear * Vec3(1, -1, 1)}},
            .feet = {{{-0.45, 1.05, 0}, {-0.55, -1.05, 0}}},
            .jaw = 0.8 + 0.5 * strain,
            .flare = 1,
            .charge = 0.7 + 0.7 * strain};
  }

  // It sits back with its belly bare, and its sac sags to one side.
  static Posture Caught() {
    return {.hips = {-0.3, 0, 0.9},
            .pelvisTurn = {8, -58, 0},
            .chestTurn = {40, 48, 0},
            .headTurn = {-14, 46, 20},
            .hands = {{{0.2, 2.2, 1.5}, {0.3, -2.2, 0.7}}},
            .feet = {{{0.2, 1.05, 0}, {-0.1, -1.1, 0}}},
            .jaw = 0.1,
            .flare = -0.3,
            .charge = -0.7};
  }

  static Posture Charge(Posture run) {
    run.hips.z -= 0.25;
    run.pelvisTurn.y += 12;
    run.chestTurn.y -= 36;
    run.headTurn.y -= 22;
    run.jaw = run.flare = 1;
    return run;
  }

  // The sac fills, and is wrung out through the snout.
  static Posture Attack(double t) {
    Posture filled = Stand(0), wrung = Stand(0);
    filled.hips = {-0.3, 0, 1.2};
    filled.pelvisTurn.y = -20;
    filled.chestTurn.y = 10;
    filled.jaw = 0;
    filled.flare = filled.charge = 1.2;
    wrung.hips = {0.15, 0, 1.1};
    wrung.chestTurn.y = 16;
    wrung.headTurn.y = -14;
    wrung.jaw = 1.4;
    wrung.charge = -0.9;
    return Ease({{0, Stand(0)}, {0.5, filled}, {strikePhase, wrung}, {0.7, wrung}, {1, Stand(0)}},
                t);
  }

  static Posture Struck() {
    Posture struck = Stand(0);
    struck.hips = {-0.32, 0.08, 0.85};
    struck.pelvisTurn = {-12, -18, 10};
    struck.chestTurn = {24, 14, 0};
    struck.headTurn = {10, -14, 28};
    struck.hands[0].z = 0.5;
    struck.jaw = struck.flare = 1;
    return struck;
  }

  // It stands tall and trumpets.
  static Posture Salute(double t) {
    Posture trumpeting = Stand(0);
    trumpeting.hips.z = 1.45;
    trumpeting.pelvisTurn.y = -18;
    trumpeting.headTurn.y = -40;
    trumpeting.jaw = trumpeting.flare = 1;
    trumpeting.charge = 0.4 + 0.4 * Swing(4 * t);
    return Ease({{0, Stand(0)}, {0.25, trumpeting}, {0.8, trumpeting}, {1, Stand(0)}}, t);
  }

  // The sac swells and bursts, and its legs slide out from under it.
  static Posture Death(double t) {
    Posture swollen = Struck();
    swollen.charge = 1.5;
    const Posture lying{.hips = {-0.1, 0, 0.24},
                        .pelvisTurn = {10, 2, 8},
                        .chestTurn = {30, -72, 0},
                        .headTurn = {24, -12, 20},
                        .hands = {{{1.4, 1.8, 0}, {1.2, -1.95, 0}}},
                        .feet = {{{-1.5, 1.8, 0}, {-1.6, -1.7, 0}}},
                        .flare = -0.4,
                        .charge = -1.8};
    Posture bounced = lying;
    bounced.hips.z = 0.36;
    bounced.hands[0].z = 0.4;
    return Ease({{0, Stand(0)},
                 {0.1, Struck()},
                 {0.28, swollen},
                 {0.55, lying},
                 {0.67, bounced},
                 {0.8, lying},
                 {1, lying}},
                t);
  }
};

}  // namespace

void MakeSpitter(const std::filesystem::path& assets) {
  WriteCreature(assets, CreatureOf<Spitter>("spitter", 2.4, 3.0));
}
