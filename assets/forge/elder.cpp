// The elder: a stalker grown old, under a crown of antlers, in a golden cloak down to its hocks.
#include "jobs.h"
#include "stalker.h"

namespace {

struct Elder {
  using enum Finish;
  using P = Palette;
  static constexpr unsigned umber = 0x6a3c1c, ochre = 0xc8862a, gold = 0xf4c448;

  static void Head(Sculpture& body, const Bone& head) {
    Part& mask = body.Loft(Ivory, Polygon(6), head.left,
                           {{head.At(0.2, 0, -0.3), 0, 0, P::oldBone},
                            {head.At(0.14, 0, -0.19), 0.12, 0.09, P::bone},
                            {head.At(0.07, 0, -0.03), 0.2, 0.125, P::bone},
                            {head.At(0.03, 0, 0.15), 0.21, 0.13, P::bone},
                            {head.At(-0.03, 0, 0.26), 0, 0, P::oldBone}});
    for (const double s : {1, -1}) {
      mask.Paint({head.forward,
                  P::pitch,
                  {{head.At(0, s * 0.03, 0), 0.01},
                   {head.At(0, s * 0.09, 0.03), 0.05},
                   {head.At(0, s * 0.17, 0.05), 0.012}}});
      for (const double y : {0.025, 0.07}) {
        mask.Paint({head.forward,
                    P::pitch,
                    {{head.At(0, s * y, -0.12), 0.004}, {head.At(0, s * y * 0.8, -0.22), 0.01}}});
      }
      body.Gem(head.At(0.152, s * 0.09, 0.03), head.Along(-0.024, s * 0.042, 0.01), 0.025, P::eye);
    }
    for (int strand = -2; strand <= 2; ++strand) {
      body.Spike(Feather, head.At(0.12, 0.05 * strand, -0.16),
                 head.At(0.24, 0.07 * strand, -0.85 + 0.16 * std::abs(strand)), 0.07, P::oldBone,
                 P::bone);
    }
  }

  // Two level beams carry a row of upright tines, and cradle a flame between them.
  static void Crown(Sculpture& body, const Bone& head) {
    for (const double s : {1, -1}) {
      const std::array beam = {head.At(0, s * 0.1, 0.15), head.At(-0.04, s * 0.4, 0.17),
                               head.At(-0.06, s * 0.72, 0.22), head.At(-0.02, s * 1.0, 0.38)};
      body.Loft(Horn, Polygon(4), head.forward,
                {{beam[0], 0.07, 0.08, P::dark},
                 {beam[1], 0.06, 0.09, P::dark},
                 {beam[2], 0.05, 0.1, P::hide},
                 {beam[3], 0.045, 0.06, umber},
                 {head.At(0.04, s * 1.14, 0.74), 0, 0, gold}});
      for (int tine = 0; tine < 4; ++tine) {
        const Vec3 root = glm::mix(beam[0], beam[2], 0.2 + 0.3 * tine);
        body.Spike(Horn, root,
                   root + head.Along(0.04, s * (0.05 + 0.03 * tine), 0.74 - 0.05 * tine), 0.075,
                   P::dark, gold);
      }
    }
    body.Gem(head.At(0, 0, 0.5), head.up * 0.16, 0.075, P::ember);
  }

  // Long panels hang from a ruff, and leave its front open. Raised, they spread like wings.
  static void Cloak(Sculpture& body, const Bone& chest, const Posture& posture) {
    body.Loft(Feather, Star(8, 0.7), chest.left,
              {{chest.At(0, 0, 0.48), 0, 0, umber},
               {chest.At(0, 0, 0.5), 0.68, 0.38, gold},
               {chest.At(0, 0, 0.66), 0.36, 0.24, ochre},
               {chest.At(0.02, 0, 0.76), 0, 0, umber}});
    constexpr int panels = 12;
    for (int i = 0; i < panels; ++i) {
      const Vec2 way = Heading(48 + 264.0 * i / (panels - 1));
      const Vec3 out = chest.Along(way.x, way.y, 0),
                 root = chest.At(0.2 * way.x, 0.4 * way.y, 0.56);
      const double flutter = Swing(2 * posture.ripple - 0.2 * i) * (0.02 + 0.09 * posture.wind);
      const Vec3 drooping = glm::mix(-upward, -chest.up, 0.3) + out * 0.24 +
                            Vec3(flutter - 0.45 * posture.wind, 0, 0);
      const Vec3 spread = chest.Along(-0.35, 1.2 * way.y, -0.5 - 0.75 * way.x * std::abs(way.y));
      const Vec3 hang =
          Unit(glm::mix(Unit(drooping), Unit(spread), posture.flare)) * (i % 2 == 0 ? 1.85 : 1.65);
      const Vec3 across = glm::mix(glm::cross(chest.up, out),
                                   glm::cross(hang, chest.forward) * (way.x > 0 ? 0.2 : -0.6),
                                   std::min(posture.flare, 1.0));
      body.Loft(Feather, Polygon(3), across,
                {{root, 0.13, 0.03, umber},
                 {root + hang * 0.35 + out * 0.05, 0.21, 0.04, ochre},
                 {root + hang * 0.8, 0.25, 0.04, i % 2 == 0 ? gold : ochre},
                 {root + hang, 0, 0, P::scarlet}});
    }
  }

  static void Dress(Sculpture& body, const Bone& chest, const Bone& head, const Posture& posture) {
    Head(body, head);
    Crown(body, head);
    Cloak(body, chest, posture);
  }
};

}  // namespace

void MakeElder(const std::filesystem::path& assets) {
  Creature elder = StalkerCreature();
  elder.name = "elder";
  elder.height = 4.8;
  elder.stride = 5.45;
  elder.build = [](const Posture& posture) { return DressedStalker(posture, Elder::Dress); };
  WriteCreature(assets, elder);
}
